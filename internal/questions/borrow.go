package questions

import (
	"math/rand/v2"
	"slices"
)

// mostBorrowed is enough wrong answers that a question's choices differ each time.
const mostBorrowed = 12

// A lender finds wrong answers for a question among the first answers of the others.
type lender struct {
	questions []Question
	senses    [][]int                 // of each question's first answer, numbered
	right     map[string]map[int]bool // the senses that answer each folded text
	alike     map[look][]int          // the questions whose first answer has that look
}

func newLender(questions []Question) *lender {
	l := &lender{questions, make([][]int, len(questions)), map[string]map[int]bool{}, map[look][]int{}}
	numbers, offered := map[string]int{}, map[string]bool{}
	for i, q := range questions {
		asked := fold(q.Text)
		if l.right[asked] == nil {
			l.right[asked] = map[int]bool{}
		}
		for a, answer := range q.Answers {
			for _, sense := range sensesOf(answer) {
				if numbers[sense] == 0 {
					numbers[sense] = len(numbers) + 1
				}
				l.right[asked][numbers[sense]] = true
				if a == 0 {
					l.senses[i] = append(l.senses[i], numbers[sense])
				}
			}
		}
		if len(q.Answers) > 0 && !offered[fold(q.Answers[0])] {
			offered[fold(q.Answers[0])] = true
			for _, look := range looksOf(q.Answers[0]) {
				l.alike[look] = append(l.alike[look], i)
			}
		}
	}
	return l
}

// lend returns answers that are wrong for question i. It takes those that look less
// like its own only to fill the choices of one asking.
func (l *lender) lend(i int) (wrong []string) {
	q := l.questions[i]
	if len(q.Answers) == 0 {
		return nil
	}
	right := l.right[fold(q.Text)]
	random := rand.New(rand.NewPCG(uint64(i), 0))
	wanted := min(mostBorrowed, MaxAnswers-len(q.Answers))
	for _, look := range looksOf(q.Answers[0]) {
		pool := l.alike[look]
		start := random.IntN(max(1, len(pool)))
		for n := 0; n < len(pool) && len(wrong) < wanted; n++ {
			other := pool[(start+n)%len(pool)]
			answer := l.questions[other].Answers[0]
			if !slices.ContainsFunc(l.senses[other], func(sense int) bool { return right[sense] }) && !slices.Contains(wrong, answer) {
				wrong = append(wrong, answer)
			}
		}
		if len(wrong) > 0 {
			wanted = min(wanted, MaxChoices-1)
		}
	}
	return wrong
}
