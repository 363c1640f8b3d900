package quiz

import (
	"math"
	"time"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/session/deck"
	"maze/session/view"
)

// maxNumber bounds the numbers of answers, so that counting on cannot overflow.
const maxNumber = math.MaxInt32

// The bits of an answer's outcome. The option is above them.
const (
	wasRight = 1 << iota
	wasAgain
	perOption
)

func (a Answer) outcome() uint64 {
	outcome := uint64(a.Option) * perOption
	if a.Right {
		outcome |= wasRight
	}
	if a.Again {
		outcome |= wasAgain
	}
	return outcome
}

// Pack returns sheets in about three bytes an answer. Saved games hold this form too, so
// a change to it needs a new version there.
//
// Answers come in runs of one reign and round. A question's ID follows its first mention,
// and after that its place among those mentioned stands for it.
func Pack(sheets []Sheet) (b []byte) {
	mentioned := map[deck.ID]int{}
	for _, s := range sheets {
		runs := runsOf(s.Answers)
		b = packed.AppendFixed(b, uint64(s.Seat))
		b = packed.AppendUints(b, uint64(s.Dealt), uint64(max(s.Opens.Milliseconds(), 0)), uint64(len(runs)))
		for _, run := range runs {
			b = packed.AppendFixed(b, uint64(run[0].Round))
			b = packed.AppendUints(b, uint64(run[0].Number), uint64(run[0].Reign), uint64(len(run)))
			for _, a := range run {
				if place, known := mentioned[a.Question]; known {
					b = packed.AppendUints(b, a.outcome(), uint64(place))
					continue
				}
				b = packed.AppendFixed(packed.AppendUints(b, a.outcome(), uint64(len(mentioned))), uint64(a.Question))
				mentioned[a.Question] = len(mentioned)
			}
		}
	}
	return b
}

func runsOf(answers []Answer) (runs [][]Answer) {
	start := 0
	for i, a := range answers {
		rest := answers[i+1:]
		if len(rest) == 0 || rest[0].Number != a.Number+1 || rest[0].Reign != a.Reign || rest[0].Round != a.Round {
			runs, start = append(runs, answers[start:i+1]), i+1
		}
	}
	return runs
}

// Unpack undoes Pack. The data may come from anyone.
func Unpack(data []byte) (sheets []Sheet, err error) {
	const lastMillisecond = math.MaxInt64 / 2 / uint64(time.Millisecond)
	in := unpacker{Reader: packed.NewReader(data)}
	for in.More() {
		s := Sheet{Seat: view.Seat(in.Fixed()), Dealt: uint32(in.Uint(math.MaxInt32)), Opens: time.Duration(in.Uint(lastMillisecond)) * time.Millisecond}
		for range in.Count() {
			s.Answers = in.appendRun(s.Answers)
		}
		for i := 1; i < len(s.Answers); i++ {
			if byName(s.Answers[i-1], s.Answers[i]) >= 0 {
				return nil, packed.ErrMalformed
			}
		}
		if len(s.Answers) == 0 || len(sheets) > 0 && s.Seat <= sheets[len(sheets)-1].Seat {
			return nil, packed.ErrMalformed
		}
		sheets = append(sheets, s)
	}
	return sheets, in.Err()
}

type unpacker struct {
	packed.Reader
	mentioned []deck.ID
	answers   int
}

func (in *unpacker) appendRun(answers []Answer) []Answer {
	a := Answer{Round: view.RoundID(in.Fixed()), Number: uint32(in.Uint(maxNumber)), Reign: uint32(in.Uint(math.MaxUint32))}
	for range in.Uint(min(uint64(MaxAnswers-in.answers), uint64(maxNumber-a.Number))) {
		outcome, place := in.Uint(questions.MaxAnswers*perOption-1), int(in.Uint(uint64(len(in.mentioned))))
		if place == len(in.mentioned) {
			in.mentioned = append(in.mentioned, deck.ID(in.Fixed()))
		}
		a.Question, a.Option, a.Right, a.Again = in.mentioned[place], uint8(outcome/perOption), outcome&wasRight != 0, outcome&wasAgain != 0
		answers = append(answers, a)
		a.Number++
		in.answers++
	}
	return answers
}
