package text

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Skeleton returns a key that is equal for names that look alike, and empty for a
// blank one. It ignores letter case, invisible characters and the look-alikes of
// Unicode's UTS #39, such as a Cyrillic а for a Latin one. Accents still tell names
// apart. The key is for comparing: do not show or store it.
func Skeleton(name string) string {
	name = seen(name)
	if !strings.ContainsFunc(name, isLatin) {
		// The two cases of a letter can resemble different things: Ν an N, but ν a v.
		// Among Latin letters its shape counts, and in its own script the letter does.
		name = strings.ToUpper(name)
	}
	// A capital I resembles an l, and is also an i, so the three share a key.
	return strings.ReplaceAll(confusables.Skeleton(strings.ToLower(confusables.Skeleton(name))), "i", "l")
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// seen returns name without what cannot be seen, and with plain letters for styled ones.
func seen(name string) string {
	if plain(name) {
		return name
	}
	name = strings.Map(func(r rune) rune {
		if r == zeroWidthJoiner || unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
	return Clean(name, len(name))
}
