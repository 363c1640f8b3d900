package level

import "maze/internal/message"

// Wording returns the result as a phrase, such as "solved in 34 steps, best 30".
func (r Result) Wording() *message.Message {
	switch {
	case r.Verdict == Solved && r.MostLooks > 0:
		return message.New("solved in %d steps, best %d; looked at %d cells, of %d allowed", r.Steps, r.Best, r.Looked, r.MostLooks)
	case r.Verdict == Solved && r.Steps == 1:
		return message.New("solved in 1 step, best 1")
	case r.Verdict == Solved:
		return message.New("solved in %d steps, best %d", r.Steps, r.Best)
	case r.Verdict == NotCaught:
		return message.New("not solved: no catch in %d steps, best %d", r.Steps, r.Best)
	case r.Verdict == TooManySteps:
		return message.New("not solved: it took %d steps, and the shortest way has %d", r.Steps, r.Best)
	case r.Verdict == TooManyLooks:
		return message.New("not solved: it looked at %d cells, of %d allowed", r.Looked, r.MostLooks)
	}
	return message.New("not solved: %v", r.Err)
}
