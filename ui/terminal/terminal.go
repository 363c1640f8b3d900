// Package terminal shows canvases and reads keys, through tcell.
//
// One goroutine owns the tcell screen, because Show spins for ever after Fini or
// Suspend. No method waits for that goroutine without a deadline, so a terminal
// that stops reading holds up nothing but its own picture.
package terminal

import (
	"os"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	_ "github.com/gdamore/tcell/v2/encoding" // Latin-1 and the other legacy locales
	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/term"

	"maze/internal/message"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

// ErrNone is Open's error where the program has no terminal.
var ErrNone = message.Errorf("no terminal")

// LegacyConsole is the way out where a window on Windows cannot draw the game.
const LegacyConsole message.Text = `turn off "Use legacy console" in the window's properties: %w`

// closeLimit is how long Close waits for a terminal that is not reading.
const closeLimit = time.Second

// A Terminal is the program's terminal, in raw mode on the alternate screen.
type Terminal struct {
	tty        tcell.Tty
	screen     tcell.Screen
	console    *console
	ascii      bool
	monochrome bool

	keys    chan keys.Key // when full, further keys are dropped
	resized flag
	lost    flag

	mu     sync.Mutex
	newest canvas.Canvas // replaces a frame that is not yet painted

	frame, repaint, suspend flag // requests to the owner
	closing                 chan struct{}
	workers                 sync.WaitGroup
}

// A flag says that something has happened at least once since it was last read.
type flag chan struct{}

func newFlag() flag { return make(flag, 1) }

func (f flag) raise() {
	select {
	case f <- struct{}{}:
	default:
	}
}

// Open takes over the terminal. The caller must Close it.
func Open() (*Terminal, error) {
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNone
	}
	device, err := openDevice()
	if err != nil {
		return nil, message.Errorf("%w: %w", ErrNone, err)
	}
	console, err := openConsole()
	if err != nil {
		return nil, message.Errorf("%w: %w", ErrNone, err)
	}
	tty := &altFilter{Tty: device}
	screen, err := start(tty, console)
	if err != nil {
		console.close()
		return nil, message.Errorf("cannot draw on this terminal: %w", err)
	}
	t := &Terminal{
		tty: tty, screen: screen, console: console,
		ascii:      !strings.HasPrefix(strings.ToUpper(screen.CharacterSet()), "UTF"),
		monochrome: screen.Colors() < 8,
		keys:       make(chan keys.Key, 4096),
		resized:    newFlag(), lost: newFlag(),
		frame: newFlag(), repaint: newFlag(), suspend: newFlag(),
		closing: make(chan struct{}),
	}
	t.workers.Go(t.drawLoop)
	t.workers.Go(t.listen)
	return t, nil
}

func start(tty tcell.Tty, console *console) (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	info, err := describe(os.Getenv("TERM"))
	if err != nil {
		return nil, err
	}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, info)
	if err != nil {
		return nil, err
	}
	console.guard(info)
	return screen, screen.Init()
}

// describe looks a terminal up. One that is unknown, or that claims it cannot
// move its cursor, is nearly always an xterm in disguise.
func describe(name string) (*terminfo.Terminfo, error) {
	found, err := tcell.LookupTerminfo(name)
	if err != nil || found.SetCursor == "" {
		if found, err = tcell.LookupTerminfo("xterm-256color"); err != nil {
			return nil, err
		}
	}
	// Every change of style would also leave the line-drawing character set,
	// which tcell never stays in. That is a tenth of a busy game's output.
	info := *found
	info.AttrOff = strings.Replace(info.AttrOff, info.ExitAcs, "", 1)
	// In its application mode a number pad sends sequences that tcell drops.
	const applicationKeypad = "\x1b="
	info.EnterKeypad = strings.Replace(info.EnterKeypad, applicationKeypad, "", 1)
	return &info, nil
}

// Keys delivers each key press.
func (t *Terminal) Keys() <-chan keys.Key { return t.keys }

// Resized gets a value when the window's size may have changed.
func (t *Terminal) Resized() <-chan struct{} { return t.resized }

// Lost gets a value when the terminal has gone, as when its window is closed.
func (t *Terminal) Lost() <-chan struct{} { return t.lost }

// Clear makes c a blank frame that fits the window.
func (t *Terminal) Clear(c *canvas.Canvas) {
	size, _ := t.tty.WindowSize() // a terminal that has gone has no size
	c.Reset(size.Width, size.Height)
	c.ASCII, c.Monochrome = t.ascii, t.monochrome
}

// Show has a copy of c painted as soon as the terminal takes it.
func (t *Terminal) Show(c *canvas.Canvas) {
	t.mu.Lock()
	t.newest.CopyFrom(c)
	t.mu.Unlock()
	t.frame.raise()
}

// Close restores the terminal. If that is not reading, Close gives up on the
// picture after closeLimit, and restores only echo and line editing.
func (t *Terminal) Close() {
	close(t.closing)
	done := make(chan struct{})
	go func() {
		t.workers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(closeLimit):
		t.console.restore()
	}
	t.console.close()
}

// drawLoop is the only goroutine that draws on, suspends or finishes the screen.
func (t *Terminal) drawLoop() {
	defer t.screen.Fini()
	p := newPainter(t.screen, t.ascii)
	var frame canvas.Canvas
	for {
		select {
		case <-t.closing:
			return
		case <-t.frame:
		case <-t.repaint:
			p.forget()
		case <-t.suspend:
			if !t.sleep(t.console.stop) {
				return
			}
			p.forget()
		case <-t.console.continued: // stopped from outside, and a shell may have had the terminal
			if !t.sleep(func() {}) {
				return
			}
			p.forget()
		}
		t.mu.Lock()
		frame.CopyFrom(&t.newest)
		t.mu.Unlock()
		p.paint(&frame)
	}
}

// sleep hands the terminal back, calls stop, and takes the terminal again once
// the program is in the foreground. It reports whether it did.
func (t *Terminal) sleep(stop func()) bool {
	_ = t.screen.Suspend() // never fails
	stop()
	for !t.console.foreground() {
		select {
		case <-t.closing:
			return false
		case <-time.After(100 * time.Millisecond):
		}
	}
	if err := t.screen.Resume(); err != nil {
		t.lost.raise()
		return false
	}
	t.resized.raise()
	return true
}
