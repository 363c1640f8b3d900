package terminal

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"go.uber.org/goleak"

	"maze/ui/terminal/canvas"
	"maze/ui/terminal/keys"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A keyboard is a Tty that can only be read.
type keyboard struct {
	tcell.Tty
	input io.Reader
}

func (k keyboard) Read(p []byte) (int, error) { return k.input.Read(p) }

// pressed returns the keys that input means, through the filter and tcell's own parser.
func pressed(t *testing.T, input io.Reader) (got []keys.Key) {
	data, err := io.ReadAll(&altFilter{Tty: keyboard{input: input}})
	if err != nil {
		t.Fatal(err)
	}
	events := make(chan tcell.Event, len(data))
	tcell.NewInputProcessor(events).ScanUTF8(data)
	for len(events) > 0 {
		if key := translate((<-events).(*tcell.EventKey)); key != 0 {
			got = append(got, key)
		}
	}
	return got
}

func TestAltDoesNotJamTheKeyboard(t *testing.T) {
	const input = "\x1b]w\x1bXa\x1b^s\x1b_d\x1bx"
	for _, reader := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		if got := pressed(t, reader); !slices.Equal(got, []keys.Key("wasd")) {
			t.Errorf("keys = %q", got)
		}
	}
}

func TestKeysInEveryEncoding(t *testing.T) {
	for input, want := range map[string]keys.Key{
		"\x1b[A": keys.Up, "\x1bOD": keys.Left, "\r": keys.Enter, "\n": keys.Enter, "\x7f": keys.Backspace, "\x1b[3~": keys.Delete,
		"\x03": keys.Interrupt, "\x1b[99;5u": keys.Interrupt, "\x1b[1089;5u": keys.Interrupt, "\x1b[27;5;99~": keys.Interrupt,
		"\x1a": keys.Suspend, "\x1b[27u": keys.Escape, "\x1b[27;2;87~": 'W', "ц": 'ц',
	} {
		if got := pressed(t, strings.NewReader(input)); !slices.Equal(got, []keys.Key{want}) {
			t.Errorf("%q gives %d, want %d", input, got, want)
		}
	}
}

func TestWindowsKeyCountsOnceWhenPressedAndReleased(t *testing.T) {
	const rightAlt, leftControl, shift, numLock = 0x01, 0x08, 0x10, 0x20
	for want, press := range map[keys.Key]record{
		'p':            {key: 'P', scan: 25, char: 'p', modifiers: numLock},
		'ц':            {key: 'W', scan: 17, char: 'ц'},
		'?':            {key: 0xbf, scan: 53, char: '?', modifiers: shift},
		'@':            {key: 'Q', scan: 16, char: '@', modifiers: rightAlt | leftControl},
		' ':            {key: ' ', scan: 57, char: ' '},
		'7':            {char: '7'}, // pasted
		keys.Up:        {key: 0x26, scan: 72},
		keys.Enter:     {key: '\r', scan: 28, char: '\r'},
		keys.Escape:    {key: 0x1b, scan: 1, char: 0x1b},
		keys.Backspace: {key: '\b', scan: 14, char: '\b'},
		keys.Interrupt: {key: 'C', scan: 46, char: 3, modifiers: leftControl},
	} {
		press.kind, press.repeats = keyRecord, 1
		release := press
		press.down = 1

		got := pressed(t, strings.NewReader(press.sequence()+release.sequence()))

		if !slices.Equal(got, []keys.Key{want}) {
			t.Errorf("%+v gives %d, want %d", press, got, want)
		}
	}
}

func TestRecordIsAsLargeAsWindowsWrites(t *testing.T) {
	if size := unsafe.Sizeof(record{}); size != 20 {
		t.Errorf("a record has %d bytes, and an INPUT_RECORD 20", size)
	}
}

func TestNumberPadIsLeftTypingDigits(t *testing.T) {
	info, err := describe("xterm-256color")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(info.EnterKeypad, "\x1b=") {
		t.Errorf("%q asks for application mode", info.EnterKeypad)
	}
}

func TestOnlyStaleIsRed(t *testing.T) {
	for _, colours := range []int{8, 16, 256, 1 << 24} {
		for hue := range canvas.Hue(canvas.Hues) {
			for _, style := range []canvas.Style{hue.Plain(), hue.Filled()} {
				text, fill, _ := palette{colours: colours}.style(style).Decompose()

				red := slices.Contains([]tcell.Color{text, fill}, tcell.ColorMaroon)

				if red != (hue == canvas.Stale) {
					t.Errorf("with %d colours, %+v is red: %v", colours, style, red)
				}
			}
		}
	}
}

// A countingScreen counts the work that it is given.
type countingScreen struct {
	tcell.Screen
	puts, shows int
}

func (s *countingScreen) Clear() {}
func (s *countingScreen) Sync()  {}
func (s *countingScreen) Show()  { s.shows++ }

func (s *countingScreen) Put(int, int, string, tcell.Style) (string, int) {
	s.puts++
	return "", 1
}

func TestOnlyChangedCellsArePainted(t *testing.T) {
	screen := &countingScreen{}
	p := painter{screen: screen}
	var frame canvas.Canvas
	frame.Reset(80, 24)
	frame.Area().Fill("█", canvas.Wall.Plain())
	p.paint(&frame)
	*screen = countingScreen{}

	frame.Area().Put(3, 4, "@", canvas.Self.Filled())
	p.paint(&frame)
	p.paint(&frame)

	if screen.puts != 1 || screen.shows != 1 {
		t.Errorf("%d cells put and %d frames shown, want 1 and 1", screen.puts, screen.shows)
	}
}
