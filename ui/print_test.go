package ui

import (
	"io"
	"net/netip"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"maze/discovery"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/words"
)

var twoGames = []discovery.Game{
	{Title: "Room 12", Address: netip.MustParseAddrPort("10.77.0.1:6293"), Host: "ann", Players: 14, Map: "classic", Running: true, Version: session.Version},
	{Title: "迷宫", Address: netip.MustParseAddrPort("10.77.0.2:6293"), Host: "bob", Map: "random", Passcode: true, Version: session.Version + 1},
}

func TestListAsJSON(t *testing.T) {
	var out strings.Builder

	_ = printJSON(&out, listings(twoGames[:1]))

	const want = `[{"title":"Room 12","address":"10.77.0.1:6293","host":"ann","players":14,"map":"classic","running":true,"compatible":true,"mode":"classic"}]` + "\n"
	if out.String() != want {
		t.Errorf("got %s", &out)
	}
}

func TestListStaysAlignedWithWideCharacters(t *testing.T) {
	var out strings.Builder

	_ = printGames(&out, words.English, twoGames)

	const want = "" +
		"TITLE    ADDRESS         HOST  PLAYERS  MAP      STATE\n" +
		"Room 12  10.77.0.1:6293  ann   14       classic  playing\n" +
		"迷宫     10.77.0.2:6293  bob   0        random   you must update\n" +
		"迷宫: Update maze on this machine.\n"
	if out.String() != want {
		t.Errorf("got\n%s", &out)
	}
}

func TestEventLogTellsWhatChangedAndNothingElse(t *testing.T) {
	before := view.View{Map: maps.Random(1, 1), Host: "lab", Round: 1, Phase: view.Play,
		Players: []view.Player{{Seat: 1, Name: "ann"}, {Seat: 2, Name: "bob"}}}
	now := before
	now.Phase, now.Referee = view.Podium, "Ann"
	now.Players = []view.Player{{Seat: 1, Name: "Ann"}, {Seat: 3, Name: "cy"}}
	now.Results = []view.Result{{ID: 5, Round: 1, Standings: []view.Standing{{Name: "Ann", Score: 4, Team: 1}, {Name: "bob"}}}}

	got := append(events(words.English, before, now), events(words.English, now, now)...)

	want := []string{"ann is now Ann.", "cy joined.", "bob left.", "Ann is the referee.", "Round 1 is over: Ann (Ants) 4, bob 0."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestStalledReaderCostsOnlyTheLinesPastTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		p := newPrinter(w, words.English)
		p.print("x")
		synctest.Wait()

		for range 2 * maxQueued {
			p.print("x")
		}
		p.close()

		go func() { <-p.done; _ = w.Close() }()
		if got, _ := io.ReadAll(r); len(got) != 1+maxQueued {
			t.Errorf("%d lines were kept", len(got))
		}
	})
}

func TestVersionClaimsOnlyWhatTheBuildRecorded(t *testing.T) {
	for _, c := range []struct{ linked, module, want string }{
		{"1.2.3", "(devel)", "1.2.3"},
		{"", "v0.0.0-20260302101507-1f2b33a4c5d6+dirty", "0.0.0-20260302101507-1f2b33a4c5d6+dirty"},
		{"", "(devel)", "devel"},
	} {
		if got := versionOf(c.linked, &debug.BuildInfo{Main: debug.Module{Version: c.module}}); got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}
