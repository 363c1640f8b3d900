package words

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"runtime"

	"maze/session"
	"maze/ui/internal/find"
	"maze/ui/internal/label"
	"maze/ui/internal/program"
	"maze/ui/internal/results"
	"maze/ui/internal/resume"
)

// Python is the command that runs Python here. On Windows, python3 opens the Store.
var Python = cmp.Or(map[string]string{"windows": "py"}[runtime.GOOS], "python3")

// known holds the errors whose way out is always the same.
var known = []struct {
	err  error
	hint string
}{
	{session.ErrPortTaken, "leave out --port to take any free one, or join the game that is there"},
	{session.ErrVersion, `"maze --version" shows each machine's version; copy the newer maze to both`},
	{session.ErrNeedPasscode, "ask the referee for it, and give it with --passcode"},
	{session.ErrWrongPasscode, "check it with the referee; each wrong guess means a longer wait"},
	{session.ErrFull, `try again when someone has left, or look on with "maze watch"`},
	{session.ErrLocked, "ask the referee to unlock the game"},
	{session.ErrNoBots, `ask the referee to let bots in, or try yours with "maze match"`},
	{session.ErrRemoved, "ask the referee, who can let you back in; you can still join or start another game"},
	{find.ErrNoGame, `start one with "maze host", or give the address on the host's screen; "maze doctor" checks the network`},
	{find.ErrAddress, "an address looks like 10.0.4.7 or 10.0.4.7:6293"},
	{resume.ErrNone, "leave out --resume to start a new game"},
	{resume.ErrRunning, `get back into it with "maze join" or "maze watch"`},
	{resume.ErrDamaged, "leave out --resume to start a new game; the file is left as it is"},
	{resume.ErrNewer, "resume it with the newer maze, or leave out --resume to start a new game"},
	{program.ErrStart, fmt.Sprintf(`name the language first, as in "maze bot -- %s mybot.py", or give an executable file's path, as in ./mybot`, Python)},
	{program.ErrCrash, "whatever it said about the cause is above"},
}

// WithHint returns err, carrying a hint that only the caller could know.
func WithHint(err error, hint string) error { return &hinted{err, hint} }

type hinted struct {
	error
	hint string
}

func (h *hinted) Unwrap() error { return h.error }

// Hint returns one line that says what to try after err, or "".
func Hint(err error) string {
	if h, ok := errors.AsType[*hinted](err); ok {
		return h.hint
	}
	if _, ok := errors.AsType[*find.SeveralError](err); ok {
		return "name one by its title or its address"
	}
	if failed, ok := errors.AsType[*results.Error](err); ok {
		return notSaved(failed)
	}
	if _, ok := errors.AsType[*resume.Error](err); ok && errors.Is(err, session.ErrPortTaken) {
		return "a resumed game needs its old port; end the program that has it"
	}
	if silent, ok := errors.AsType[*session.NoAnswerError](err); ok {
		return noAnswer(silent.Address)
	}
	for _, k := range known {
		if errors.Is(err, k.err) {
			return k.hint
		}
	}
	return ""
}

func noAnswer(from netip.AddrPort) string {
	if from.Addr().IsLoopback() {
		return `no game on this machine has that port; "maze list" shows those there are`
	}
	return fmt.Sprintf(`a firewall on that machine may block UDP; run "maze doctor %s"`, label.Address(from))
}

func notSaved(failed *results.Error) string {
	switch {
	case errors.Is(failed, results.ErrFull):
		return "delete some files, or choose a place on another disk, such as a memory stick"
	case failed.MayBeOpen():
		return fmt.Sprintf("close %s if a spreadsheet has it open, or choose another place", failed.Path)
	}
	return "choose another name or another place"
}
