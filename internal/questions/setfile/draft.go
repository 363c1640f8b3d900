package setfile

import (
	"regexp"
	"slices"

	"maze/internal/message"
	"maze/internal/questions"
)

// Why a question is skipped, beside the reasons of questions.New.
var (
	errUnclear      = message.Errorf("it is not clear which answer is right")
	errLetters      = message.Errorf("an answer names others by their letters, and the game shuffles them")
	errPicture      = message.Errorf("pictures are not shown")
	errNoSuchChoice = message.Errorf("the answer marked as right is not among its choices")
)

// A draft is a question as a file has it.
type draft struct {
	line         int
	text         string
	right, wrong []string
	problem      error // why it is to be skipped, if its format can tell
}

func (d *draft) add(answer string, right bool) {
	if right {
		d.right = append(d.right, answer)
	} else {
		d.wrong = append(d.wrong, answer)
	}
}

// refuse notes a problem, if it is the first.
func (d *draft) refuse(problem error) {
	if d.problem == nil {
		d.problem = problem
	}
}

var namesLetters = regexp.MustCompile(`(?i)^(both |only |neither )?[a-f](, [a-f])*,? (and|or|nor|&|und|oder|y|et|ou|e|i|і) [a-f]( only)?\.?$`).MatchString

// refuseLetters finds "Both A and B" among lettered choices, unless they are about letters themselves.
func (d *draft) refuseLetters(choices []string) {
	if slices.ContainsFunc(choices, namesLetters) && !slices.ContainsFunc(choices, isLetter) {
		d.refuse(errLetters)
	}
}

var isLetter = regexp.MustCompile(`^[A-Za-z]$`).MatchString

// gather keeps the drafts that can be played.
func gather(drafts []draft) (Reading, error) {
	var r Reading
	var lines []int
	for _, d := range drafts {
		q, err := questions.New(d.text, d.right, d.wrong)
		d.refuse(err)
		if d.problem != nil {
			r.Skipped = append(r.Skipped, Skip{d.line, d.problem})
		} else {
			r.Set.Questions, lines = append(r.Set.Questions, q), append(lines, d.line)
		}
		if max(len(lines), len(r.Skipped)) > questions.MaxQuestions {
			return Reading{}, questions.ErrTooMany
		}
	}
	if len(r.Set.Pack()) > questions.MaxPacked {
		return Reading{}, questions.ErrTooLarge
	}
	// A question that has no wrong answer goes, and another may have borrowed from it.
	for before := 0; before != len(lines); {
		before = len(lines)
		dealer := questions.NewDealer(r.Set)
		for i := before - 1; i >= 0; i-- {
			if !dealer.CanDeal(i) {
				r.Skipped = append(r.Skipped, Skip{lines[i], questions.ErrNoWrong})
				r.Set.Questions, lines = slices.Delete(r.Set.Questions, i, i+1), slices.Delete(lines, i, i+1)
			}
		}
	}
	slices.SortStableFunc(r.Skipped, func(a, b Skip) int { return a.Line - b.Line })
	return r, nil
}
