package election

import (
	"net/netip"
	"testing"
	"time"

	"maze/peer/internal/wire"
)

// surveyed returns a table after some rounds. A digit is how often seat 1 answers in that round.
func surveyed(answers string) (table *Table, now time.Duration) {
	table = &Table{}
	for _, digit := range answers {
		now += 2 * beat
		round, _ := table.NextRound(now, 2*beat)
		for range digit - '0' {
			table.Add(now, netip.AddrPort{}, wire.Report{Answer: true, Round: round, Claim: wire.Claim{Seat: 1}})
		}
	}
	return table, now
}

func TestASurveyForgivesAStallButNotLoss(t *testing.T) {
	for answers, want := range map[string]bool{
		"11111":         true,
		"1111":          false,
		"1111100000000": true,
		"1100000011111": true,
		"1111011110111": false,
		"2220222":       false,
	} {
		if table, now := surveyed(answers); table.Reaches(now, 1) != want {
			t.Errorf("%s: got %v", answers, !want)
		}
	}
}

func TestAnswersThatAStallHasHeldCountInAnyOrder(t *testing.T) {
	table, now := surveyed("00000")

	for _, round := range []uint32{2, 5, 1, 4, 3} {
		table.Add(now, netip.AddrPort{}, wire.Report{Answer: true, Round: round, Claim: wire.Claim{Seat: 1}})
	}

	if !table.Reaches(now, 1) {
		t.Error("five answers to five rounds are not enough")
	}
}

func TestASeatThatFallsSilentIsForgotten(t *testing.T) {
	table, now := surveyed("11111")

	now += 2 * Patience

	if table.Reaches(now, 1) || table.Find(now, 1) != nil || len(table.About(now)) > 0 {
		t.Error("it still counts")
	}
}

func TestOnlyAnswersThatAreMostlySlowGiveSlack(t *testing.T) {
	for slow, want := range map[int]time.Duration{4: 0, 5: 2 * time.Second} {
		var table Table
		for i := range 9 {
			took := time.Millisecond
			if i < slow {
				took = time.Second + beat
			}
			table.Time(time.Minute, took)
		}

		if got, later := table.Slack(time.Minute), table.Slack(time.Minute+Patience); got != want || later != 0 {
			t.Errorf("with %d slow of 9, the slack is %v and later %v", slow, got, later)
		}
	}
}
