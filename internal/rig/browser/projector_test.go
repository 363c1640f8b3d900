//go:build linux

package browser_test

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/pageclient"
	"maze/maps"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

//go:embed testdata/projector.js
var projectorFaults string

var projectors = []browser.Device{{Width: 1024, Height: 768, Scale: 1}, {Width: 1280, Height: 720, Scale: 1}, {Width: 1920, Height: 1080, Scale: 1}}

// Of a class of 48 with long names, so many come, so many of those chase, and so many of those rest after one point.
const present, chasing, resting = 32, 8, 3

func longNames() (names []string) {
	for _, family := range []string{"Wiśniewska", "Kowalczyk", "Bąk", "Szymańska", "勅使河原", "Dąbrowska"} {
		for _, given := range []string{"Aleksandra", "Małgorzata", "Ola", "Katarzyna", "さくら", "Gabriela", "Zuzanna", "Antonina"} {
			names = append(names, given+" "+family)
		}
	}
	return names
}

// lightClass has pupils pick their names, with no browsers. Its argument is the passcode.
var lightClass = lan.Register("class", func(args []string) error {
	class, ctx := errgroup.WithContext(context.Background())
	for i := range present {
		class.Go(func() error {
			page, err := pageclient.Dial(ctx, site+"/", pagewire.Hello{Passcode: args[0]}, nil)
			if err != nil {
				return err
			}
			if _, err := page.Command(pagewire.Command{Order: &pagewire.Order{Verb: view.AskForClass}}); err != nil {
				return err
			}
			told, err := page.Wait(ctx, func(s pageclient.State) bool { return len(s.Replies) > 0 })
			if err != nil {
				return err
			}
			if _, err := page.Command(pagewire.Command{Order: &pagewire.Order{Verb: view.Pick, Pupil: told.Replies[0].Class[i].ID}}); err != nil {
				return err
			}
			if i < chasing {
				return page.Run(ctx, chaseInClassic(i < resting))
			}
			<-ctx.Done()
			return nil
		})
	}
	return class.Wait()
})

// chaseInClassic stands still in any other mode, so that the class misses its goal.
func chaseInClassic(rests bool) func(pageclient.State, pagewire.Cell, pagewire.Millis) maps.Direction {
	return func(s pageclient.State, at pagewire.Cell, playTime pagewire.Millis) maps.Direction {
		if s.Round.Mode != view.Classic.String() || rests && s.Score() > 0 {
			return maps.None
		}
		return pageclient.Chase(s, at, playTime)
	}
}

// projects checks a phase on the smallest projector in some languages, and on the others in the last of them.
func (v visitor) projects(phase, name string, codes ...string) {
	v.t.Helper()
	check := func(code string, screen browser.Device) {
		v.does(v.Emulate(screen))
		v.finds(fmt.Sprintf(`document.documentElement.lang == %q && document.body.dataset.phase == %q && innerWidth == %d`, code, phase, screen.Width))
		faults := fmt.Sprintf("(%s)(%d)", strings.TrimRight(projectorFaults, ";\n"), present)
		v.awaits(faults+".length == 0", faults)
		v.fits(fmt.Sprintf("projector-%s-%s-%d", name, code, screen.Width))
	}
	for _, code := range codes {
		v.does(v.Emulate(projectors[0]), v.Go(projectorAddress+"?lang="+code))
		check(code, projectors[0])
	}
	for _, screen := range projectors[1:] {
		check(codes[len(codes)-1], screen)
	}
	v.does(v.Emulate(projectors[0]))
}

func TestAClassCanReadTheProjectorInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	class := r.file("7b.csv", "Name\n"+strings.Join(longNames(), "\n"))
	r.serve("--class", class, "--map", "town", "--mode", "together", "--rounds", "2", "--pigeons", "24")
	v := r.openURL(1, projectors[0], projectorAddress)
	v.sees("#missing", "(48)")
	v.sees("#rule", "Corner pigeons together")
	v.fits("projector-empty")
	lantest.Start(t, r.Host(2).Func(lightClass, v.passcode("")))
	v.sees("#missing", "(16)")
	polishLast := append(slices.DeleteFunc(languageCodes(t), func(code string) bool { return code == "pl" }), "pl")

	v.projects("waiting", "waiting", polishLast...)

	v.clicks("#next")
	v.finds(`document.body.dataset.phase == "play"`)
	v.clicks("#referee", "#end")
	v.projects("podium", "lost", "ja")
	v.finds(`document.querySelector("#podium.lost .victors") && !document.querySelector(".confetti, .steps")`)

	v.clicks("#referee")
	v.does(v.Choose("#setting-mode", "classic"))
	v.finds(`document.getElementById("setting-mode").value == "classic"`)
	v.does(v.Choose("#setting-teams", "4"))
	v.finds(`document.getElementById("setting-teams").value == "4"`)
	v.clicks("#next-in-menu")
	v.projects("play", "play", "ja", "pl")
	v.sees("#rule", "Klasyczny")
	v.finds(`document.querySelectorAll("#teams li").length == 4`)
	// An award goes to someone who has scored, outside the first three. A lead of two outlasts the clicks that follow.
	v.finds(`((scores) => scores.some((low) => low > 0 && scores.filter((high) => high > low + 2).length >= 3))(
		[...document.querySelectorAll("#scores .score")].map((e) => Number(e.textContent)))`)

	v.clicks("#referee", "#end")
	v.projects("podium", "final", polishLast...)
	v.finds(`document.querySelector(".confetti") && document.querySelector(".awards li")`)
}

func TestTheProjectorTellsOfANetworkThatWasTurnedAway(t *testing.T) {
	r := newRoom(t)
	lantest.Must(t, r.Host(1).IP("route add default dev eth0"), r.Host(2).SetAddress("203.0.113.5/24"), r.Host(2).IP("route add default dev eth0"))
	r.serve()
	v := r.openURL(1, projectors[0], projectorAddress)
	v.sees("#next", "Start")

	if r.Host(2).Func(fetchPage).Run() == nil {
		t.Fatal("the other network was served")
	}

	v.sees("#link", "--allow 203.0.113.0/24")
	v.finds(`document.getElementById("link").getBoundingClientRect().right <= document.getElementById("qr").getBoundingClientRect().left`)
	v.fits("projector-turned-away")
}
