package ui

import (
	"errors"
	"io"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/contest/program/process"
	"maze/internal/message"
	"maze/ui/words"
)

// explainOutcome tells a program's author whatever they should know.
func (a *app) explainOutcome(name string, o program.Outcome, flags *matchFlags) {
	if trouble := troubleOf(a.lang.stderr, o, flags); trouble != "" {
		a.say("%s: %s", name, trouble)
	}
	if o.Status != program.OK {
		a.quote(o.Errors)
	}
}

// quote shows lines that a program printed, which are safe to show.
func (a *app) quote(lines []string) {
	for _, line := range lines {
		if line != "" {
			_, _ = io.WriteString(a.stderr, "    "+line+"\n")
		}
	}
}

const stuck message.Text = "It got stuck on one line, and was ended. Look for a loop that never ends."

// troubleOf returns a sentence about the worst that is wrong with a program, or "".
func troubleOf(l words.Language, o program.Outcome, flags *matchFlags) string {
	budget := program.Budget(flags.settings.Speed)
	switch {
	case o.Status == program.Crashed:
		return crashOf(l, o.Cause, flags)
	case o.Status == program.Silent && o.Cause != nil:
		return l.T("It never answered, and was not reading. Look for a loop that never ends.")
	case o.Status == program.Silent && o.Stray != "":
		return l.T("It never answered. It printed %q, which is not up, down, left, right, stop or pass.", o.Stray)
	case o.Status == program.Silent:
		return l.T("It never answered. End each answer with a newline, and flush the output.")
	case o.Cause != nil:
		return l.T(stuck)
	case o.Status == program.Slow:
		return l.T("It took more than %v over an answer, and the game went on without it.", flags.limits.Timeout)
	case o.Thinking > budget:
		return l.T("It takes %d ms to answer. A match waits for it, but a live game gives it only %d ms.", o.Thinking.Milliseconds(), budget.Milliseconds())
	case o.Inexact:
		return l.T("It does not answer each line exactly once, so its matches are not exact. To press no key, print pass.")
	}
	return ""
}

func crashOf(l words.Language, cause error, flags *matchFlags) string {
	switch {
	case errors.Is(cause, entry.ErrBuild):
		return l.T("It does not compile.")
	case errors.Is(cause, program.ErrEnded):
		return l.T("It ended before the match did. A bot defines move(game), or reads lines in a loop until there are no more.")
	case errors.Is(cause, program.ErrFlood):
		return l.T("It printed more than %d MB in one step, and was ended.", program.MaxOutput>>20)
	case errors.Is(cause, process.ErrMemory):
		return l.T("It used more than %d MB of memory, and was ended.", flags.memory)
	case errors.Is(cause, process.ErrProcesses):
		return l.T("It started more than %d processes, and was ended.", process.MaxProcesses)
	case errors.Is(cause, process.ErrDisk):
		return l.T("Its files took more than %d MB, and it was ended.", process.MaxDisk>>20)
	case errors.Is(cause, program.ErrStart):
		return l.T("It did not start (%v).", cause)
	}
	return l.T("It crashed (%v).", cause)
}

func skipReason(l words.Language, s entry.Skip) string {
	switch s.Reason {
	case entry.Archive:
		return l.T("It is an archive. Unpack it first.")
	case entry.TooLarge:
		return l.T("It is too large.")
	case entry.Empty:
		return l.T("It is empty.")
	case entry.Unreadable:
		return l.T("It cannot be read (%s).", s.Detail)
	case entry.NotInstalled:
		return l.T("It needs %s, which is not installed.", s.Detail)
	case entry.Helper:
		return l.T("It is a module that %s imports.", s.Detail)
	case entry.NoProgram:
		return l.T("There is no program in it.")
	case entry.SeveralPrograms:
		return l.T("It holds several programs (%s). Name the one to run main.", s.Detail)
	default:
		return l.T("It is not a program in a language that maze knows.")
	}
}

const missingStatus message.Text = "[program] nothing handed in"

// statuses say how a program fared. JSON and files keep the English.
var statuses = map[program.Status]message.Text{
	program.OK: "[program] ok", program.Slow: "[program] slow", program.Silent: "[program] silent", program.Crashed: "[program] crashed",
	program.Missing: missingStatus,
}
