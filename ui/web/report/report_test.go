package report

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
)

func written(t *testing.T, tournament Tournament) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, tournament); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func played(t *testing.T) *Match {
	t.Helper()
	var file bytes.Buffer
	w := replay.NewWriter(&file)
	config := match.Config{
		Settings: view.DefaultSettings(), Players: []match.Player{{Name: "ann", Level: view.Easy}},
		Watch: func(s match.Step) error { return w.Add(s.View, s.Answers) },
	}
	config.Settings.Round = time.Second
	if _, err := match.Play(t.Context(), config); errors.Join(err, w.Close()) != nil {
		t.Fatal("cannot record the match: ", err)
	}
	return &Match{Number: 3, Recording: file.Bytes()}
}

func TestPupilsTextStaysText(t *testing.T) {
	const markup = `"><marquee>`
	best := played(t)
	best.Map = markup

	page := written(t, Tournament{
		Skipped: []Skip{{markup, markup}},
		Players: []Player{{Name: markup, Status: "crashed", Trouble: markup, Errors: []string{markup}, Games: 1, Best: best}},
	})

	if strings.Contains(page, "<marquee") || strings.Count(page, "&lt;marquee") != 8 {
		t.Errorf("it is markup, or is shown %d times", strings.Count(page, "&lt;marquee"))
	}
}

func TestMatchThatIsBothBestAndWorstIsHeldOnce(t *testing.T) {
	only := played(t)

	page := written(t, Tournament{Players: []Player{{Name: "ann", Games: 1, Best: only, Worst: only}}})

	if buttons, held := strings.Count(page, `data-match="match-3-`), strings.Count(page, ` id="match-3-`); buttons != 2 || held != 1 {
		t.Errorf("%d buttons, and %d copies", buttons, held)
	}
}

func TestTournamentStoppedBeforeAnyMatchHasAReport(t *testing.T) {
	page := written(t, Tournament{Interrupted: true, Players: []Player{{Name: "ann", Status: "ok"}}})

	if !strings.Contains(page, "stopped early") || strings.Contains(page, "<circle") {
		t.Error("it does not say so, or charts a rating that nobody has")
	}
}

func TestAxisTakesInEveryIntervalWithFewTicks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		low := random.IntN(6000) - 3000
		high := low + random.IntN(1<<random.IntN(14))

		ticks := axisFor([]Player{{Games: 1, Low: low, High: high}}).Ticks

		if len(ticks) < 2 || len(ticks) > mostTicks || !slices.IsSorted([]int{ticks[0], low, high, ticks[len(ticks)-1]}) {
			t.Fatalf("%d to %d: got %v", low, high, ticks)
		}
	}
}
