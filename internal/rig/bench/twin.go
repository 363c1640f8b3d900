//go:build linux

package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/terminal"
	"maze/internal/rig/pageclient"
	"maze/maps"
	"maze/ui/web/pagewire"
)

// An arena is a small map with many pigeons, where catches come quickly. It fits
// an 80x24 terminal whole.
type arena struct {
	maze  *maps.Map
	flags []string
}

func (r *room) newArena() arena {
	path := r.newMap("21x15")
	maze, _, err := maps.Load(path, maps.Options{})
	must(err)
	return arena{maze, []string{"--start", "--round", "0", "--map", path, "--pigeons", "64"}}
}

// A sight is what a player's own screen shows.
type sight struct {
	Own     *maps.Point // nil while it is hidden
	Pigeons []maps.Point
}

// hands are the means to play on one screen.
type hands struct {
	look  func() (sight, error)
	press func(maps.Direction) error
}

// chase plays as a quick person would: by the shortest way to where the nearest
// pigeon was a moment ago.
func (a arena) chase(ctx context.Context, h hands) error {
	const glance, reaction = 30 * time.Millisecond, 250 * time.Millisecond
	type memory struct {
		at      time.Time
		pigeons []maps.Point
	}
	var seen []memory
	var pressed maps.Direction
	packed := pagewire.MapOf(a.maze)
	for glances := time.Tick(glance); ctx.Err() == nil; <-glances {
		s, err := h.look()
		if err != nil {
			return err
		}
		seen = append(seen, memory{time.Now(), s.Pigeons})
		for len(seen) > 1 && time.Since(seen[1].at) >= reaction {
			seen = seen[1:]
		}
		if s.Own == nil {
			continue
		}
		var known pageclient.State
		known.Map = &packed
		for _, p := range seen[0].pigeons {
			known.Plans = append(known.Plans, pagewire.Plan{Cell: pagewire.CellOf(a.maze, p)})
		}
		if way := pageclient.Chase(known, pagewire.CellOf(a.maze, *s.Own), 0); way != maps.None && way != pressed {
			if err := h.press(way); err != nil {
				return err
			}
			pressed = way
		}
	}
	return nil
}

// pageSight returns the view that the page last drew. The first call starts to keep it.
const pageSight = `(() => {
	if (!("lastView" in globalThis)) {
		globalThis.lastView = null;
		const { prototype } = Client;
		const { view } = prototype;
		prototype.view = function (now) { return (lastView = view.call(this, now)); };
	}
	const { own, maze, pigeons = [] } = lastView ?? {};
	return { own: own && { x: maze.x(own.cell), y: maze.y(own.cell) }, pigeons: pigeons.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })) };
})()`

func pageHands(tab *browser.Tab) hands {
	keys := map[maps.Direction]string{maps.Up: "KeyW", maps.Right: "KeyD", maps.Down: "KeyS", maps.Left: "KeyA"}
	return hands{
		func() (s sight, err error) {
			err = tab.Eval(pageSight, &s)
			return s, err
		},
		func(way maps.Direction) error { return tab.Press(keys[way]) },
	}
}

func (a arena) terminalHands(window *terminal.Terminal) hands {
	keys := map[maps.Direction]string{maps.Up: "w", maps.Right: "d", maps.Down: "s", maps.Left: "a"}
	walls := window.Screen().Find("█")
	corner, last := walls[0], walls[len(walls)-1]
	columns := (last.X - corner.X + 1) / a.maze.Width() // to a cell
	cells := func(s terminal.Screen, glyph string) (found []maps.Point) {
		for y, row := range s.Rows[corner.Y : last.Y+1] {
			for x, c := range row[corner.X : last.X+1] {
				if c.Text == glyph {
					found = append(found, maps.Point{X: x / columns, Y: y})
				}
			}
		}
		return slices.Compact(found)
	}
	return hands{
		func() (sight, error) {
			screen := window.Screen()
			s := sight{Pigeons: cells(screen, "*")}
			if own := cells(screen, "@"); len(own) > 0 {
				s.Own = &own[0]
			}
			return s, nil
		},
		func(way maps.Direction) error { return window.Type(keys[way]) },
	}
}

// twins has one chaser play in a terminal and in a browser, each from its own screen.
func twins(r *room) reading {
	const enough, longest = 400, 4 * time.Minute // fewer would leave too much to chance
	a := r.newArena()
	r.serve(a.flags...)
	w, person, tab := r.watch(1), r.sit(2, "join", firstHost), r.play(3, smallWindow)
	person.sees(playing)
	name, _, _, err := tab.Runner()
	must(err)
	time.Sleep(time.Second) // for the countdown's digits to clear

	before, inTerminal := w.now(), a.terminalHands(person.window)
	stopPage := r.background(func(ctx context.Context) error { return a.chase(ctx, pageHands(tab)) })
	stopTerminal := r.background(func(ctx context.Context) error { return a.chase(ctx, inTerminal) })
	for began := time.Now(); w.now().missingFrom(before) < enough && time.Since(began) < longest; {
		time.Sleep(time.Second)
	}
	must(stopPage(), stopTerminal())

	after := w.now()
	catches := after.missingFrom(before)
	share := 100 * float64(after.scoreOf(name)-before.scoreOf(name)) / float64(catches)
	return reading{fmt.Sprintf("%.1f%% of %d catches", share, catches), fair(share) && catches >= enough}
}
