// Package builtin generates the sets that come with the game. They have no words, and
// are held in English notation, so that one set and one key serve every pupil in a game.
// Say writes them as each pupil's school does.
package builtin

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"maze/internal/message"
	"maze/internal/questions"
)

// An Entry is one built-in set.
type Entry struct {
	Name     string // as --questions takes it
	Title    *message.Message
	generate func() []questions.Question
}

// Set generates the set, which is the same every time.
func (e Entry) Set() questions.Set { return questions.Set{Name: e.Name, Questions: e.generate()} }

// All returns the built-in sets, in the order to list them.
func All() []Entry {
	all := []Entry{{"times-tables", message.New("Times tables"), timesTables}}
	for _, kind := range []struct {
		name       string
		title      message.Text
		operations []operation
	}{
		{"addition", "Addition, level %d", []operation{addition}},
		{"subtraction", "Subtraction, level %d", []operation{subtraction}},
		{"multiplication", "Multiplication, level %d", []operation{multiplication}},
		{"division", "Division, level %d", []operation{division}},
		{"arithmetic", "The four operations, level %d", []operation{addition, subtraction, multiplication, division}},
	} {
		for level := 1; level <= levels; level++ {
			generate := func() []questions.Question { return atLevel(level, kind.operations) }
			all = append(all, Entry{kind.name + "-" + strconv.Itoa(level), message.New(kind.title, level), generate})
		}
	}
	return append(all,
		Entry{"fractions", message.New("Fractions"), fractions},
		Entry{"percentages", message.New("Percentages"), percentages},
		Entry{"binary", message.New("Binary numbers"), binary},
		Entry{"hexadecimal", message.New("Hexadecimal numbers"), hexadecimal})
}

// Named returns the built-in set of that name, in either letter case.
func Named(name string) (questions.Set, bool) {
	for _, e := range All() {
		if strings.EqualFold(e.Name, name) {
			return e.Set(), true
		}
	}
	return questions.Set{}, false
}

// A Language translates messages, as words.Language does.
type Language interface {
	T(text message.Text, args ...any) string
}

// Say returns text, which is q's own or one of its choices, for a reader of l. A built-in
// question gets l's signs and decimal mark, in whatever set it stands, and True and False
// are translated. All else that a teacher wrote stays as it is.
func Say(l Language, q questions.Question, text string) string {
	choices := slices.Sorted(slices.Values(slices.Concat(q.Answers, q.Wrong)))
	switch trueOrFalse := slices.Equal(choices, []string{questions.False, questions.True}); {
	case trueOrFalse && text == questions.True:
		return l.T("[answer] True")
	case trueOrFalse && text == questions.False:
		return l.T("[answer] False")
	case !q.Equal(byText()[q.Text]):
		return text
	}
	return strings.NewReplacer(
		"×", l.T("[the sign for times in schools] ×"),
		"÷", l.T("[the sign for divide in schools] ÷"),
		".", l.T("[the decimal mark] ."),
	).Replace(text)
}

var byText = sync.OnceValue(func() map[string]questions.Question {
	all := map[string]questions.Question{}
	for _, e := range All() {
		for _, q := range e.generate() {
			all[q.Text] = q
		}
	}
	return all
})

// ask returns a question whose wrong answers are the mistakes that differ from the answer.
// Mistakes must write equal values alike. One that is empty or negative is left out.
func ask(text, answer string, mistakes ...string) questions.Question {
	q := questions.Question{Text: text, Answers: []string{answer}}
	for _, m := range mistakes {
		if m != answer && m != "" && m[0] != '-' && !slices.Contains(q.Wrong, m) {
			q.Wrong = append(q.Wrong, m)
		}
	}
	return q
}

// askNumber is ask for whole numbers.
func askNumber(text string, answer int, mistakes ...int) questions.Question {
	return askIn(strconv.Itoa, text, answer, mistakes...)
}

// askIn is ask for numbers that write spells.
func askIn(write func(int) string, text string, answer int, mistakes ...int) questions.Question {
	var written []string
	for _, m := range mistakes {
		written = append(written, write(m))
	}
	return ask(text, write(answer), written...)
}
