package maps_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"maze/maps"
	"maze/maps/diagnostic"
)

func TestOtherEncodingsAreReadRightOrRefusedWithAHint(t *testing.T) {
	for name, other := range map[string]encoding.Encoding{
		"437": charmap.CodePage437, "850": charmap.CodePage850, "866": charmap.CodePage866, "KOI8": charmap.KOI8R,
		"Mac": charmap.Macintosh, "Shift JIS": japanese.ShiftJIS, "GBK": simplifiedchinese.GBK,
		"unmarked UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-32": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		for styleName, draw := range styles {
			for changeName, change := range changes {
				if strings.HasPrefix(styleName, "tabs") && strings.HasSuffix(changeName, "frame") {
					continue
				}
				plan := newPlan(t, rand.New(rand.NewPCG(uint64(len(styleName)), uint64(len(changeName)))))
				text := strings.Join(change(draw(plan)), "\r\n")
				saved, err := other.NewEncoder().String(text)
				if err != nil || saved == text {
					continue // it cannot hold the drawing, or that is plain ASCII
				}

				m, _, err := maps.Read(strings.NewReader(saved), maps.Options{})

				want := strings.ReplaceAll(strings.Join(plan, "\n"), "S", ".") + "\n"
				if err != nil && !strings.Contains(err.Error(), "save it as UTF-8") || err == nil && m.String() != want {
					t.Errorf("%s, %s, %s: error %v, map\n%v", name, styleName, changeName, err, m)
				}
			}
		}
	}
}

func TestTitleInAnyWindowsCodePageIsPassedOver(t *testing.T) {
	const maze = "#######\n#.....#\n#.###.#\n#.....#\n#######\n"
	for title, page := range map[string]encoding.Encoding{
		"Labyrinthe de Zoë": charmap.Windows1252, "Błędnik żółwia": charmap.Windows1250, "Лабиринт": charmap.Windows1251,
		"Λαβύρινθος 7": charmap.Windows1253, "迷路その一": japanese.ShiftJIS, "我的迷宫": simplifiedchinese.GBK,
	} {
		saved, err := page.NewEncoder().String(title + "\r\n" + maze)
		if err != nil {
			t.Fatal(err)
		}

		m, _ := read(t, saved, maps.Options{})

		wantMap(t, m, maze)
	}
}

func TestUTF8IsKnownHoweverLateItShows(t *testing.T) {
	top := strings.Repeat("#", 60) + "\n" + strings.Repeat("#"+strings.Repeat(".", 58)+"#\n", 20)
	bottom := strings.Repeat(".", 57) + "#\n" + strings.Repeat("#", 60) + "\n"

	m, _ := read(t, top+"#🐭"+bottom, maps.Options{})

	wantMap(t, m, top+"#."+bottom)
}

func TestRefusalsAndWarningsAreValues(t *testing.T) {
	_, _, err := maps.Read(strings.NewReader("type octile\nheight 2\nwidth 3\nmap\n...\n..\n"), maps.Options{})
	_, report := read(t, "########\n#...#..#\n########\n", maps.Options{})

	if m, ok := errors.AsType[*diagnostic.Message](err); !ok || m.Kind != diagnostic.WrongRowLength || m.Line != 6 || m.Declared != 3 || m.Count != 2 {
		t.Errorf("the error is %#v", err)
	}
	if g := report.Guesses; len(g) != 1 || g[0].Kind != diagnostic.SealedCells || g[0].Count != 2 {
		t.Errorf("the guesses are %#v", g)
	}
}

func TestEveryKindHasItsWords(t *testing.T) {
	for kind := diagnostic.Empty; kind <= diagnostic.SealedCells; kind++ {
		if text := (&diagnostic.Message{Kind: kind}).Error(); text == "" || strings.Contains(text, "{") {
			t.Errorf("kind %d is %q", kind, text)
		}
	}
}
