//go:build linux

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// tutorial holds the programs of docs/bots.md. The benchmark runs in the checkout.
const tutorial = "docs/bots"

// prompt parses each line, and answers at once.
const prompt = `import json, sys
for line in sys.stdin:
    json.loads(line)
    print("pass", flush=True)
`

func (b *bench) arenaRows() []row {
	class := sync.OnceValues(func() (time.Duration, error) {
		return inRoom(b, 1, func(r *room) time.Duration { return r.chasers(classSize) })
	})
	return []row{
		{"match-bots", "A match of four built-in bots, on one core", "2,000 times real time", "", b.on(1, (*room).botMatch)},
		{"match-programs", "A match of four Python programs that answer at once", "1.5 times a bare loop", "", b.on(1, (*room).programMatch)},
		{"tournament-cores", "A tournament of built-in bots on two cores, over one", "1.8 times as fast", "", b.on(1, (*room).speedUp)},
		{"tournament-30", "30 of the tutorial's chaser, 20 matches each", "Under 2 minutes", "", from(class, func(took time.Duration) reading {
			return reading{brief(took), took < 2*time.Minute}
		})},
		{"tournament-300", "300 of them", "10 times as long", "", b.on(1, func(r *room) reading {
			ratio := float64(r.chasers(10*classSize)) / float64(got(class()))
			return reading{fmt.Sprintf("%.1f times", ratio), ratio <= 10}
		})},
		{"ladder", "The tutorial's walker, greedy and chaser, and `hard`, in default tournaments", "Ranked right in 95 of 100", "", b.on(1, (*room).ladder)},
	}
}

// offline runs a command on so many cores, and returns its output and its time.
func (r *room) offline(cores int, args ...string) ([]byte, time.Duration) {
	cmd := r.Host(1).Command("taskset", append([]string{"-c", fmt.Sprint("0-", cores-1), r.bench.binary}, args...)...)
	began := time.Now()
	return got(cmd.Output()), time.Since(began)
}

func (r *room) botMatch() reading {
	_, took := r.offline(1, "match", "--seed", "1", "--round", "2h", "normal", "normal", "hard", "easy")
	speed := float64(2*time.Hour) / float64(took)
	return reading{fmt.Sprintf("%.0f times", speed), speed >= 2000}
}

func (r *room) speedUp() reading {
	args := []string{"tournament", "--seed", "1", "--games", "400", "normal", "normal", "hard", "easy"}
	_, one := r.offline(1, args...)
	_, two := r.offline(2, args...)
	ratio := float64(one) / float64(two)
	return reading{fmt.Sprintf("%.2f times", ratio), ratio >= 1.8}
}

func (r *room) chasers(n int) time.Duration {
	folder, source := got(os.MkdirTemp(r.bench.dir, "class")), got(os.ReadFile(filepath.Join(tutorial, "chaser.py")))
	for i := range n {
		must(os.WriteFile(filepath.Join(folder, fmt.Sprint("pupil", i, ".py")), source, 0o600))
	}
	_, took := r.offline(2, "tournament", "--seed", "1", folder)
	return took
}

func (r *room) ladder() reading {
	want, right := []string{"hard", "chaser", "greedy", "walker"}, 0
	for seed := range r.bench.ladders {
		args := []string{"tournament", "--json", "--seed", strconv.Itoa(seed), "hard"}
		for _, name := range want[1:] {
			args = append(args, got(filepath.Abs(filepath.Join(tutorial, name+".py"))))
		}
		out, _ := r.offline(2, args...)
		var table struct{ Players []struct{ Name string } }
		must(json.Unmarshal(out, &table))
		if slices.EqualFunc(table.Players, want, func(p struct{ Name string }, name string) bool { return p.Name == name }) {
			right++
		}
	}
	return reading{fmt.Sprintf("%d of %d", right, r.bench.ladders), 100*right >= 95*r.bench.ladders}
}

func (r *room) programMatch() reading {
	const programs = 4
	program, feed := filepath.Join(r.bench.dir, "prompt.py"), filepath.Join(r.bench.dir, "feed.jsonl")
	must(os.WriteFile(program, []byte(prompt), 0o600))
	play := func(first string) time.Duration {
		_, took := r.offline(2, "match", "--seed", "1", "--round", "30m", first, program, program, program)
		return took
	}
	play(fmt.Sprintf("tee=tee %s | python3 %s", feed, program))
	lines := slices.Collect(strings.Lines(string(got(os.ReadFile(feed)))))

	var ratios []float64
	for range 3 {
		ratios = append(ratios, float64(play(program))/float64(got(bareLoop(program, programs, lines))))
	}
	slices.Sort(ratios)
	return reading{fmt.Sprintf("%.2f times (%.2f to %.2f)", ratios[1], ratios[0], ratios[2]), ratios[1] <= 1.5}
}

// bareLoop gives each line to so many copies of a program, and reads their answers.
func bareLoop(program string, copies int, lines []string) (took time.Duration, err error) {
	began := time.Now()
	inputs, outputs := make([]io.WriteCloser, copies), make([]*bufio.Reader, copies)
	for i := range copies {
		cmd := exec.Command("taskset", "-c", "0-1", "python3", program)
		inputs[i], outputs[i] = got(cmd.StdinPipe()), bufio.NewReader(got(cmd.StdoutPipe()))
		must(cmd.Start())
		defer func() { err = errors.Join(err, inputs[i].Close(), cmd.Wait()) }()
	}
	for _, line := range lines {
		for _, input := range inputs {
			got(io.WriteString(input, line))
		}
		for _, output := range outputs {
			got(output.ReadSlice('\n'))
		}
	}
	return time.Since(began), nil
}
