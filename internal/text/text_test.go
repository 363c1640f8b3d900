package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestClean(t *testing.T) {
	for name, c := range map[string]struct{ in, want string }{
		"escape":       {"a\x1b[31mb", "a[31mb"},
		"C1 control":   {"a\u009bb", "ab"},
		"bidi":         {"a\u202eb\u2066", "ab"},
		"white space":  {" a\t\r\n\u00a0b ", "a b"},
		"ASCII spaces": {"a  b ", "a b"},
		"invalid":      {"a\xffb", "ab"},
		"filler":       {"\u3164", ""},
		"composed":     {"Zoe\u0308", "Zoë"},
		"joined emoji": {"👩\u200d🚀", "👩\u200d🚀"},
		"cut whole":    {"王王王王王王", "王王王王王"},
		"accent tower": {"x" + strings.Repeat("\u0300", 25) + "y", "y"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := Clean(c.in, 16); got != c.want {
				t.Errorf("Clean(%q) = %q, want %q", c.in, got, c.want)
			}
		})
	}
}

func FuzzClean(f *testing.F) {
	f.Add("a\x1b \u0301\u202e👩\u200d🚀 \xff")
	f.Fuzz(func(t *testing.T, in string) {
		got := Clean(in, 24)
		unsafe := strings.ContainsFunc(got, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
		if unsafe || len(got) > 24 || !utf8.ValidString(got) || Clean(got, 24) != got {
			t.Errorf("Clean(%q) = %q", in, got)
		}
	})
}
