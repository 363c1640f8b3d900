package run

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"maze/maps"
)

// vectorsFile holds the browser page's steering to this one: its own tests
// replay the same calls, and expect the same steps.
const vectorsFile = "testdata/steering.txt"

var updateVectors = flag.Bool("update-vectors", false, "write "+vectorsFile+" afresh")

const vectorsHeader = `// Written by "go test -update-vectors". Times are milliseconds. After the map:
//   start CELL                a runner at rest
//   press TIME DIRECTION
//   step TIME PACE = HEADING  and then DIRECTION@STAMP for each step that was due
`

const vectorsMap = `#############
#...........#
#.###.#####.#
#.....#.....#
###.#...###.#
#...#.......#
#############
`

func TestSteeringMatchesItsVectors(t *testing.T) {
	m, _, err := maps.Read(strings.NewReader(vectorsMap), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}

	got := vectorsHeader + vectorsMap
	for seed := range uint64(16) {
		got += randomSteering(m, rand.New(rand.NewPCG(seed, 0)))
	}

	if *updateVectors {
		if err := os.WriteFile(vectorsFile, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(vectorsFile)
	if err != nil {
		t.Fatal(err)
	}
	if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("steering no longer gives %s; if that is meant, run with -update-vectors and change the page's steering.js too", vectorsFile)
	}
}

// randomSteering logs random calls, with gaps on both sides of each of Steering's limits.
func randomSteering(m *maps.Map, rng *rand.Rand) string {
	gaps := []time.Duration{0, 1, 10, 25, 50, 50, 50, 75, 100, 100, 100, 150, 200, 250, 251, 300, 301, -30}
	paces := []time.Duration{75, 100, 140}
	var steering Steering
	var log strings.Builder
	at, now, pace := m.Cell(rng.IntN(m.Floor())), time.Minute, 100*time.Millisecond
	fmt.Fprintln(&log, "start", at.Y*m.Width()+at.X)
	for range 100 {
		now += gaps[rng.IntN(len(gaps))] * time.Millisecond
		switch rng.IntN(40) {
		case 0:
			now -= 2 * time.Second
		case 1:
			pace = paces[rng.IntN(len(paces))] * time.Millisecond
		}
		if rng.IntN(2) == 0 {
			d := maps.Direction((rng.IntN(21) + 4) / 5) // seldom None
			steering.Press(now, d)
			fmt.Fprintf(&log, "press %d %d\n", now.Milliseconds(), d)
			continue
		}
		steps := ""
		for d, stamp, ok := steering.Step(now, m, at, pace); ok; d, stamp, ok = steering.Step(now, m, at, pace) {
			at = at.Next(d)
			steps += fmt.Sprintf(" %d@%d", d, stamp.Milliseconds())
		}
		fmt.Fprintf(&log, "step %d %d = %d%s\n", now.Milliseconds(), pace.Milliseconds(), steering.Heading(), steps)
	}
	return log.String()
}
