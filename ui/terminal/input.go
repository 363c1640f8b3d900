package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"maze/ui/terminal/keys"
)

// listen reads events until the screen is finished. It never waits on anything
// else, because Fini hangs while events are unread.
func (t *Terminal) listen() {
	for {
		switch event := t.screen.PollEvent().(type) {
		case nil:
			return
		case *tcell.EventError:
			t.lost.raise()
		case *tcell.EventResize:
			t.repaint.raise()
			t.resized.raise()
		case *tcell.EventKey:
			t.press(translate(event))
		}
	}
}

func (t *Terminal) press(key keys.Key) {
	switch key {
	case 0:
	case keys.Redraw:
		t.repaint.raise()
	case keys.Suspend:
		if canStop {
			t.suspend.raise()
		}
	default:
		select {
		case t.keys <- key:
		default:
		}
	}
}

var named = map[tcell.Key]keys.Key{
	tcell.KeyUp: keys.Up, tcell.KeyDown: keys.Down, tcell.KeyLeft: keys.Left, tcell.KeyRight: keys.Right,
	tcell.KeyEnter: keys.Enter, tcell.KeyCtrlJ: keys.Enter, tcell.KeyEscape: keys.Escape,
	tcell.KeyBackspace: keys.Backspace, tcell.KeyDelete: keys.Delete, tcell.KeyTab: keys.Tab, tcell.KeyF1: '?',
}

var withControl = map[keys.Key]keys.Key{'c': keys.Interrupt, 'z': keys.Suspend, 'l': keys.Redraw, 'u': keys.EraseLine}

// translate returns the key of an event, or 0 for one that means nothing here.
func translate(event *tcell.EventKey) keys.Key {
	if key, ok := named[event.Key()]; ok {
		return key
	}
	typed := keys.Key(event.Rune())
	switch {
	case event.Modifiers()&tcell.ModCtrl != 0:
		return withControl[typed.Command()]
	case event.Key() != tcell.KeyRune, event.Modifiers()&(tcell.ModAlt|tcell.ModMeta) != 0:
		return 0
	}
	return typed
}

// An altFilter keeps Alt from jamming the keyboard. Alt with "]", "X", "^" or
// "_" sends the bytes that open a control string, and tcell then swallows every
// key until a BEL ends that string. The game asks for no such strings, so the
// filter ends each at once. Where the ESC was a key of its own, the BEL arrives
// as Ctrl-G, which means nothing.
type altFilter struct {
	tcell.Tty
	escaped bool // the last byte was ESC
}

func (f *altFilter) Read(p []byte) (int, error) {
	const esc, bel = 0x1b, 0x07
	raw := make([]byte, len(p)/2) // leaves room for a BEL after every byte
	n, err := f.Tty.Read(raw)
	out := p[:0]
	for _, b := range raw[:n] {
		out = append(out, b)
		if f.escaped && strings.IndexByte("]X^_", b) >= 0 {
			out = append(out, bel)
		}
		f.escaped = b == esc
	}
	return len(out), err
}
