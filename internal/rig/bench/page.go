//go:build linux

package main

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/internal/rig/browser"
)

func (b *bench) pageRows() []row {
	const elsewhere = "On another peer within 2 s, no point lost"
	return []row{
		{"page-size", "The page with `/watch` and `/edit`, compressed; requests to other hosts", "150 kB; none", "", b.on(2, pageSize)},
		{"page-open-30", "30 browsers open the address at once", "All playing within 2 s", "", b.on(5, openTogether)},
		{"page-key-20", "Key to own runner drawn, p99 at 20% loss", "The next frame", "", b.on(2, keyToFrame)},
		{"page-frames-30", "Frames with 30 runners, CPU throttled 4 times", "60 a second", "", b.on(4, frameRate(classSize, 60))},
		{"page-frames-250", "The same with 250", "30 a second", "", b.on(4, frameRate(crowdSize, 30))},
		{"page-share", "A browser's share of catches against its twin in a terminal", fairShare, "", b.on(3, twins)},
		{"page-kill", "The machine that served the page is killed", elsewhere, "", b.on(4, failOver(func(p *peer) error { return p.process.Kill() }))},
		{"page-unplug", "That machine is unplugged", elsewhere, "", b.on(4, failOver(func(p *peer) error { return p.machine.Unplug() }))},
	}
}

// pageFiles opens pages in a new browser. It returns the compressed size of each
// file that they load, by URL, and their requests to any other host.
func (r *room) pageFiles(machine int, paths ...string) (sizes map[string]float64, foreign []string) {
	const script = `Object.fromEntries(performance.getEntries().filter(e => e.encodedBodySize).map(e => [e.name, e.encodedBodySize]))`
	chromium := r.chromium(machine)
	defer chromium.Close()
	sizes = map[string]float64{}
	for _, path := range paths {
		tab := got(chromium.Open(firstPage+path, browser.Laptop))
		if path == "" {
			must(join(tab))
		}
		time.Sleep(time.Second) // for whatever it asks for late
		must(tab.Eval(script, &sizes))
		for _, request := range tab.Requests() {
			if host := got(url.Parse(request)).Hostname(); host != "" && host != firstHost {
				foreign = append(foreign, request)
			}
		}
		tab.Close()
	}
	return sizes, foreign
}

func pageSize(r *room) reading {
	r.serve()
	sizes, foreign := r.pageFiles(2, "", "watch", "edit")
	var bytes float64
	for _, size := range sizes {
		bytes += size
	}
	return reading{fmt.Sprintf("%.0f kB in %d files; %d to other hosts", bytes/1000, len(sizes), len(foreign)), bytes <= 150_000 && len(foreign) == 0}
}

func openTogether(r *room) reading {
	const browsers = 2
	r.servePages(classSize)
	files, _ := r.pageFiles(4, "")
	light := r.prepareAudience(classSize-browsers, slices.Collect(maps.Keys(files))...)
	var tabs []*browser.Tab
	for i := range browsers {
		tabs = append(tabs, got(r.chromium(4+i).Open("about:blank", browser.Laptop)))
	}
	time.Sleep(countdown) // and for Chromium to finish starting

	var class errgroup.Group
	began := time.Now()
	class.Go(light.join)
	for _, tab := range tabs {
		class.Go(func() error {
			if err := tab.Go(firstPage); err != nil {
				return err
			}
			return join(tab)
		})
	}
	must(class.Wait())
	return within(2 * time.Second)(times{time.Since(began)})
}

// keyTimer records, for each key, the frames and the milliseconds until the own
// runner is drawn in another cell. Its callback follows the page's in each frame.
const keyTimer = `{
	const { dataset } = document.getElementById("board");
	globalThis.keyTimes = [];
	addEventListener("keydown", (key) => {
		const before = dataset.x;
		const look = (frames) => requestAnimationFrame(() => {
			if (dataset.x !== before) keyTimes.push({ frames, milliseconds: performance.now() - key.timeStamp });
			else look(frames + 1);
		});
		look(1);
	}, { capture: true });
}`

func keyToFrame(r *room) reading {
	r.serve("--map", r.saveMap(twoCells))
	tab, keys := r.play(2, browser.Laptop), [2]string{"KeyA", "KeyD"}
	must(tab.Press(keys[1])) // whichever way the player was, the first key now changes it
	time.Sleep(time.Second)
	must(tab.Eval(keyTimer, nil), r.Loss(20))
	for i := range r.bench.keys {
		must(tab.Press(keys[i%2]))
		poll(20*time.Millisecond, holds(tab, fmt.Sprint("keyTimes.length > ", i)))
		pauseBetweenKeys()
	}
	var samples []struct {
		Frames       int
		Milliseconds float64
	}
	must(tab.Eval("keyTimes", &samples))
	var waits times
	late := 0
	for _, s := range samples {
		waits = append(waits, time.Duration(s.Milliseconds*float64(time.Millisecond)))
		if s.Frames > 1 {
			late++
		}
	}
	return reading{fmt.Sprintf("%d of %d in the next frame; %s", len(samples)-late, len(samples), brief(waits.percentile(99))), 100*late <= len(samples)}
}

// frameCounter resolves to the frames a second over so many milliseconds.
const frameCounter = `new Promise((resolve) => requestAnimationFrame((first) => {
	const count = (frames) => requestAnimationFrame((now) => now - first < %d ? count(frames + 1) : resolve(1000 * frames / (now - first)));
	count(1);
}))`

func frameRate(runners int, target float64) func(*room) reading {
	return func(r *room) reading {
		r.servePages(runners)
		tab := r.play(4, browser.Laptop)
		must(r.prepareAudience(runners - 1).join())
		stop := r.background(func(ctx context.Context) error { return runAbout(ctx, tab) })
		must(tab.Throttle(4))
		time.Sleep(countdown)
		var rate float64
		must(tab.Eval(fmt.Sprintf(frameCounter, r.bench.window.Milliseconds()), &rate), stop())
		r.watch(2).until(inPlay(runners))
		// A display's 60 frames a second are 59.94, and Chromium never draws more.
		return reading{fmt.Sprintf("%.1f a second", rate), rate+0.5 >= target}
	}
}

// runAbout keeps a page's runner, and so its camera, moving.
func runAbout(ctx context.Context, tab *browser.Tab) error {
	for i := 0; ctx.Err() == nil; i++ {
		if err := tab.Press([]string{"KeyW", "KeyD", "KeyS", "KeyA"}[i%4]); err != nil {
			return err
		}
		time.Sleep(400 * time.Millisecond)
	}
	return nil
}

// failOver times until the page has loaded itself from another peer, and draws its runner there.
func failOver(fault func(gateway *peer) error) func(*room) reading {
	return func(r *room) reading {
		arena := r.newArena()
		gateway := r.serve(arena.flags...)
		r.run(2, "watch", firstHost, "--json").seated()
		w, tab := r.watch(3), r.play(4, smallWindow)
		name, _, _, err := tab.Runner()
		must(err)
		stop := r.background(func(ctx context.Context) error { return arena.chase(ctx, pageHands(tab)) })
		score := w.until(scoredSince(state{})).scoreOf(name)
		must(stop(), tab.Press("Space"))
		time.Sleep(steady)

		began := time.Now()
		must(fault(gateway))
		poll(20*time.Millisecond, holds(tab, fmt.Sprintf(`location.hostname !== %q && %s`, firstHost, hasRunner)))
		took := time.Since(began)

		must(tab.Reload())
		poll(20*time.Millisecond, holds(tab, hasRunner))
		if after, _, _, _ := tab.Runner(); after != name {
			failf("%s came back as %q", name, after)
		}
		lost := max(score-w.until(inPlay(1)).scoreOf(name), 0)
		return wholeWithin(2 * time.Second)([]recovery{{took, score, lost}})
	}
}
