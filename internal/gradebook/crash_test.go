package gradebook

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"maze/session/view"
)

const (
	childBook  = "MAZE_TEST_GRADEBOOK"
	childRound = "MAZE_TEST_FIRST_ROUND"
	seatsEach  = 3
	// childRounds is the most that one child records.
	childRounds = 1000
)

func TestMain(m *testing.M) {
	if path := os.Getenv(childBook); path != "" {
		from, _ := strconv.Atoi(os.Getenv(childRound))
		fmt.Fprintln(os.Stderr, recordRounds(At(path), from, childRounds, func(number int) { fmt.Println(number) }))
		os.Exit(1)
	}
	m.Run()
}

// recordRounds records round after round in the first lesson, and reports each.
func recordRounds(book *Book, from, count int, recorded func(number int)) error {
	book.checked = true // so that the time goes on writing
	for number := from; number < from+count; number++ {
		round := Round{ID: view.RoundID(number), Number: number}
		for seat := range view.Seat(seatsEach) {
			round.Scores = append(round.Scores, Score{Seat: seat + 1, Points: number})
		}
		if err := book.Record(1, round); err != nil {
			return err
		}
		recorded(number)
	}
	return nil
}

func bookWithLesson(t *testing.T) *Book {
	book := emptyBook(t)
	_, err := book.Begin(game, NoClass, "", monday)
	must(t, err)
	return book
}

// wantRounds checks that the file is sound, has these rounds, and has none in part.
func wantRounds(t *testing.T, book *Book, numbers []int) {
	t.Helper()
	_, err := book.Backup()
	must(t, err)
	lesson, err := book.Lesson(1)
	must(t, err)
	for _, r := range lesson.Rounds {
		if len(r.Scores) != seatsEach || r.Scores[seatsEach-1].Points != r.Number {
			t.Errorf("round %d is not whole: %v", r.Number, r.Scores)
		}
	}
	for _, number := range numbers {
		if !slices.ContainsFunc(lesson.Rounds, func(r Round) bool { return r.Number == number }) {
			t.Errorf("round %d was lost", number)
		}
	}
}

// writer returns a child that records rounds, and prints the number of each.
func writer(book *Book, from int) *exec.Cmd {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), childBook+"="+book.Path(), fmt.Sprint(childRound, "=", from))
	return child
}

// killWriter kills a child at a random moment after its second round. It
// returns the rounds that the child had reported.
func killWriter(t *testing.T, book *Book, seed int) (numbers []int) {
	child := writer(book, 1+seed*childRounds)
	child.Stderr = os.Stderr
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		t.Error(err)
		return nil
	}
	var last time.Time
	for lines := bufio.NewScanner(out); lines.Scan(); last = time.Now() {
		number, _ := strconv.Atoi(lines.Text())
		numbers = append(numbers, number)
		if len(numbers) == 2 {
			share := rand.New(rand.NewPCG(uint64(seed), 0)).Float64()
			time.Sleep(time.Duration(share * float64(min(time.Since(last), 50*time.Millisecond))))
			_ = child.Process.Kill()
		}
	}
	if err := child.Wait(); len(numbers) < 2 {
		t.Errorf("child %d stopped by itself: %v", seed, err)
	}
	return numbers
}

func TestKillsLoseNoRecordedRound(t *testing.T) {
	t.Parallel()
	const kills, processes = 200, 2
	book, reported := bookWithLesson(t), make([][]int, kills)

	var writers sync.WaitGroup
	for process := range processes {
		writers.Go(func() {
			for seed := process; seed < kills; seed += processes {
				reported[seed] = killWriter(t, book, seed)
			}
		})
	}
	writers.Wait()

	wantRounds(t, book, slices.Concat(reported...))
}
