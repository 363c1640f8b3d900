package keys

import (
	"testing"

	"maze/maps"
)

func TestTheSamePhysicalKeysSteerOnEveryLayout(t *testing.T) {
	want := []maps.Direction{maps.Up, maps.Left, maps.Down, maps.Right}
	for _, layout := range [][]Key{
		[]Key("wasd"), []Key("WASD"), []Key("zqsd"), []Key("ZQSD"), []Key("цфыв"), []Key("ЦФЫВ"), []Key("цфів"), {Up, Left, Down, Right},
	} {
		for i, key := range layout {
			if got := key.Direction(); got != want[i] {
				t.Errorf("%q points %v, want %v", rune(key), got, want[i])
			}
		}
	}
}

func TestCommandsIgnoreCaseAndAlphabet(t *testing.T) {
	for key, want := range map[Key]Key{'P': 'p', 'з': 'p', 'Ч': 'x', 'т': 'n', 'ь': 'm', '?': '?', Enter: Enter} {
		if got := key.Command(); got != want {
			t.Errorf("%q is command %q, want %q", rune(key), rune(got), rune(want))
		}
	}
}

func TestEdit(t *testing.T) {
	for _, c := range []struct {
		line string
		key  Key
		want string
	}{
		{"Zo", 'ë', "Zoë"},
		{"a🇳🇿", Backspace, "a"},
		{"", Backspace, ""},
		{"ann", EraseLine, ""},
		{"ann", Left, "ann"},
		{"ann", '\u202e', "ann"},
		{"1234567", 'ë', "1234567"},
	} {
		if got := c.key.Edit(c.line, 8); got != c.want {
			t.Errorf("%q and key %d give %q, want %q", c.line, c.key, got, c.want)
		}
	}
}
