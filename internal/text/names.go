package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	goaway "github.com/TwiN/go-away"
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

var (
	rudeWithinWord  = goaway.NewProfanityDetector().WithSanitizeSpaces(false)
	rudeAcrossWords = goaway.NewProfanityDetector()
)

// Suspect reports whether name may be rude in English, however it is disguised by
// digits, spaces or look-alikes. Some real names are suspect too, so let a person decide.
func Suspect(name string) bool {
	var latin strings.Builder
	for _, r := range seen(name) {
		if r < utf8.RuneSelf {
			latin.WriteRune(r) // UTS #39 would turn an m into rn
		} else {
			latin.WriteString(confusables.Skeleton(string(r)))
		}
	}
	name = latin.String()
	return rudeWithinWord.IsProfane(name) || spelledOut(name) && rudeAcrossWords.IsProfane(name)
}

// spelledOut reports whether name is broken into pieces too short to be words. Other
// names are not read across their spaces, which would make Ana Lopez rude.
func spelledOut(name string) bool {
	pieces := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	short := 0
	for _, piece := range pieces {
		if len(piece) <= 2 {
			short++
		}
	}
	return short >= 2 || short == 1 && len(strings.Join(pieces, "")) <= 5
}
