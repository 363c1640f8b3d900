package questions

import (
	"math/rand/v2"
	"slices"
)

// MaxChoices is how many choices one asking has at most.
const MaxChoices = 4

// Choices are what one asking offers.
type Choices struct {
	Texts []string
	Right int // the index of the only right one
}

// A Dealer deals the choices for a set's questions. It never changes, so goroutines may share it.
type Dealer struct {
	questions []Question // with borrowed wrong answers where the set has none
}

// NewDealer does the work that grows with the set, once. Equal sets give equal dealers.
func NewDealer(s Set) *Dealer {
	d := &Dealer{slices.Clone(s.Questions)}
	var from *lender
	for i, q := range s.Questions {
		if len(q.Wrong) > 0 {
			continue
		}
		if from == nil {
			from = newLender(s.Questions)
		}
		d.questions[i].Wrong = from.lend(i)
	}
	return d
}

// CanDeal reports whether question i has a wrong answer, its own or borrowed.
// In a set that passes Check, all have.
func (d *Dealer) CanDeal(i int) bool { return len(d.questions[i].Wrong) > 0 }

// Question returns question i with the wrong answers that it borrows, if any. In that
// form it can be played in another set, such as one of a class's mistakes.
func (d *Dealer) Question(i int) Question { return d.questions[i] }

// Deal returns one right answer to question i and up to three wrong ones, shuffled.
// It depends on the set, i and seed alone. Whoever knows the seed knows the right one.
func (d *Dealer) Deal(i int, seed uint64) Choices {
	q, random := d.questions[i], rand.New(rand.NewPCG(seed, uint64(i)))
	texts := make([]string, 0, MaxChoices)
	for _, w := range random.Perm(len(q.Wrong))[:min(len(q.Wrong), MaxChoices-1)] {
		texts = append(texts, q.Wrong[w])
	}
	right := random.IntN(len(texts) + 1)
	return Choices{slices.Insert(texts, right, q.Answers[random.IntN(len(q.Answers))]), right}
}
