package ui

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/contest/entry"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/session/replay"
	"maze/session/view"
)

// maxReplaced bounds, in bytes, a file that may be an earlier one of maze's.
const maxReplaced = replay.MaxSize

// checkOutput finds out before the matches, not after, that a file cannot be saved.
// One that is there is replaced only if it is empty, or an earlier one of its kind.
func checkOutput(flag, path string, earlier func(content []byte) bool) error {
	if path == "" {
		return nil
	}
	if entry.IsProgram(path) { // which a flag takes when its own file is left out
		return usagef("%s would replace the program %s", flag, path)
	}
	const hint = "give %s a file in a folder that you can write to"
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return message.WithHint(message.Errorf("%s is a folder", path), hint, flag)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil // such as a pipe
	} else if err == nil && info.Size() > 0 && !holds(path, info.Size(), earlier) {
		return message.WithHint(message.Errorf("%s holds something else, so it is not replaced", path), "give %s a new name", flag)
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".maze-*.tmp")
	if err != nil {
		return message.WithHint(message.Errorf("cannot write %s: %w", path, errors.Unwrap(err)), hint, flag)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func holds(path string, size int64, wanted func([]byte) bool) bool {
	if size > maxReplaced {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && wanted(content)
}

// checkDistinct refuses one name for two of a command's files.
func checkDistinct(paths ...string) error {
	seen := map[string]bool{}
	for _, path := range paths {
		whole, _ := filepath.Abs(path) // with no working folder, checkOutput fails
		if path != "" && seen[whole] {
			return usagef("%s is named for two files", path)
		}
		seen[whole] = path != ""
	}
	return nil
}

// checkResultsFile lets a table replace only the same command's: with no column added,
// and not that of another class.
func checkResultsFile(path string, header []string, entries []entry.Entry) error {
	return checkOutput("--results", path, func(content []byte) bool {
		pages, err := spreadsheet.Read(content)
		if err != nil || len(pages) != 1 || len(pages[0].Rows) == 0 {
			return false
		}
		rows := pages[0].Rows
		column := slices.Index(rows[0], "name")
		if !slices.Equal(slices.DeleteFunc(slices.Clone(rows[0]), func(name string) bool { return name == "team" }), header) {
			return false
		}
		programs, again := 0, 0
		for _, row := range rows[1:] {
			if len(row) > len(rows[0]) {
				return false
			}
			if len(row) <= column || isBuiltIn(row[column]) || slices.Contains(row[column+1:], "missing") {
				continue
			}
			programs++
			if slices.ContainsFunc(entries, func(e entry.Entry) bool {
				return row[column] == e.Name || row[column] == spreadsheet.Text(e.Name).Field()
			}) {
				again++
			}
		}
		return 2*again >= programs
	})
}

func isBuiltIn(name string) bool {
	_, _, builtIn := view.ParseLevel(strings.TrimRight(name, " 0123456789"))
	return builtIn
}

func saveResults(path string, sheet spreadsheet.Table) error {
	if path == "" {
		return nil
	}
	if err := sheet.Save(path); err != nil {
		return message.WithHint(message.Errorf("cannot save %s: %w", path, err), "close it if a spreadsheet has it open, and play again with the same --seed")
	}
	return nil
}

// checkRecording lets a match replace another's recording, but not a lesson's.
func checkRecording(path string) error {
	return checkOutput("--record", path, func([]byte) bool {
		recording, err := replay.Open(path)
		if err != nil {
			return false
		}
		first, err := recording.Frame(0)
		return err == nil && matchTitle.MatchString(first.View.Title)
	})
}

var matchTitle = regexp.MustCompile(`^Match (with|\d+,) seed \d+$`)

// checkReport knows an earlier report by its policy, which no other page of maze's has.
func checkReport(path string) error {
	return checkOutput("--report", path, func(page []byte) bool {
		return bytes.Contains(page[:min(len(page), 1024)], []byte(`content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src '`))
	})
}
