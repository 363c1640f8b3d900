package phrase

import (
	"cmp"
	"errors"
	"net/netip"
	"runtime"

	"maze/internal/contest/program"
	"maze/internal/find"
	"maze/internal/gradebook/results"
	"maze/internal/message"
	"maze/internal/store/resume"
	"maze/session"
	"maze/session/label"
	"maze/ui/words"
)

// Python is the command that runs Python here. On Windows, python3 opens the Store.
var Python = cmp.Or(map[string]string{"windows": "py"}[runtime.GOOS], "python3")

// known holds the errors whose way out is always the same.
var known = []struct {
	err  error
	hint message.Text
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
	{program.ErrCrash, "whatever it said about the cause is above"},
}

// WithHint returns err, carrying a hint that only the caller could know.
func WithHint(err error, hint message.Text, args ...any) error {
	return &hinted{err, message.New(hint, args...)}
}

type hinted struct {
	error
	hint *message.Message
}

func (h *hinted) Unwrap() error { return h.error }

// Hint returns one line that says what to try after err, or "".
func Hint(l words.Language, err error) string {
	if h, ok := errors.AsType[*hinted](err); ok {
		return l.Error(h.hint)
	}
	if _, ok := errors.AsType[*find.SeveralError](err); ok {
		return l.T("name one by its title or its address")
	}
	if failed, ok := errors.AsType[*results.Error](err); ok {
		return notSaved(l, failed)
	}
	if _, ok := errors.AsType[*resume.Error](err); ok && errors.Is(err, session.ErrPortTaken) {
		return l.T("a resumed game needs its old port; end the program that has it")
	}
	if silent, ok := errors.AsType[*session.NoAnswerError](err); ok {
		return noAnswer(l, silent.Address)
	}
	if errors.Is(err, program.ErrStart) {
		return l.T(`name the language first, as in "maze bot -- %s mybot.py", or give an executable file's path, as in ./mybot`, Python)
	}
	for _, k := range known {
		if errors.Is(err, k.err) {
			return l.T(k.hint)
		}
	}
	return ""
}

func noAnswer(l words.Language, from netip.AddrPort) string {
	if from.Addr().IsLoopback() {
		return l.T(`no game on this machine has that port; "maze list" shows those there are`)
	}
	return l.T(`a firewall on that machine may block UDP; run "maze doctor %s"`, label.Address(from))
}

func notSaved(l words.Language, failed *results.Error) string {
	switch {
	case errors.Is(failed, results.ErrFull):
		return l.T("delete some files, or choose a place on another disk, such as a memory stick")
	case failed.MayBeOpen():
		return l.T("close %s if a spreadsheet has it open, or choose another place", failed.Path)
	}
	return l.T("choose another name or another place")
}
