package questions

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// pairs makes a set from questions and answers in turn.
func pairs(texts ...string) (s Set) {
	for pair := range slices.Chunk(texts, 2) {
		s.Questions = append(s.Questions, Question{Text: pair[0], Answers: pair[1:]})
	}
	return s
}

func numbered(n, width int) (s Set) {
	for i := range n {
		s.Questions = append(s.Questions, Question{Text: fmt.Sprintf("%0*d?", width, i), Answers: []string{fmt.Sprint("word ", i)}})
	}
	return s
}

func TestNewCleansTextAndDropsRepeatedChoices(t *testing.T) {
	got, err := New(" Capital\n of\u202e the UK?\a", []string{"London", "", "London "}, []string{"london", "London", "Leeds", "Leeds"})
	want := Question{"Capital of the UK?", []string{"London"}, []string{"london", "Leeds"}}
	if err != nil || !got.Equal(want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNewRefuses(t *testing.T) {
	one := []string{"a"}
	for want, q := range map[error]Question{
		ErrNoText:      {"\u200b", one, nil},
		ErrNoAnswer:    {"q", []string{" "}, one},
		ErrNoWrong:     {"q", one, one},
		ErrLongText:    {strings.Repeat("字", MaxTextWidth/2+1), one, nil},
		ErrLongAnswer:  {"q", one, []string{strings.Repeat("é", MaxAnswerWidth+1)}},
		ErrManyAnswers: {"q", one, strings.Split("bcdefghijklmnopqrstu", "")},
	} {
		if _, err := New(q.Text, q.Answers, q.Wrong); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// Gradebooks store keys, so this one may never change. It is from sha256sum.
func TestKeyIsFixedByTheTextAndTheRightAnswers(t *testing.T) {
	q := Question{"7 × 8", []string{"fifty-six", "56"}, []string{"54"}}
	if got := q.Key(); got != "73db5e4d3d953645" {
		t.Errorf("got %s", got)
	}
}

func TestCheckRefuses(t *testing.T) {
	for want, set := range map[error]Set{
		ErrEmpty:    {},
		ErrTooMany:  numbered(MaxQuestions+1, 1),
		ErrTooLarge: numbered(MaxQuestions, 250),
		ErrNoWrong:  pairs("hi", "hej", "hello", "Hej!"),
	} {
		if err := set.Check(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestTheLargestSetUnpacksAsItWas(t *testing.T) {
	set := numbered(MaxQuestions, 220)
	set.Name, set.Questions[3].Wrong = "Wörter", []string{"x", "y"}
	got, err := Unpack(set.Pack())
	if err != nil || !reflect.DeepEqual(got, set) {
		t.Errorf("it differs: %v", err)
	}
}

func TestUnpackRefusesTextThatIsNotClean(t *testing.T) {
	if _, err := Unpack(pairs("a\x1b[2J", "b", "c", "d").Pack()); err == nil {
		t.Error("an escape sequence got through")
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(pairs("a", "1/2", "c", "d, e").Pack())
	f.Fuzz(func(t *testing.T, data []byte) {
		set, _ := Unpack(data)
		dealer := NewDealer(set)
		for i := range set.Questions {
			if choices := dealer.Deal(i, 1); len(choices.Texts) < 2 {
				t.Errorf("dealt %v", choices)
			}
		}
	})
}

func TestEveryDealHasOneRightChoiceInAnyPlace(t *testing.T) {
	set := numbered(30, 1)
	set.Questions[0] = Question{"even", []string{"2", "4"}, []string{"1", "3", "5", "7", "9"}}
	dealer, again, places := NewDealer(set), NewDealer(set), [MaxChoices]int{}
	for seed := range 2000 {
		i := seed % 3
		choices := dealer.Deal(i, uint64(seed))
		wrong := slices.DeleteFunc(slices.Sorted(slices.Values(choices.Texts)), set.Questions[i].IsRight)
		if len(choices.Texts) != 4 || len(slices.Compact(wrong)) != 3 || !set.Questions[i].IsRight(choices.Texts[choices.Right]) {
			t.Fatalf("dealt %v", choices)
		}
		if other := again.Deal(i, uint64(seed)); !reflect.DeepEqual(choices, other) {
			t.Fatalf("one seed dealt %v and %v", choices, other)
		}
		places[choices.Right]++
	}
	if slices.Min(places[:]) < 430 {
		t.Errorf("the right choice stood %v times in each place", places)
	}
}

func TestWhatTheFirstQuestionBorrows(t *testing.T) {
	for name, c := range map[string]struct {
		set  Set
		want string
	}{
		"not its own in another form": {pairs("a", "café au lait", "b", "CAFE\u0301  AULAIT.", "c", "thé"), "thé"},
		"not its twin's":              {pairs("Bank", "bench", "bank ", "bank", "Baum", "tree"), "tree"},
		"not one of its meanings":     {pairs("a", "big, large", "b", "large (size)", "c", "small"), "small"},
		"not its value":               {pairs("a", "0,5", "b", "1/2", "c", "50%", "d", "0.50", "e", "5"), "5"},
		"not its thousands":           {pairs("a", "1,000", "b", "1000", "c", "100"), "100"},
		"numbers for a number":        {pairs("a", "7", "b", "dog", "c", "8", "d", "1492", "e", "12", "f", "cat"), "12 1492 8"},
		"its own script":              {pairs("a", "кіт", "b", "dog", "c", "пес", "d", "кінь", "e", "犬", "f", "вовк"), "вовк кінь пес"},
		"anything rather than none":   {pairs("a", "7", "b", "dog"), "dog"},
	} {
		wrong := slices.Sorted(slices.Values(NewDealer(c.set).Question(0).Wrong))
		if got := strings.Join(wrong, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, n := range []int{20, MaxQuestions} {
		dealer := NewDealer(numbered(n, 1))
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				dealer.Deal(7, seed)
			}
		})
	}
}

func BenchmarkUnpack(b *testing.B) {
	data := numbered(MaxQuestions, 220).Pack()
	for b.Loop() {
		_, _ = Unpack(data)
	}
}
