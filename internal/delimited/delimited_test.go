package delimited

import (
	"reflect"
	"slices"
	"testing"
)

func TestSeparatorIsFound(t *testing.T) {
	for text, want := range map[string]rune{
		"a,b\nc,d\n":                     ',',
		"a;b\rc;d\r":                     ';',
		"a\tb\r\nc\td":                   '\t',
		"2,2\n1,0;0,0\n0,0;1,0\n":        ';',
		"n,t\nAnn,7b; art\nBo,7b; art\n": ',',
		"a|b\nc|d\n":                     '|',
		"Lee, Ann;1,5\nNg, Zoë;2,5\n":    ';',
		"name,note\nAnn,\"a;b\"\n":       ',',
		"Marks, 7b\n\na;b\nc;d\n":        ';',
		"sep=,\r\na;b,c\nd;e\nf;g\n":     ',',
		"\"Lee, Ann\"\n\"Ng, Zoë\"\n":    None,
		"Ann\nBo\nKing, Jr\nCy\nDi\nEd":  None,
		"":                               None,
	} {
		if got := Separator(text); got != want {
			t.Errorf("%q has the separator %q, want %q", text, got, want)
		}
	}
}

func TestRecordsKnowTheirPlaceInTheText(t *testing.T) {
	got := slices.Collect(Records("a, b\r\n\r\n\"c\nd\",e\rf", ','))

	want := []Record{{[]string{"a", "b"}, 1, 6}, {[]string{"c\nd", "e"}, 3, 16}, {[]string{"f"}, 5, 17}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzRecordsGoForward(f *testing.F) {
	f.Add("sep=;\ra;\"b\n\"\"c\r\n\r,")
	f.Fuzz(func(t *testing.T, text string) {
		var last Record
		for record := range Records(text, Separator(text)) {
			if record.Line <= last.Line || record.End <= last.End || record.End > len(text) {
				t.Fatalf("in %q, %v follows %v", text, record, last)
			}
			last = record
		}
	})
}
