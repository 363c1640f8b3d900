// Package text makes text from outside (names, titles, a program's output)
// safe to show in a terminal, a DNS record, a log or a spreadsheet.
package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// maxCluster bounds one user-perceived character, in bytes. The longest emoji
// takes 35; more is a tower of accents that would spill over other rows.
const maxCluster = 40

// Clean returns s as one line of visible text, at most limit bytes long and
// cut between characters. Control, bidi and invisible characters and invalid
// UTF-8 are dropped, and each run of white space becomes one space.
func Clean(s string, limit int) string {
	if len(s) <= limit && plain(s) {
		return s
	}
	if most := 16*limit + 256; len(s) > most {
		s = s[:most] // keeps the cost in proportion to the result
	}
	s = strings.Map(printable, s)
	// Cutting can join two characters into a third, so repeat until stable.
	for {
		next := visible(norm.NFC.String(strings.Join(strings.Fields(s), " ")), limit)
		if next == s {
			return s
		}
		s = next
	}
}

// plain reports that s is words of printable ASCII, one space apart, as most
// names are. A peer cleans every name in the game each time that it connects.
func plain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ') {
			return false
		}
	}
	return true
}

const (
	zeroWidthJoiner = '\u200d' // holds emoji together
	// Unicode counts these two as symbols, but they are drawn as nothing.
	blankBraille = '\u2800'
	nullNotehead = '\U0001d159'
)

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == blankBraille, r == nullNotehead:
		return ' '
	case r == zeroWidthJoiner:
		return r
	case r == unicode.ReplacementChar, !unicode.IsGraphic(r), unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
		return -1
	}
	return r
}

// visible keeps the characters of s that take up room, while they fit limit.
func visible(s string, limit int) string {
	var kept strings.Builder
	for state := -1; s != ""; {
		var cluster string
		var width int
		cluster, s, width, state = uniseg.FirstGraphemeClusterInString(s, state)
		if cluster[0] == ' ' {
			cluster = " " // an accent has nothing to stand on here
		}
		if width == 0 || len(cluster) > maxCluster {
			continue
		}
		if kept.Len()+len(cluster) > limit {
			break
		}
		kept.WriteString(cluster)
	}
	return kept.String()
}
