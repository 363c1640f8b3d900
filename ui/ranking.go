package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"maze/internal/text"
	"maze/ui/internal/entry"
	"maze/ui/internal/program"
	"maze/ui/internal/program/process"
	"maze/ui/internal/spreadsheet"
	"maze/ui/internal/words"
)

// A ranking is what match and tournament print with --json. Its fields may be
// added to, never changed.
type ranking struct {
	Seed    uint64   `json:"seed"`
	Exact   bool     `json:"exact"`
	Players []ranked `json:"players"`

	Map         string      `json:"map,omitempty"`
	Teams       []teamScore `json:"teams,omitempty"`
	Matches     int         `json:"matches,omitempty"`
	Interrupted bool        `json:"interrupted,omitempty"`
	Skipped     []skipped   `json:"skipped,omitempty"`
}

type ranked struct {
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Rank   int    `json:"rank"`
	Status string `json:"status"`
	Team   string `json:"team,omitempty"`
	*rated
}

// rated is what only a tournament's players have.
type rated struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Rating int `json:"rating"`
	Low    int `json:"low"`
	High   int `json:"high"`
}

type teamScore struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
}

type skipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// publish prints a ranking and saves it. A failure of one does not lose the other.
func (a *app) publish(flags *matchFlags, r ranking, caption string, sheet spreadsheet.Table) error {
	var unsaved error
	if flags.results != "" {
		if err := sheet.Save(flags.results); err != nil {
			unsaved = words.WithHint(fmt.Errorf("cannot save %s: %w", flags.results, err), "close it if a spreadsheet has it open, and play again with the same --seed")
		}
	}
	err := a.printRanking(flags.json, r, caption, sheet)
	if unsaved != nil {
		return unsaved
	}
	return err
}

func (a *app) printRanking(asJSON bool, r ranking, caption string, sheet spreadsheet.Table) error {
	if asJSON {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	}
	rows := make([][]string, len(sheet))
	for i, cells := range sheet {
		for _, cell := range cells {
			rows[i] = append(rows[i], cell.String())
		}
	}
	for i, heading := range rows[0] {
		rows[0][i] = strings.ToUpper(heading)
	}
	caption += "\n"
	if !r.Exact {
		caption += "Not exact: the same seed may give another result.\n"
	}
	if err := printTable(a.stdout, rows); err != nil {
		return err
	}
	_, err := io.WriteString(a.stdout, "\n"+caption)
	return err
}

// say prints one line of news that is no part of the result.
func (a *app) say(format string, args ...any) {
	_, _ = io.WriteString(a.stderr, text.Clean(fmt.Sprintf(format, args...), maxMessage)+"\n")
}

// explainOutcome tells a program's author whatever they should know.
func (a *app) explainOutcome(name string, o program.Outcome, flags *matchFlags) {
	if trouble := troubleOf(o, flags); trouble != "" {
		a.say("%s: %s", name, trouble)
	}
	if o.Status != program.OK {
		for _, line := range o.Errors {
			_, _ = io.WriteString(a.stderr, "    "+line+"\n")
		}
	}
}

// troubleOf returns a sentence about the worst that is wrong with a program, or "".
func troubleOf(o program.Outcome, flags *matchFlags) string {
	budget := program.Budget(flags.settings.Speed)
	switch {
	case o.Status == program.Crashed:
		return crashOf(o.Cause, flags)
	case o.Status == program.Silent && o.Cause != nil:
		return "It never answered, and was not reading. Look for a loop that never ends."
	case o.Status == program.Silent && o.Stray != "":
		return fmt.Sprintf("It never answered. It printed %q, which is not up, down, left, right, stop or pass.", o.Stray)
	case o.Status == program.Silent:
		return "It never answered. End each answer with a newline, and flush the output."
	case o.Cause != nil:
		return "It got stuck on one line, and was ended. Look for a loop that never ends."
	case o.Status == program.Slow:
		return fmt.Sprintf("It took more than %v over an answer, and the game went on without it.", flags.limits.Timeout)
	case o.Thinking > budget:
		return fmt.Sprintf("It takes %d ms to answer. A match waits for it, but a live game gives it only %d ms.", o.Thinking.Milliseconds(), budget.Milliseconds())
	case o.Inexact:
		return "It does not answer each line exactly once, so its matches are not exact. To press no key, print pass."
	}
	return ""
}

func crashOf(cause error, flags *matchFlags) string {
	switch {
	case errors.Is(cause, entry.ErrBuild):
		return "It does not compile."
	case errors.Is(cause, program.ErrEnded):
		return "It ended before the match did. A bot reads lines in a loop, until there are no more."
	case errors.Is(cause, program.ErrFlood):
		return fmt.Sprintf("It printed more than %d MB in one step, and was ended.", program.MaxOutput>>20)
	case errors.Is(cause, process.ErrMemory):
		return fmt.Sprintf("It used more than %d MB of memory, and was ended.", flags.memory)
	case errors.Is(cause, process.ErrProcesses):
		return fmt.Sprintf("It started more than %d processes, and was ended.", process.MaxProcesses)
	case errors.Is(cause, program.ErrStart):
		return fmt.Sprintf("It did not start (%v).", cause)
	}
	return fmt.Sprintf("It crashed (%v).", cause)
}

func skipReason(s entry.Skip) string {
	switch s.Reason {
	case entry.Archive:
		return "It is an archive. Unpack it first."
	case entry.Empty:
		return "It is empty."
	case entry.Unreadable:
		return fmt.Sprintf("It cannot be read (%s).", s.Detail)
	case entry.NotInstalled:
		return fmt.Sprintf("It needs %s, which is not installed.", s.Detail)
	case entry.Helper:
		return fmt.Sprintf("It is a module that %s imports.", s.Detail)
	case entry.NoProgram:
		return "There is no program in it."
	case entry.SeveralPrograms:
		return fmt.Sprintf("It holds several programs (%s). Name the one to run main.", s.Detail)
	default:
		return "It is not a program in a language that maze knows."
	}
}
