//go:build linux

package main

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestP99OfThreeHundredIsTheFourthWorst(t *testing.T) {
	var samples times
	for i := range 300 {
		samples = append(samples, time.Duration(300-i))
	}

	if p99 := samples.percentile(99); p99 != 297 {
		t.Errorf("p99 is %d, want 297", p99)
	}
}

func TestOneSlowTrialOrOneLostPointFallsShort(t *testing.T) {
	good := recovery{took: time.Second, points: 5}

	for bad, met := range map[recovery]bool{good: true, {took: 3 * time.Second}: false, {points: 5, lost: 1}: false} {
		if r := wholeWithin(2 * time.Second)([]recovery{good, bad}); r.met != met {
			t.Errorf("%s: met is %v", r.text, r.met)
		}
	}
}

func TestFailedRowIsNeverMetAndStopsNoOther(t *testing.T) {
	var table strings.Builder

	err := measure(&table, []row{
		{name: "broken", run: func() (reading, error) { return reading{"1 ms", true}, errors.New("no LAN") }},
		{name: "sound", run: func() (reading, error) { return reading{"2 ms", true}, nil }},
	})

	if want := "| `broken` |  | no LAN |  | **failed** |\n| `sound` |  | 2 ms |  | met |\n"; err == nil || !strings.HasSuffix(table.String(), want) {
		t.Errorf("got %v and:\n%s", err, &table)
	}
}
