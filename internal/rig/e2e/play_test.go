//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// playing is the header of a round that is under way.
const playing = `Round \d+ +\d+:\d\d$`

// threeInARound has ann start a game from the list, and bob and cy find it there.
func threeInARound(t *testing.T) (l *lan.LAN, ann, bob, cy *person) {
	t.Helper()
	l = lantest.New(t, 3)
	ann = sit(t, l.Host(1), "ann", "--map", corridor(t))
	bob, cy = sit(t, l.Host(2), "bob"), sit(t, l.Host(3), "cy")
	ann.sees("Looking for games|No games")
	ann.types(terminal.Enter)
	for _, p := range []*person{bob, cy} {
		p.sees("› ann's game")
		p.types(terminal.Enter)
	}
	ann.sees("3 players")
	ann.types("p")
	for _, p := range []*person{ann, bob, cy} {
		p.sees(playing)
	}
	return l, ann, bob, cy
}

func TestThreeMachinesFindEachOtherAndAPigeonIsCaught(t *testing.T) {
	t.Parallel()
	_, ann, bob, cy := threeInARound(t)

	score := bob.catches()

	ann.seesScore("bob", score)
	cy.seesScore("bob", score)
}

// rivalsAreRed looks for the question mark too, since a pigeon may hide the runner in front of it.
func rivalsAreRed(s terminal.Screen) bool {
	red := func(p terminal.Point) bool { return s.At(p).Red() }
	return slices.ContainsFunc(s.Find("?"), red) && !slices.ContainsFunc(s.Find("&"), func(p terminal.Point) bool { return !red(p) })
}

func TestPulledCableShowsLagAndPlayResumes(t *testing.T) {
	t.Parallel()
	l, ann, bob, _ := threeInARound(t)
	score := bob.catches()
	bob.runsTo("a") // so that his own runner does not hide ann's
	ann.runsTo("d")

	lantest.Must(t, l.Host(2).Unplug())
	bob.awaits("LAG and red rivals", func(s terminal.Screen) bool {
		return strings.Contains(s.Line(23), "LAG") && rivalsAreRed(s)
	})
	ann.sees("bob +away")
	lantest.Must(t, l.Host(2).Plug())

	bob.seesNo("LAG")
	ann.seesNo("away")
	bob.seesScore("bob", score)
	ann.seesScore("bob", bob.catches())
}

func TestSomeoneAloneGetsBotsWithOneKey(t *testing.T) {
	t.Parallel()
	ann := sit(t, lantest.New(t, 1).Host(1), "ann", "host")
	ann.sees("Press b")

	ann.types("b")

	ann.sees("4 players")
}
