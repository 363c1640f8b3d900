//go:build linux

package release

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

func TestNameThatTheReleaseSavedIsRemembered(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		m := newMachines(t, 1)[0]
		screen, err := terminal.Start(m.command(old, "--name=x"), 80, 24)
		lantest.Must(t, err)
		defer screen.Close()
		lantest.Must(t, screen.AwaitText(lantest.Patience, "game"), screen.Type("r"+terminal.Backspace+"Zoë Ng"+terminal.Enter))
		lantest.Eventually(t, func() error {
			if saved, _ := filepath.Glob(m.file("maze/settings-*.json")); len(saved) == 0 {
				return fmt.Errorf("the release saved no name:\n%s", screen.Screen())
			}
			return nil
		})

		lantest.Start(t, m.command(now, "serve"))

		m.list(now, `"host":"Zoë Ng"`)
	})
}

func TestSeatKeyGetsTheScoreBackAfterAnUpdate(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		for _, host := range []build{old, now} {
			t.Run("hosted_by_"+host.name, func(t *testing.T) {
				t.Parallel()
				machines := newMachines(t, 2)
				machines[0].serve(host, "--start", "--round=0")
				ann := machines[1].play(old, "ann", runsToAndFro)
				score := ann.awaits("three points", func(s state) bool { return s.score("ann") >= 3 }).score("ann")
				ann.stop(syscall.SIGKILL)

				ann = machines[1].play(now, "ann", standsStill)

				s := ann.awaits("its runner", func(s state) bool { return s.score(s.You) >= 0 })
				if s.You != "ann" || len(s.Players) != 1 || s.score("ann") < score {
					t.Errorf("ann had %d points, and came back to %+v", score, s)
				}
			})
		}
	})
}

// Two machines may write to one file, which only works if they give a pupil's
// round the same row, id and all.
func TestBothBuildsWriteTheSameResults(t *testing.T) {
	eachWayRound(t, func(t *testing.T, first, second build) {
		m := newMachines(t, 1)[0]
		m.serve(first, "--start", "--round=10s", "--teams=2", "--results=host.csv")
		m.start(second, "watcher", "watch", "--json", "--results=client.csv")
		m.play(first, "=ann", runsToAndFro)
		m.play(second, "Zoë", runsToAndFro).awaits("the round's end", func(s state) bool { return s.Phase == "podium" })

		lantest.Eventually(t, func() error {
			const rows = 3 // with the header
			a, b := m.results("host.csv"), m.results("client.csv")
			if len(a) < rows || len(b) < rows || !slices.Equal(a[:rows], b[:rows]) {
				return fmt.Errorf("%s wrote %q\n%s wrote %q", first.name, a, second.name, b)
			}
			return nil
		})
	})
}

func TestResultsFileOfTheReleaseIsAddedTo(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		m := newMachines(t, 1)[0]
		addRound := func(b build) []byte {
			rows := max(len(m.results("scores.csv")), 1)
			server := m.serve(b, "--start", "--round=1s", "--bots=2", "--results=scores.csv")
			lantest.Eventually(t, func() error {
				if got := m.results("scores.csv"); len(got) < rows+2 {
					return fmt.Errorf("%s added no round to %q", b.name, got)
				}
				return nil
			})
			server.stop(syscall.SIGTERM)
			content, err := os.ReadFile(m.file("scores.csv"))
			lantest.Must(t, err)
			return content
		}
		before := addRound(old)

		after := addRound(now)

		if !bytes.HasPrefix(after, before) || bytes.Count(after, []byte("round,time")) != 1 {
			t.Errorf("the release wrote\n%s\nand now the file is\n%s", before, after)
		}
	})
}

// results returns a file's rows so far, in the released columns. It leaves out
// the time, which each machine takes from its own clock.
func (m machine) results(name string) (rows []string) {
	content, _ := os.ReadFile(m.file(name)) // it may not be there yet
	records, _ := csv.NewReader(bytes.NewReader(content)).ReadAll()
	for _, record := range records {
		rows = append(rows, strings.Join(slices.Delete(record[:min(len(record), 8)], 1, 2), ","))
	}
	return rows
}
