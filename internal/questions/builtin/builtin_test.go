package builtin

import (
	"go/token"
	"go/types"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"maze/internal/message"
	"maze/internal/questions"
)

var asGo = []struct {
	written *regexp.Regexp
	code    string
}{
	{regexp.MustCompile(`([01]{4}) ([01]{4})₂`), "${1}${2}₂"},
	{regexp.MustCompile(`(\w+)₂`), "0b$1"},
	{regexp.MustCompile(`(\w+)₁₆`), "0x$1"},
	{regexp.MustCompile(`₁₀`), ""},
	{regexp.MustCompile(`(\d+)/(\d+)`), "(${1}.0/$2)"},
	{regexp.MustCompile(`%+`), "*0.01"},
	{regexp.MustCompile(`×`), "*"},
	{regexp.MustCompile(`÷`), "*1.0/"},
	{regexp.MustCompile(`−`), "-"},
	{regexp.MustCompile(`=`), "=="},
}

// holds has Go's type checker, whose constants are exact, judge a choice from the question's text.
func holds(t *testing.T, text, choice string) bool {
	t.Helper()
	if !strings.Contains(text, "?") {
		text += " = ?"
	}
	claim := strings.Replace(text, "?", choice, 1)
	for _, rule := range asGo {
		claim = rule.written.ReplaceAllString(claim, rule.code)
	}
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, claim)
	if err != nil {
		t.Fatalf("%s with %s: %v", text, choice, err)
	}
	return result.Value.String() == "true"
}

func TestEveryKeyIsRightAndEveryOtherChoiceWrong(t *testing.T) {
	for _, q := range byText() {
		if !holds(t, q.Text, q.Answers[0]) {
			t.Errorf("%s is not %s", q.Text, q.Answers[0])
		}
		for _, wrong := range q.Wrong {
			if holds(t, q.Text, wrong) {
				t.Errorf("%s: the wrong choice %s is right", q.Text, wrong)
			}
		}
	}
}

func TestEverySetIsPlayableWithFourChoices(t *testing.T) {
	for _, e := range All() {
		set, _ := Named(e.Name)
		if err := set.Check(); err != nil {
			t.Errorf("%s: %v", e.Name, err)
		}
		for _, q := range set.Questions {
			if len(q.Wrong) < questions.MaxChoices-1 || !q.Equal(byText()[q.Text]) {
				t.Errorf("%s: %v has too few choices, or differs in another set", e.Name, q)
			}
		}
	}
}

func TestTheAnswerIsNotKnownByItsRankAmongTheChoices(t *testing.T) {
	for _, e := range All() {
		set := e.Set()
		dealer, ranks := questions.NewDealer(set), [questions.MaxChoices]int{}
		const deals = 1000
		for seed := range deals {
			choices := dealer.Deal(seed%len(set.Questions), uint64(seed))
			rank := 0
			for _, text := range choices.Texts {
				if size(text).Cmp(size(choices.Texts[choices.Right])) < 0 {
					rank++
				}
			}
			ranks[rank]++
		}
		if most := max(ranks[0], ranks[1], ranks[2], ranks[3]); most > deals*55/100 {
			t.Errorf("%s: ranks %v", e.Name, ranks)
		}
	}
}

// size orders the choices of one question, in any base.
func size(choice string) *big.Rat {
	choice = strings.TrimSuffix(choice, "%")
	if !strings.ContainsAny(choice, "./") {
		choice = "0x" + choice
	}
	value, _ := new(big.Rat).SetString(choice)
	return value
}

func TestChildrensMistakesAreAmongTheChoices(t *testing.T) {
	for _, c := range []struct {
		q       questions.Question
		mistake string
	}{
		{add(38, 27), "55"},
		{subtract(25, 27), "35"},
		{multiply(7, 8), "48"},
		{multiply(23, 14), "212"},
		{byText()["1/2 + 1/3"], "2/5"},
		{byText()["3/4 = ?"], "3.4"},
		{byText()["5% = ?"], "0.5"},
		{byText()["1101₂ = ?₁₀"], "11"},
		{byText()["12₁₆ = ?₁₀"], "12"},
	} {
		if !strings.Contains(" "+strings.Join(c.q.Wrong, " ")+" ", " "+c.mistake+" ") {
			t.Errorf("%v does not offer %s", c.q, c.mistake)
		}
	}
}

type german struct{}

func (german) T(text message.Text, _ ...any) string {
	return map[string]string{"×": "·", "÷": ":", ".": ",", "True": "Wahr", "False": "Falsch"}[text.String()]
}

func TestSayRewritesOnlyWhatTheGameWrote(t *testing.T) {
	own := questions.Question{Text: "7 × 8", Answers: []string{"56"}, Wrong: []string{"5.6", "True"}}
	claim := questions.Question{Text: "2 × 2 is 4.", Answers: []string{"True"}, Wrong: []string{"False"}}
	for _, c := range []struct {
		q          questions.Question
		text, want string
	}{
		{multiply(7, 8), "7 × 8", "7 · 8"},
		{divide(4, 3), "12 ÷ 3", "12 : 3"},
		{byText()["3/4 = ?"], "0.75", "0,75"},
		{own, "7 × 8", "7 × 8"},
		{own, "True", "True"},
		{claim, claim.Text, claim.Text},
		{claim, "False", "Falsch"},
	} {
		if got := Say(german{}, c.q, c.text); got != c.want {
			t.Errorf("%q is said %q, want %q", c.text, got, c.want)
		}
	}
}
