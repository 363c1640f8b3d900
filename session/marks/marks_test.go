package marks

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"maze/session/view"
)

const (
	ann Pupil = 7
	bob Pupil = 3
	out       = view.Absent
)

func TestWhoseMarkIsThis(t *testing.T) {
	two := []Round{
		{ID: 90, Number: 1, Scores: []Score{{Seat: 1, Points: 4}, {Seat: 2, Points: 1}}},
		{ID: 80, Number: 2, Scores: []Score{{Seat: 2, Points: 2}, {Seat: 3, Points: 5}}},
	}
	seated := []Sitting{{1, ann}, {2, bob}, {3, ann}}
	for name, c := range map[string]struct {
		rounds   []Round
		register Register
		want     Sheet
	}{
		"nothing played": {register: Register{Sittings: seated}},
		"with no class, a line is a seat": {two, Register{}, Sheet{[]int{1, 2}, []Line{
			{0, 3, false, []int{out, 5}, 5, 1}, {0, 1, false, []int{4, out}, 4, 2}, {0, 2, false, []int{1, 2}, 3, 3},
		}}},
		"a pupil on two devices has one line": {two, Register{Sittings: seated}, Sheet{[]int{1, 2}, []Line{
			{ann, 3, false, []int{4, 5}, 9, 1}, {bob, 2, false, []int{1, 2}, 3, 2},
		}}},
		"a move takes one round only": {two, Register{Sittings: seated, Moves: []Move{{80, 2, ann}}}, Sheet{[]int{1, 2}, []Line{
			{ann, 3, false, []int{4, 7}, 11, 1}, {bob, 2, false, []int{1, out}, 1, 2},
		}}},
		"points moved to nobody take no pupil's rank": {two, Register{Sittings: seated, Moves: []Move{{80, 3, Nobody}}}, Sheet{[]int{1, 2}, []Line{
			{0, 3, false, []int{out, 5}, 5, 1}, {ann, 3, false, []int{4, out}, 4, 1}, {bob, 2, false, []int{1, 2}, 3, 2},
		}}},
		"a struck round has no column": {two, Register{Sittings: seated, Struck: []view.RoundID{90}}, Sheet{[]int{2}, []Line{
			{ann, 3, false, []int{5}, 5, 1}, {bob, 2, false, []int{2}, 2, 2},
		}}},
		"both sides of a split add up": {
			[]Round{{1, 4, []Score{{Seat: 1, Points: 2}}}, {2, 4, []Score{{Seat: 1, Points: 3}, {Seat: 2}}}}, Register{},
			Sheet{[]int{4}, []Line{{0, 1, false, []int{5}, 5, 1}, {0, 2, false, []int{0}, 0, 2}}},
		},
		"bots take no person's rank, and ties share one": {
			[]Round{{1, 1, []Score{{1, 9, true}, {2, 5, false}, {3, 5, false}, {4, 4, true}, {5, 1, false}}}}, Register{},
			Sheet{[]int{1}, []Line{
				{0, 1, true, []int{9}, 9, 1}, {0, 2, false, []int{5}, 5, 1}, {0, 3, false, []int{5}, 5, 1},
				{0, 4, true, []int{4}, 4, 4}, {0, 5, false, []int{1}, 1, 3},
			}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := Of(c.rounds, c.register); !reflect.DeepEqual(got, c.want) {
				t.Errorf("got  %v\nwant %v", got, c.want)
			}
		})
	}
}

// A point is the plain model: the lesson is told one point at a time, each with
// the pupil who really scored it.
type point struct {
	number int
	pupil  Pupil
}

// randomLesson returns a lesson whose register is right, and the points that count.
func randomLesson(random *rand.Rand) (rounds []Round, register Register, points []point) {
	const seats, classSize = 8, 5
	for seat := range view.Seat(seats) {
		register.Sittings = append(register.Sittings, Sitting{seat + 1, Pupil(random.IntN(classSize + 1))})
	}
	for id := range view.RoundID(random.IntN(7)) {
		round, struck := Round{ID: id + 1, Number: 1 + random.IntN(4)}, random.IntN(5) == 0
		if struck {
			register.Struck = append(register.Struck, round.ID)
		}
		for _, i := range random.Perm(seats)[:random.IntN(seats)] {
			seat, scorer, score := register.Sittings[i].Seat, register.Sittings[i].Pupil, random.IntN(4)
			if random.IntN(4) == 0 {
				scorer = Pupil(random.IntN(classSize + 1))
				register.Moves = append(register.Moves, Move{round.ID, seat, scorer})
			}
			round.Scores = append(round.Scores, Score{Seat: seat, Points: score})
			if !struck {
				points = append(points, slices.Repeat([]point{{round.Number, scorer}}, score)...)
			}
		}
		rounds = append(rounds, round)
	}
	return rounds, register, points
}

func TestEveryPointEndsWithWhoScoredIt(t *testing.T) {
	for seed := range uint64(500) {
		rounds, register, points := randomLesson(rand.New(rand.NewPCG(seed, 0)))
		want, got := map[point]int{}, map[point]int{}
		for _, p := range points {
			want[p]++
		}

		sheet := Of(rounds, register)

		for _, line := range sheet.Lines {
			for column, score := range line.Points {
				if score > 0 {
					got[point{sheet.Rounds[column], line.Pupil}] += score
				}
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestAPupilRanksBehindThePupilsWithMorePoints(t *testing.T) {
	for seed := range uint64(500) {
		rounds, register, points := randomLesson(rand.New(rand.NewPCG(seed, 1)))
		totals := map[Pupil]int{}
		for _, p := range points {
			totals[p.pupil]++
		}
		delete(totals, Nobody)

		for _, line := range Of(rounds, register).Lines {
			rank := 1
			for _, total := range totals {
				if total > totals[line.Pupil] {
					rank++
				}
			}
			if line.Pupil != Nobody && (line.Total != totals[line.Pupil] || line.Rank != rank) {
				t.Fatalf("seed %d: got %v, want total %d and rank %d", seed, line, totals[line.Pupil], rank)
			}
		}
	}
}

func TestTheOrderOfRoundsDoesNotMatter(t *testing.T) {
	for seed := range uint64(100) {
		rounds, register, _ := randomLesson(rand.New(rand.NewPCG(seed, 2)))
		want := Of(rounds, register)

		slices.Reverse(rounds)

		if got := Of(rounds, register); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}
