package pigeon

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/maps"
)

func TestACursorAgreesWithItsPlanThroughJumpsAndChanges(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var plans [2]Plan
	for row := range plans {
		for i := range 20 {
			plans[row].moves = append(plans[row].moves, Move{At: time.Duration(100+i*(100+row*30)) * time.Millisecond, Cell: maps.Point{X: i, Y: row}})
		}
	}
	var cursor Cursor

	for i, now := 0, time.Duration(0); i < 1000; i++ {
		plan := &plans[i/7%2]
		now = (now + time.Duration(rng.IntN(80)-20)*time.Millisecond) % (3 * time.Second)
		if got := cursor.At(plan, now); got != plan.At(now) {
			t.Fatalf("at %v it has %v, and the plan %v", now, got, plan.At(now))
		}
	}
}
