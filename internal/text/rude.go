package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Suspect reports whether name may be rude in one of the game's languages, however it is
// disguised by digits, spaces or look-alikes. A few real names are suspect too, so let a person decide.
func Suspect(name string) bool {
	name = seen(name)
	var tried []string
	for _, typed := range []string{name, splitAtCapitals(name)} {
		for _, spelling := range spellings(typed) {
			if !slices.Contains(tried, spelling) && isRude(spelling) {
				return true
			}
			tried = append(tried, spelling)
		}
	}
	return false
}

var (
	leet       = strings.NewReplacer("4", "a", "@", "a", "8", "b", "3", "e", "€", "e", "1", "i", "!", "i", "0", "o", "5", "s", "$", "s", "7", "t", "*", "u")
	toCyrillic = strings.NewReplacer("a", "а", "c", "с", "e", "е", "i", "і", "k", "к", "o", "о", "p", "р", "x", "х", "y", "у", "3", "з", "6", "б", "0", "о")
)

// spellings returns what a name may stand for, as simplify leaves it.
func spellings(name string) []string {
	simple := simplify(name)
	all := []string{simple, simplify(toLatin(name))}
	if strings.ContainsFunc(simple, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		all = append(all, toCyrillic.Replace(simple))
	}
	var asI, asL []string
	for word := range strings.FieldsSeq(all[1]) {
		if strings.ContainsFunc(word, unicode.IsLetter) || strings.ContainsAny(word, "@$") { // a number is just that
			stem := strings.TrimRight(word, "0123456789!")
			asI, asL = append(asI, word), append(asL, strings.ReplaceAll(stem, "1", "l"))
		}
	}
	all = append(all, leet.Replace(strings.Join(asI, " ")), leet.Replace(strings.Join(asL, " ")))
	for _, spelling := range slices.Compact(slices.Clone(all)) {
		all = append(all, shortenRuns(spelling, 1), shortenRuns(spelling, 2))
	}
	return all
}

func isRude(name string) bool {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	if joined := strings.Join(words, ""); isSpelledOut(words) && (weigh(joined) >= maybeRude || isRudeWord(joined)) {
		return true
	}
	return weigh(strings.Join(words, " ")) >= maybeRude || slices.ContainsFunc(words, isRudeWord)
}

func isRudeWord(word string) bool {
	return weigh(word) == rude || slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(word, stem) })
}

// weigh returns the greatest weight among the listed words that s is wholly made of, or 0 if it is not.
func weigh(s string) weight {
	const longest = 24 // listed word, in bytes
	upTo := make([]weight, len(s)+1)
	upTo[0] = filler
	for start := range len(s) {
		if upTo[start] == 0 {
			continue
		}
		// An English plural is as rude. Others are often names, such as Porras.
		if s[start] == ' ' || s[start:] == "s" && upTo[start] == rude && s[start-1] != 'a' {
			upTo[start+1] = max(upTo[start+1], upTo[start])
		}
		for end := start + 1; end <= min(len(s), start+longest); end++ {
			if w := weights[s[start:end]]; w > 0 {
				upTo[end] = max(upTo[end], upTo[start], w)
			}
		}
	}
	return upTo[len(s)]
}

// isSpelledOut reports whether a name is broken into pieces too short to be words. Other
// names are not read across their spaces, which would make Ana Lopez rude.
func isSpelledOut(pieces []string) bool {
	letters := 0
	for _, piece := range pieces {
		if utf8.RuneCountInString(piece) == 1 {
			letters++
		}
	}
	joined := strings.Join(pieces, "")
	return letters > 2 || letters == len(pieces) || slices.Contains(stems, joined) || len(pieces) > 1 && weights[joined] == rude && !slices.Contains(splitNames, joined)
}

// splitNames are real when they are written in two, as Ana L and Wan K.
var splitNames = []string{"anal", "anus", "wank", "shabi", "manko", "chinko", "chinga", "suka", "puta", "puto", "nazi", "rape", "hure", "unko"}

// simplify returns s in lower case, with no accents on Latin letters, and with hiragana for katakana.
func simplify(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f':
			return -1
		case r >= 'ァ' && r <= 'ヶ':
			return r - 'ァ' + 'ぁ'
		case r == 'ł':
			return 'l'
		}
		return r
	}, norm.NFD.String(strings.ToLower(s)))
	return strings.ReplaceAll(norm.NFC.String(s), "ß", "ss")
}

// toLatin replaces the look-alikes of Latin letters, in a name that has real ones too.
func toLatin(name string) string {
	if plain(name) || !strings.ContainsFunc(name, isLatin) {
		return name
	}
	var latin strings.Builder
	for _, r := range name {
		if r < utf8.RuneSelf || isLatin(r) {
			latin.WriteRune(r) // UTS #39 would turn an m into rn
		} else {
			latin.WriteString(confusables.Skeleton(string(r)))
		}
	}
	return latin.String()
}

// splitAtCapitals makes words of a name such as AnnTheGreat.
func splitAtCapitals(name string) string {
	var split strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			split.WriteByte(' ')
		}
		split.WriteRune(r)
		last = r
	}
	return split.String()
}

// shortenRuns cuts each run of three or more of a letter down to so many.
func shortenRuns(s string, to int) string {
	var short []rune
	for letters := []rune(s); len(letters) > 0; {
		n := 1
		for n < len(letters) && letters[n] == letters[0] {
			n++
		}
		keep := n
		if n > 2 {
			keep = to
		}
		short, letters = append(short, letters[:keep]...), letters[n:]
	}
	return string(short)
}
