package pigeon

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"maze/maps"
)

func same(a, b *Plan) bool { return a.born == b.born && slices.Equal(a.moves, b.moves) }

func TestPackedPlanUnpacksTheSame(t *testing.T) {
	chased(t, func(c *chase, _ Plan, _ []byte) {
		got, err := Unpack(c.m, c.plan.Pack())

		if err != nil || !same(&got, &c.plan) {
			t.Fatalf("at %v got %v, %v, want %v", c.now, got, err, c.plan)
		}
	})
}

func TestTailSplicedOnceOrTwiceGivesTheHostsPlan(t *testing.T) {
	chased(t, func(c *chase, client Plan, tail []byte) {
		for range 2 {
			if err := client.Splice(c.m, tail); err != nil || !same(&client, &c.plan) {
				t.Fatalf("at %v got %v, %v, want %v", c.now, client, err, c.plan)
			}
		}
	})
}

const corridor = `
#######
#.....#
#######`

// eastward is born at 0 in (1,1), and steps right at 100 and 200 ms.
var eastward = []byte{0, 0, 1, 1, 100, 2, 0b0101}

func TestBadTailIsRefusedAndChangesNothing(t *testing.T) {
	m := drawn(t, corridor)
	for name, c := range map[string]struct {
		tail []byte
		want error
	}{
		"empty":           {nil, errDamaged},
		"no cell":         {[]byte{0, 1}, errDamaged},
		"no directions":   {[]byte{0, 1, 1, 100, 1}, errDamaged},
		"no count":        {[]byte{0, 1, 1, 100}, errDamaged},
		"empty leg":       {[]byte{0, 1, 1, 100, 0}, errDamaged},
		"too fast":        {[]byte{0, 1, 1, 9, 1, 1}, errDamaged},
		"too long":        {append([]byte{0, 1, 1, 100, 0x80, 2}, bytes.Repeat([]byte{0b11011101}, 64)...), errDamaged},
		"endless time":    {[]byte{0, 1, 1, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 1, 1}, errDamaged},
		"off the grid":    {[]byte{0, 99, 1}, errDamaged},
		"starts in wall":  {[]byte{0, 0, 0}, errWall},
		"flies into wall": {[]byte{0, 1, 1, 100, 1, 0}, errWall},
		"another cell":    {[]byte{100, 3, 1}, errApart},
		"another time":    {[]byte{101, 2, 1}, errApart},
	} {
		t.Run(name, func(t *testing.T) {
			plan, _ := Unpack(m, eastward)

			err := plan.Splice(m, c.tail)

			if !errors.Is(err, c.want) || !bytes.Equal(plan.Pack(), eastward) {
				t.Errorf("got %v and %v, want %v", err, plan, c.want)
			}
		})
	}
}

func TestPlanStaysOnItsEndCells(t *testing.T) {
	plan, err := Unpack(drawn(t, corridor), eastward)
	if err != nil {
		t.Fatal(err)
	}
	for at, x := range map[time.Duration]int{-time.Hour: 1, 99 * ms: 1, 100 * ms: 2, 200 * ms: 3, time.Hour: 3} {
		if got := plan.At(at); got != (maps.Point{X: x, Y: 1}) {
			t.Errorf("at %v it is in %v, want column %d", at, got, x)
		}
	}
}

func TestZeroPlanTakesNoTail(t *testing.T) {
	var plan Plan
	if err := plan.Splice(drawn(t, corridor), eastward[1:]); !errors.Is(err, errApart) {
		t.Errorf("got %v, want %v", err, errApart)
	}
}

func FuzzPlan(f *testing.F) {
	m := generated(f, 29, 0)
	c := newChase(m, 0)
	for range 40 {
		if before, tail := c.tick(); tail != nil {
			f.Add(before.Pack(), tail)
		}
	}
	f.Fuzz(func(t *testing.T, packed, tail []byte) {
		plan, err := Unpack(m, packed)
		if err != nil {
			return
		}
		wantPossible(t, m, &plan)
		before := plan
		if err := plan.Splice(m, tail); err != nil {
			if !same(&plan, &before) {
				t.Fatalf("a refused tail changed the plan: %v", err)
			}
			return
		}
		wantPossible(t, m, &plan)
		once := plan
		if err := plan.Splice(m, tail); err != nil || !same(&plan, &once) {
			t.Fatalf("a second splice changed the plan: %v", err)
		}
	})
}

// wantPossible checks that plan goes cell by cell along the floor, forwards in
// time, and can be sent on.
func wantPossible(t *testing.T, m *maps.Map, plan *Plan) {
	t.Helper()
	for i, move := range plan.moves {
		if !m.Open(move.Cell) || move.At < plan.born {
			t.Fatalf("move %v is in a wall or before the birth", move)
		}
		if i > 0 && (move.At <= plan.moves[i-1].At || move.Cell.Distance(plan.moves[i-1].Cell) != 1) {
			t.Fatalf("move %v does not follow %v", move, plan.moves[i-1])
		}
	}
	if again, err := Unpack(m, plan.Pack()); err != nil || !same(&again, plan) {
		t.Fatalf("%v was sent on as %v, %v", plan, again, err)
	}
}
