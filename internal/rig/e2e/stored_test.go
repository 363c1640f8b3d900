//go:build linux

package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

func TestStoredGameResumesWithItsClassAndMarks(t *testing.T) {
	t.Parallel()
	const stored = "4c73f99/class"
	teacher := sitWith(t, lantest.New(t, 1).Host(1), stored, "host", "--resume", "--totals=totals.csv", "--results=rounds.csv")
	teacher.sees("7b · ring", "Round 12", "sA Sunny", "Ants", "Bees")

	teacher.endsTheRound()

	lastRound := map[string]int{"Zoë Ng": 2, "Ann Lee": 3, "Łucja Wójcik": 3}
	teacher.hasTotals(stored, "totals.csv", lastRound)
	teacher.hasResults(stored, "rounds.csv", 12, lastRound)
}

func TestStoredSettingsAndKeysGiveBackNamesAndSeats(t *testing.T) {
	t.Parallel()
	const stored = "4c73f99/plain"
	l := lantest.New(t, 3)
	teacher := sitWith(t, l.Host(1), stored, "host", "--resume", "--totals=totals.xlsx", "--results=rounds.xlsx")
	teacher.sees("corridor", "Round 3")
	teacher.types("p") // or a pigeon might run into a pupil
	teacher.sees("(?i)paused")

	zoe := sitWith(t, l.Host(2), "e367d6b/pupil", "join", "10.77.0.1", "--results=rounds.csv")
	bob := sitWith(t, l.Host(3), "4c73f99/pupil", "join", "10.77.0.1")
	zoe.sees("@", `Zoë Ng +10$`)
	bob.sees("@", `Bob Ray +20$`, "Runde 3")
	teacher.endsTheRound()

	lastRound := map[string]int{"Zoë Ng": 10, "Bob Ray": 20}
	teacher.hasTotals(stored, "totals.xlsx", lastRound)
	teacher.hasResults(stored, "rounds.xlsx", 3, lastRound)
	zoe.hasResults("e367d6b/pupil", "rounds.csv", 3, lastRound)
}

// sitWith runs maze in a home that is a copy of a folder of stored files.
func sitWith(t *testing.T, host *lan.Host, stored string, args ...string) *person {
	t.Helper()
	home := t.TempDir()
	lantest.Must(t, os.CopyFS(home, os.DirFS(filepath.Join(storedFiles, stored))))
	return sitAt(t, host.Command(binary, args...), stored, home)
}

// hasTotals waits for a file to hold the stored totals, and one more round.
func (p *person) hasTotals(stored, name string, lastRound map[string]int) {
	p.t.Helper()
	want, err := cellsOf(filepath.Join(storedFiles, stored, name))
	lantest.Must(p.t, err)
	const total, firstRound = 2, 4 // columns
	want[0] = append(want[0], fmt.Sprint("round ", len(want[0])-firstRound+1))
	for i, row := range want[1:] {
		last := ""
		if points, played := lastRound[row[0]]; played {
			before, _ := strconv.Atoi(row[total])
			row[total], last = strconv.Itoa(before+points), strconv.Itoa(points)
		}
		want[i+1] = append(row, last)
	}

	lantest.Eventually(p.t, func() error {
		got, err := cellsOf(filepath.Join(p.home, name))
		if err == nil && !slices.EqualFunc(got, want, slices.Equal) {
			return fmt.Errorf("%s has\n%q, want\n%q", name, got, want)
		}
		return err
	})
}

// hasResults waits for a file to hold the stored rows, and after them those of one more round.
func (p *person) hasResults(stored, name string, round int, points map[string]int) {
	p.t.Helper()
	before, err := cellsOf(filepath.Join(storedFiles, stored, name))
	lantest.Must(p.t, err)
	var want []string
	for pupil, score := range points {
		want = append(want, fmt.Sprintf("%d,%s,%d", round, pupil, score))
	}
	slices.Sort(want)

	lantest.Eventually(p.t, func() error {
		got, err := cellsOf(filepath.Join(p.home, name))
		if err != nil {
			return err
		}
		kept := min(len(got), len(before))
		var added []string
		for _, row := range got[kept:] {
			added = append(added, strings.Join([]string{row[0], row[3], row[5]}, ","))
		}
		slices.Sort(added)
		if !slices.EqualFunc(got[:kept], before, slices.Equal) || !slices.Equal(added, want) {
			return fmt.Errorf("%s has\n%q, want\n%q and then %q", name, got, before, want)
		}
		return nil
	})
}

// cellsOf reads a CSV file, or the first sheet of a workbook.
func cellsOf(path string) ([][]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".csv" {
		return csv.NewReader(bytes.NewReader(data)).ReadAll()
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	defer book.Close() //nolint:errcheck // it is only read
	return book.GetRows(book.GetSheetName(0))
}

func (p *person) endsTheRound() {
	p.t.Helper()
	p.types("m")
	p.chooses("End the round")
	p.types(terminal.Enter)
}
