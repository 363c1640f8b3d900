package text

import "testing"

func TestNamesThatLookAlikeShareASkeleton(t *testing.T) {
	for name, pair := range map[string][2]string{
		"case":               {"Sam", "SAM"},
		"case of an I":       {"Ian", "ian"},
		"l for I":            {"Ian", "lan"},
		"case with accents":  {"Łucja Żak", "łUCJA żAK"},
		"case in Cyrillic":   {"Вера", "вЕРА"},
		"case in Greek":      {"Νίκος", "ΝΊΚΟΣ"},
		"variation selector": {"Sam", "Sam\ufe0f"},
		"blank Braille":      {"Sam", "\u2800Sam\u2800"},
		"zero width":         {"Sam", "S\u200ba\u200dm\u00ad\u034f"},
		"Hangul filler":      {"Sam", "Sam\u3164"},
		"Cyrillic a":         {"Sam", "S\u0430m"},
		"Greek nu":           {"Eva", "E\u03bda"},
		"all Cyrillic":       {"ABE", "\u0410\u0412\u0415"},
		"full width":         {"Sam", "Ｓａｍ"},
		"bold":               {"Sam", "𝐒𝐚𝐦"},
		"decomposed":         {"Zoë", "Zoe\u0308"},
	} {
		if a, b := Skeleton(pair[0]), Skeleton(pair[1]); a != b {
			t.Errorf("%s: %+q has the skeleton %+q, and %+q has %+q", name, pair[0], a, pair[1], b)
		}
	}
}

func TestDifferentNamesHaveDifferentSkeletons(t *testing.T) {
	owners := map[string]string{"": "a blank name"}
	for _, name := range []string{
		"Lucja", "Łucja", "Zak", "Żak", "Źak", "Bak", "Bąk", "Jose", "José", "Soren", "Søren", "Ivan", "Inan",
		"Sam", "Sam 2", "Sam 3", "Вера", "Вена", "王芳", "王方", "かな", "がな", "🦊", "🐼",
	} {
		if other, taken := owners[Skeleton(name)]; taken {
			t.Errorf("%s has the skeleton of %s", name, other)
		}
		owners[Skeleton(name)] = name
	}
}

func TestBlankNameHasNoSkeleton(t *testing.T) {
	for _, name := range []string{"", " ", "\u2800", "\u2800 \u2800", "\ufe0f", "\u200d", "\u3164", "\u0301", "\U0001d159"} {
		if got := Skeleton(name); got != "" {
			t.Errorf("Skeleton(%+q) = %+q", name, got)
		}
	}
}
