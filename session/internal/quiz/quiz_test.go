package quiz

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"maze/internal/packed"
	"maze/session/deck"
	"maze/session/view"
)

// someAnswers returns answers of a few seats, some of which share a name.
func someAnswers(rng *rand.Rand, count int) (each []Sheet) {
	for range count {
		a := Answer{
			Number: rng.Uint32N(30), Reign: rng.Uint32N(2), Round: view.RoundID(rng.IntN(2)),
			Question: deck.ID(rng.IntN(9)) << 50, Option: uint8(rng.IntN(20)), Right: rng.IntN(2) == 0, Again: rng.IntN(2) == 0,
		}
		each = append(each, Sheet{Seat: view.Seat(1 + rng.IntN(3)), Answers: []Answer{a}, Dealt: rng.Uint32N(99), Opens: time.Duration(rng.IntN(99)) * time.Second})
	}
	return each
}

func logOf(sheets ...[]Sheet) *Log {
	l := &Log{}
	for _, some := range sheets {
		l.Merge(some)
	}
	return l
}

func TestLogsMergeAlikeInAnyOrderAndHoweverOften(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		a, b := logOf(someAnswers(rng, 60)).Sheets(), logOf(someAnswers(rng, 60)).Sheets()

		one, other := logOf(a, b), logOf(b, a, b, a)

		if !bytes.Equal(Pack(one.Sheets()), Pack(other.Sheets())) || one.Missing(a) != nil || one.Missing(b) != nil {
			t.Fatalf("seed %d: %+v and %+v", seed, one, other)
		}
	}
}

func TestAFullLogForgetsEachSeatsOldestForGood(t *testing.T) {
	const each = MaxAnswers/2 + 10
	sheets := []Sheet{{Seat: 1}, {Seat: 2}}
	for number := range uint32(each) {
		for i := range sheets {
			sheets[i].Answers = append(sheets[i].Answers, Answer{Number: number, Question: deck.ID(number % 2000)})
		}
	}

	l := logOf(sheets)

	if s := l.Sheet(2); s.Answers[0].Number != 10 || s.Next() != each || l.Missing(sheets) != nil || len(Pack(l.Sheets())) > 200_000 {
		t.Errorf("it holds %d to %d in %d bytes", s.Answers[0].Number, s.Next(), len(Pack(l.Sheets())))
	}
}

func TestUnpackUndoesPack(t *testing.T) {
	for seed := range uint64(200) {
		l := logOf(someAnswers(rand.New(rand.NewPCG(seed, 0)), 200))

		sheets, err := Unpack(Pack(l.Sheets()))

		if again := logOf(sheets); err != nil || !reflect.DeepEqual(again, l) {
			t.Fatalf("seed %d: %+v became %+v, %v", seed, l, again, err)
		}
	}
}

func TestTheFormThatSavedGamesHoldStillReads(t *testing.T) {
	stored := packed.AppendUints(packed.AppendFixed(nil, 7), 2, 1500, 1)
	stored = packed.AppendUints(packed.AppendFixed(stored, 8), 4, 9, 2, 12, 0)
	stored = packed.AppendUints(packed.AppendFixed(stored, 6), 3, 0)

	got, err := Unpack(stored)

	want := []Sheet{{Seat: 7, Dealt: 2, Opens: 1500 * time.Millisecond, Answers: []Answer{
		{Number: 4, Reign: 9, Round: 8, Question: 6, Option: 3}, {Number: 5, Reign: 9, Round: 8, Question: 6, Right: true, Again: true},
	}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(Pack(logOf(someAnswers(rand.New(rand.NewPCG(1, 0)), 20)).Sheets()))
	f.Fuzz(func(t *testing.T, data []byte) {
		sheets, err := Unpack(data)
		if err != nil {
			return
		}
		if _, err := Unpack(Pack(logOf(sheets).Sheets())); err != nil {
			t.Errorf("what was accepted cannot be passed on: %v", err)
		}
	})
}
