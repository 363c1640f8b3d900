package tournament

import (
	"os"
	"strings"
	"testing"
	"time"

	"maze/internal/contest/entry"
	"maze/internal/contest/level"
	"maze/internal/contest/program"
)

func TestEachOfTheUnitsProgramsSolvesWhatItTeaches(t *testing.T) {
	want := map[string]string{
		"walker":    "",
		"greedy":    "step corridor field corner",
		"chaser":    "step corridor field corner plan shortest chase",
		"solutions": "step corridor field corner stairs snake wall explore plan shortest astar chase",
	}
	field, err := entry.Gather([]string{"../../../docs/bots"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(field.Close)
	if len(field.Entries) == 0 && os.Getenv("CI") == "" {
		t.Skip("it needs Python")
	}
	if err := field.Build(t.Context(), true); err != nil {
		t.Fatal(err)
	}

	results, err := Config{Seed: 1, Entries: field.Entries, Jobs: 2, Limits: program.Limits{Timeout: time.Minute}}.MarkLevels(t.Context(), level.All)

	if err != nil || len(results) != len(want) {
		t.Fatalf("%d results, %v", len(results), err)
	}
	for i, e := range field.Entries {
		var solved []string
		for _, r := range results[i] {
			if r.Verdict == level.Solved {
				solved = append(solved, r.Level)
			}
		}
		if got := strings.Join(solved, " "); got != want[e.Name] {
			t.Errorf("%s solves %q", e.Name, got)
		}
	}
}
