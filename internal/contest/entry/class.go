package entry

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"maze/internal/gradebook/classlist"
	"maze/internal/text"
	"maze/session/view"
)

// A spelling is a name's words, without capitals, accents or punctuation.
type spelling []string

func spellingOf(name string) spelling {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return r
	}, norm.NFD.String(strings.ToLower(name)))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (s spelling) joined() string { return strings.Join(s, "") }

func (s spelling) holds(words ...string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(s, w) })
}

// clues tell that a program is a pupil's, the surest first.
var clues = []func(work, name spelling, id string) bool{
	func(work, name spelling, id string) bool {
		return work.joined() == name.joined() || work.joined() == id
	},
	func(work, name spelling, _ string) bool { // abarankem
		for i := range name {
			if work.joined() == name[i:].joined()+name[:i].joined() {
				return true
			}
		}
		return false
	},
	func(work, name spelling, id string) bool { return work.holds(name...) || len(id) > 3 && work.holds(id) }, // bot - Nkem Abara
	func(work, name spelling, _ string) bool { // nabara, nkema
		first, last := []rune(name[0]), []rune(name[len(name)-1])
		return len(name) > 1 && (work.joined() == string(first[:1])+string(last) || work.joined() == string(first)+string(last[:1]))
	},
	func(work, name spelling, _ string) bool { return name.holds(work...) }, // nkem
	func(work, name spelling, _ string) bool { // nkem_chaser, but not Nkem Jones
		rest := slices.DeleteFunc(slices.Clone(work), func(w string) bool { return slices.Contains(programWords, w) })
		return name.holds(rest...)
	},
}

var programWords = spelling{"bot", "main", "maze", "chaser", "walker", "greedy", "runner", "levels", "program", "code", "my", "final"}

// NameAfter gives each program the name of the pupil whose it is. It never guesses: a
// program that could be two pupils', or that is one of two, keeps its own. It returns
// the pupils' names as entries have them, and those of the programs that are nobody's.
func (f *Field) NameAfter(pupils []classlist.Pupil) (names, unlisted []string) {
	owners := slices.Repeat([]int{-1}, len(f.Entries))
	doubted := map[int]bool{} // of entries
	for _, clue := range clues {
		fitting, fitted := map[int][]int{}, map[int]int{}
		for i, e := range f.Entries {
			for j, p := range pupils {
				work, name := spellingOf(e.Name), spellingOf(p.Name)
				open := e.Level == 0 && owners[i] < 0 && !doubted[i] && len(work) > 0 && len(name) > 0
				if open && clue(work, name, spellingOf(p.ID).joined()) {
					fitting[i] = append(fitting[i], j)
					fitted[j]++
				}
			}
		}
		for i, candidates := range fitting {
			j := candidates[0]
			doubted[i] = len(candidates) > 1 || fitted[j] > 1 || slices.Contains(owners, j)
			if !doubted[i] {
				owners[i] = j
			}
		}
	}
	taken := map[string]bool{}
	for _, p := range pupils {
		names = append(names, unique(text.Clean(p.Name, view.MaxName), taken))
	}
	for i := range f.Entries {
		e := &f.Entries[i]
		if owners[i] >= 0 {
			e.Name = names[owners[i]]
			continue
		}
		e.Name = unique(e.Name, taken)
		if e.Level == 0 {
			unlisted = append(unlisted, e.Name)
		}
	}
	return names, unlisted
}
