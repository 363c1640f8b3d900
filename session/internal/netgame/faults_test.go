package netgame

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"maze/peer"
)

var (
	seeds     = flag.Uint64("seeds", 300, "how many seeds TestFaults runs")
	firstSeed = flag.Uint64("seed", 0, "the first of them")
)

// TestFaults has each seed pick a class and its faults, and checks the four
// invariants of docs/protocol.md throughout.
func TestFaults(t *testing.T) {
	workers := uint64(runtime.GOMAXPROCS(0))
	for worker := range workers {
		t.Run(fmt.Sprint("worker", worker), func(t *testing.T) {
			t.Parallel()
			for seed := *firstSeed + worker; seed < *firstSeed+*seeds; seed += workers {
				trial := newTrial(seed)
				if err := trial.play(); err != nil {
					t.Errorf("seed %d, at %v: %v\n%s\nreplay: go test ./session/internal/netgame -run 'TestFaults$' -seed %d -seeds 1",
						seed, trial.sim.Now(), err, strings.Join(trial.story, "\n"), seed)
				}
			}
		})
	}
}

func TestASeedReplaysExactly(t *testing.T) {
	outcome := func() string {
		trial := newTrial(7)
		err := trial.play()
		last := trial.living()[0]
		return fmt.Sprint(err, trial.story, string(last.Save(true)), last.peer.Status())
	}
	if first, second := outcome(), outcome(); first != second {
		t.Errorf("two runs differ:\n%s\n%s", first, second)
	}
}

// forgetful breaks the rule that a host merges the tally of each peer that comes over.
type forgetful struct{ *Game }

func (forgetful) MergeHandover(peer.Applicant, []byte) error { return nil }

func TestTheSimulationCatchesAHostThatDropsPoints(t *testing.T) {
	for seed := range uint64(300) {
		trial := newTrial(seed)
		trial.wrap = func(p *pupil) peer.Game { trial.auditor.watch(p); return forgetful{p.Game} }
		if err := trial.play(); err != nil && strings.HasPrefix(err.Error(), "invariant 1") {
			return
		}
	}
	t.Error("no seed lost a point")
}
