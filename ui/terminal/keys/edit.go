package keys

import (
	"unicode"

	"github.com/rivo/uniseg"
)

// Edit returns line after k has been typed at its end. A character that would
// take it past limit bytes is ignored.
func (k Key) Edit(line string, limit int) string {
	const zeroWidthJoiner = '\u200d' // holds emoji together
	switch {
	case k == EraseLine:
		return ""
	case k == Backspace:
		return withoutLast(line)
	case k > 0 && (unicode.IsGraphic(rune(k)) || k == zeroWidthJoiner):
		if longer := line + string(rune(k)); len(longer) <= limit {
			return longer
		}
	}
	return line
}

// withoutLast drops the last character, as a reader would count them.
func withoutLast(line string) string {
	last := 0
	for chars := uniseg.NewGraphemes(line); chars.Next(); {
		last, _ = chars.Positions()
	}
	return line[:last]
}
