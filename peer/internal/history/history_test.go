package history

import (
	"bytes"
	"testing"

	"maze/peer/internal/wire"
)

func TestSinceGivesWhatACopyHasMissed(t *testing.T) {
	h := From(wire.Mark{Reign: 1, Number: 10})
	h.Add(1, []byte("a"))
	h.Add(2, []byte("b"))

	for name, c := range map[string]struct {
		mark wire.Mark
		want string
		ok   bool
	}{
		"at the base":            {wire.Mark{Reign: 1, Number: 10}, "ab", true},
		"behind":                 {wire.Mark{Reign: 1, Number: 11}, "b", true},
		"level":                  {wire.Mark{Reign: 2, Number: 12}, "", true},
		"too old":                {wire.Mark{Reign: 1, Number: 9}, "", false},
		"further with the first": {wire.Mark{Reign: 1, Number: 12}, "", false},
		"ahead":                  {wire.Mark{Reign: 2, Number: 13}, "", false},
	} {
		if missed, ok := h.Since(c.mark); ok != c.ok || string(bytes.Join(missed, nil)) != c.want {
			t.Errorf("%s: got %q, %v", name, missed, ok)
		}
	}
}

func TestTwoCopiesWithNoHistoryDoNotMatch(t *testing.T) {
	var ours, theirs History

	if _, ok := ours.Since(theirs.Last()); ok {
		t.Error("they match")
	}
}

func TestOldUpdatesAreForgotten(t *testing.T) {
	for name, c := range map[string]struct{ count, size int }{"many": {maxUpdates + 1, 1}, "large": {2, maxBytes}} {
		start := wire.Mark{Reign: 1}
		h := From(start)

		for range c.count {
			h.Add(1, make([]byte, c.size))
		}

		_, first := h.Since(start)
		if rest, _ := h.Since(wire.Mark{Reign: 1, Number: 1}); first || len(rest) != c.count-1 {
			t.Errorf("%s: holds the first: %v, and %d more", name, first, len(rest))
		}
	}
}
