package canvas

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Line is spans, side by side.
type Line []Span

// Width returns the columns that l takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// characters yields each character of s, as a reader would count them, with its
// width. It skips controls and whatever else takes no room, so that no text
// from outside can steer a terminal.
func characters(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for s != "" {
			char, width := s[:1], 1
			if s[0] < ' ' || s[0] > '~' || len(s) > 1 && s[1] >= utf8.RuneSelf {
				char, _, width, _ = uniseg.FirstGraphemeClusterInString(s, -1)
				if !utf8.ValidString(char) || strings.ContainsFunc(char, steers) {
					width = 0
				}
			}
			s = s[len(char):]
			if width > 0 && !yield(char, width) {
				return
			}
		}
	}
}

func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// Width returns the columns that s takes.
func Width(s string) int {
	total := 0
	for _, width := range characters(s) {
		total += width
	}
	return total
}

// Cut shortens s to at most width columns, with an ellipsis where it does.
func Cut(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	if width < 1 {
		return ""
	}
	head, _ := split(s, width-1)
	return head + "…"
}

// Tail shortens s to its last width columns, with an ellipsis where it does.
func Tail(s string, width int) string {
	excess := Width(s) - width
	if excess <= 0 {
		return s
	}
	var tail strings.Builder
	for char, w := range characters(s) {
		if excess < 0 {
			tail.WriteString(char)
		}
		excess -= w
	}
	return Cut("…"+tail.String(), width)
}

// Pad returns s, cut or filled with spaces to exactly width columns.
func Pad(s string, width int) string {
	s = Cut(s, width)
	return s + strings.Repeat(" ", max(0, width-Width(s)))
}

// PadLeft is Pad with the spaces in front.
func PadLeft(s string, width int) string {
	s = Cut(s, width)
	return strings.Repeat(" ", max(0, width-Width(s))) + s
}

// Wrap breaks s into lines of at most width columns, between words where it can.
func Wrap(s string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(s) {
		gap := " "
		for _, piece := range pieces(word) {
			if n := len(lines) - 1; n >= 0 && Width(lines[n]+gap+piece) <= width {
				lines[n], piece = lines[n]+gap+piece, ""
			}
			for gap = ""; piece != ""; {
				var head string
				if head, piece = split(piece, width); head == "" {
					break
				}
				lines = append(lines, head)
			}
		}
	}
	return lines
}

// Break cuts s into lines of at most width columns, in the middle of a word if need be.
func Break(s string, width int) (lines []string) {
	for head, rest := split(s, width); head != ""; head, rest = split(rest, width) {
		lines = append(lines, head)
	}
	return lines
}

// pieces parts a word wherever a line may break beside a wide character, since
// Chinese and Japanese have no spaces.
func pieces(word string) []string {
	if Width(word) <= utf8.RuneCountInString(word) {
		return []string{word}
	}
	var all []string
	for state := -1; word != ""; {
		var piece string
		piece, word, _, state = uniseg.FirstLineSegmentInString(word, state)
		if n := len(all) - 1; n >= 0 && all[n][len(all[n])-1] == '-' {
			all[n] += piece // a flag
		} else {
			all = append(all, piece)
		}
	}
	return all
}

// split returns as much of s as fits width columns, and the rest.
func split(s string, width int) (head, rest string) {
	var parts [2]strings.Builder
	for char, w := range characters(s) {
		if width -= w; width >= 0 {
			parts[0].WriteString(char)
		} else {
			parts[1].WriteString(char)
		}
	}
	return parts[0].String(), parts[1].String()
}
