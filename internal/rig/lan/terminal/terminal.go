// Package terminal runs a program in a pseudo-terminal, types at it and reads
// its screen as a person would see it.
package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Keys that are not letters, for Type.
const (
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Enter     = "\r"
	Escape    = "\x1b"
	Tab       = "\t"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	CtrlZ     = "\x1a"
)

// A Terminal is one window with one program in it. Its methods may be called
// from any goroutine.
type Terminal struct {
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}
	status error // set before exited closes

	mu       sync.Mutex
	emulator *vt.Emulator
	written  int64
	drawn    chan struct{} // closed and replaced at each change
	ended    bool          // no more output will come
	stalled  bool
	resumed  *sync.Cond

	workers sync.WaitGroup
}

// Start runs cmd in a new window. Unless cmd.Env changes them, the program is
// told of a 256-colour xterm and a UTF-8 locale, whatever the caller's own are.
func Start(cmd *exec.Cmd, width, height int) (*Terminal, error) {
	cmd.Env = environment(cmd.Env)
	master, err := pty.StartWithSize(cmd, size(width, height))
	if err != nil {
		return nil, fmt.Errorf("start %s in a terminal: %w", cmd, err)
	}
	if master, err = interruptible(master); err != nil {
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	t := &Terminal{
		cmd: cmd, pty: master, exited: make(chan struct{}),
		emulator: vt.NewEmulator(max(width, 1), max(height, 1)), drawn: make(chan struct{}),
	}
	t.resumed = sync.NewCond(&t.mu)
	t.workers.Go(t.display)
	t.workers.Go(t.answer)
	t.workers.Go(func() {
		t.status = cmd.Wait()
		close(t.exited)
	})
	return t, nil
}

// environment replaces what env inherits about the caller's own terminal.
func environment(env []string) []string {
	if env = slices.Clone(env); env == nil {
		env = os.Environ()
	}
	own := []string{"TERM", "COLORTERM", "NO_COLOR", "TMUX", "LINES", "COLUMNS", "LANG", "LC_ALL", "LC_CTYPE"}
	for _, name := range own {
		if i := slices.Index(env, name+"="+os.Getenv(name)); i >= 0 {
			env = slices.Delete(env, i, i+1)
		}
	}
	return append([]string{"TERM=xterm-256color", "LANG=C.UTF-8"}, env...) // later ones win
}

func size(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}

// display feeds the program's output to the emulator.
func (t *Terminal) display() {
	buf := make([]byte, 64<<10)
	for ended := false; !ended; {
		n, err := t.pty.Read(buf)
		ended = err != nil
		t.mu.Lock()
		for t.stalled {
			t.resumed.Wait()
		}
		_, _ = t.emulator.Write(buf[:n]) // fails only once closed
		t.written += int64(n)
		t.ended = ended
		close(t.drawn)
		t.drawn = make(chan struct{})
		t.mu.Unlock()
	}
	if replies, ok := t.emulator.InputPipe().(io.Closer); ok {
		_ = replies.Close() // ends answer; Emulator.Close would race with it
	}
}

// answer passes on the emulator's replies to the program's queries.
func (t *Terminal) answer() {
	_, _ = io.Copy(t.pty, t.emulator)
	_, _ = io.Copy(io.Discard, t.emulator) // the emulator blocks on an unread reply
}

// Type sends keys, all at once.
func (t *Terminal) Type(keys string) error {
	_, err := t.pty.WriteString(keys)
	return err
}

// Resize changes the window's size, down to 0x0.
func (t *Terminal) Resize(width, height int) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(max(width, 1), max(height, 1))
	return pty.Setsize(t.pty, size(width, height))
}

// Stall stops or resumes reading the program's output, like a stuck terminal.
func (t *Terminal) Stall(on bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stalled = on
	t.resumed.Broadcast()
}

// Written returns how many bytes of output have been read.
func (t *Terminal) Written() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.written
}

// Screen returns a copy of what the window shows.
func (t *Terminal) Screen() Screen {
	s, _, _ := t.look()
	return s
}

func (t *Terminal) look() (s Screen, drawn <-chan struct{}, ended bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return capture(t.emulator), t.drawn, t.ended
}

// Await returns as soon as the screen satisfies ok. Its error shows the screen.
func (t *Terminal) Await(limit time.Duration, ok func(Screen) bool) error {
	timeout := time.After(limit)
	for {
		s, drawn, ended := t.look()
		if ok(s) {
			return nil
		}
		if ended {
			return fmt.Errorf("the program ended, showing:\n%s", s)
		}
		select {
		case <-drawn:
		case <-timeout:
			return fmt.Errorf("after %v the screen shows:\n%s", limit, s)
		}
	}
}

// AwaitText returns as soon as the screen shows text.
func (t *Terminal) AwaitText(limit time.Duration, text string) error {
	if err := t.Await(limit, func(s Screen) bool { return strings.Contains(s.String(), text) }); err != nil {
		return fmt.Errorf("no %q: %w", text, err)
	}
	return nil
}

// Process returns the program's process, for signals.
func (t *Terminal) Process() *os.Process { return t.cmd.Process }

// Wait waits for the program to end, and returns what exec.Cmd.Wait does.
func (t *Terminal) Wait(limit time.Duration) error {
	select {
	case <-t.exited:
		_ = t.Await(time.Second, func(Screen) bool { return false }) // for its last output
		return t.status
	case <-time.After(limit):
		return fmt.Errorf("still running after %v, showing:\n%s", limit, t.Screen())
	}
}

// HangUp closes the window, which sends the program SIGHUP.
func (t *Terminal) HangUp() {
	_ = t.pty.Close() // it may be closed already
	t.Stall(false)
}

// Close kills the program if it still runs. It may be called more than once.
func (t *Terminal) Close() {
	_ = t.cmd.Process.Kill() // it may have ended already
	t.HangUp()
	t.workers.Wait()
}
