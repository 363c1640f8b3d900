//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// hostAndGuest has ann and bob in one waiting room.
func hostAndGuest(t *testing.T) (ann, bob *person) {
	t.Helper()
	l := lantest.New(t, 2)
	ann = sit(t, l.Host(1), "ann", "host", "--map", corridor(t))
	ann.sees("Waiting room")
	bob = sit(t, l.Host(2), "bob", "join", "10.77.0.1")
	ann.sees("2 players")
	bob.sees("2 players")
	return ann, bob
}

func TestHostsWindowShrinksToNothingAndComesBack(t *testing.T) {
	t.Parallel()
	ann, bob := hostAndGuest(t)

	lantest.Must(t, ann.Resize(30, 8))
	ann.sees("Window too small")
	lantest.Must(t, ann.Resize(1, 1), ann.Resize(0, 0))
	bob.types("r", "rob", terminal.Enter)
	bob.sees("› rob$")
	lantest.Must(t, ann.Resize(80, 24))

	ann.sees("[[:alpha:]] rob$", "x leave")
	ann.runsTo("a")
}

func TestTerminalThatStopsReadingStallsNobody(t *testing.T) {
	t.Parallel()
	ann, bob := hostAndGuest(t)
	ann.Stall(true)
	for range 100 { // each Ctrl-L repaints some kilobytes, and so fills every buffer
		ann.types("\x0c")
		time.Sleep(10 * time.Millisecond)
	}

	ann.types("p")
	bob.sees(playing)
	bob.catches()
	lantest.Must(t, ann.Process().Signal(syscall.SIGTERM))

	ann.ends()
	bob.sees("1 player")
}

func TestClosedWindowHandsTheGameOver(t *testing.T) {
	t.Parallel()
	ann, bob := hostAndGuest(t)

	ann.HangUp()

	ann.ends()
	bob.sees("1 player", "p start")
}

// underShell hosts a game from a shell with job control, which then runs a
// script. There, "check" says whether the terminal's modes are as they were.
func underShell(t *testing.T, script string) *person {
	t.Helper()
	const start = `before=$(stty -g)
		check() { [ "$(stty -g)" = "$before" ] && echo "modes restored" || stty -a; }
		sh -c 'echo $$ >pid; exec "$@"' - "$@"
	`
	cmd := lantest.New(t, 1).Host(1).Command("sh", "-mc", start+script, "-", binary, "host", "--map", corridor(t))
	p := sitAt(t, cmd, "ann", t.TempDir())
	p.sees("Waiting room")
	return p
}

func (p *person) signals(signal syscall.Signal) {
	p.t.Helper()
	text, err := os.ReadFile(filepath.Join(p.home, "pid"))
	lantest.Must(p.t, err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	lantest.Must(p.t, err)
	lantest.Must(p.t, syscall.Kill(pid, signal))
}

func (p *person) hasTheTerminalBack() {
	p.t.Helper()
	p.sees("modes restored")
	if s := p.Screen(); s.Alternate || s.CursorHidden {
		p.t.Errorf("alternate screen: %v, cursor hidden: %v", s.Alternate, s.CursorHidden)
	}
}

func TestTerminalIsRestoredOnEveryWayOut(t *testing.T) {
	t.Parallel()
	for name, way := range map[string]func(*person){
		"x":       func(p *person) { p.types("x") },
		"Ctrl-C":  func(p *person) { p.types(terminal.CtrlC) },
		"SIGTERM": func(p *person) { p.signals(syscall.SIGTERM) },
		"SIGHUP":  func(p *person) { p.signals(syscall.SIGHUP) },
		// Like a panic in another goroutine, this runs no deferred call.
		"crash": func(p *person) { p.signals(syscall.SIGABRT) },
	} {
		t.Run(name, func(t *testing.T) {
			p := underShell(t, "check")

			way(p)

			p.hasTheTerminalBack()
		})
	}
}

func TestCtrlZAndFg(t *testing.T) {
	t.Parallel()
	p := underShell(t, "check; read line; fg")

	p.types(terminal.CtrlZ)
	p.hasTheTerminalBack()
	p.types(terminal.Enter)

	p.sees("Waiting room", "x leave")
	p.runsTo("a")
	p.runsTo("d")
}

func TestKeysWorkAfterAlt(t *testing.T) {
	t.Parallel()
	p := underShell(t, "")

	p.types("\x1b]", "?")

	p.sees("How to play")
}

func TestAnyTerminalCanPlay(t *testing.T) {
	t.Parallel()
	coloured := func(c terminal.Cell) bool { return c.Fore != nil || c.Back != nil }
	notASCII := func(c terminal.Cell) bool { return len(c.Text) > 1 }
	for env, unwanted := range map[string]func(terminal.Cell) bool{
		"LANG=C":                notASCII,
		"LANG=de_DE.ISO-8859-1": notASCII,
		"LANG=xx_XX.unheard-of": notASCII,
		"NO_COLOR=1":            coloured,
		"TERM=vt100":            coloured,
		"TERM=xterm":            terminal.Cell.Red,
		"TERM=tmux-256color":    terminal.Cell.Red,
		"TERM=unheard-of":       terminal.Cell.Red,
		"HOME=/nonexistent":     terminal.Cell.Red,
	} {
		t.Run(env, func(t *testing.T) {
			t.Parallel()
			cmd := lantest.New(t, 1).Host(1).Command(binary, "host", "--map", corridor(t))
			p := sitAt(t, cmd, "ann", t.TempDir(), "XDG_CONFIG_HOME=", env)

			p.runsTo("a")
			p.types("M")
			p.sees("Referee", "Esc close")

			s := p.Screen()
			undrawable := len(s.Find("?")) > len(s.Find("? help"))
			if undrawable || slices.ContainsFunc(slices.Concat(s.Rows...), unwanted) {
				t.Errorf("this terminal should not get all of:\n%s", s)
			}
		})
	}
}
