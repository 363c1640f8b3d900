//go:build linux

package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"sync"
	"time"
)

// A row is one line of the table. Rows that read one experiment share it
// through sync.OnceValues, so that any of them can be chosen alone.
type row struct {
	name, measure, target string
	// Neighbours with the same batch mostly wait, and so run at once.
	batch string
	run   func() (reading, error)
}

// A reading is what was measured, and whether it meets the target.
type reading struct {
	text string
	met  bool
}

// measure prints the table as it fills. A row that fails stops no other.
func measure(w io.Writer, rows []row) error {
	if _, err := io.WriteString(w, "| Row | Measure | Measured | Target | Result |\n|---|---|---|---|---|\n"); err != nil {
		return err
	}
	missed := 0
	for rest := rows; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[0].batch != "" && rest[n].batch == rest[0].batch {
			n++
		}
		lines, met := make([]string, n), make([]bool, n)
		var batch sync.WaitGroup
		for i, r := range rest[:n] {
			batch.Go(func() { lines[i], met[i] = r.line() })
		}
		batch.Wait()
		if _, err := io.WriteString(w, strings.Join(lines, "")); err != nil {
			return err
		}
		missed += len(slices.DeleteFunc(met, func(met bool) bool { return met }))
		rest = rest[n:]
	}
	if missed > 0 {
		return fmt.Errorf("%d of %d rows fell short or failed", missed, len(rows))
	}
	return nil
}

func (r row) line() (line string, met bool) {
	log.Print(r.name, " begins")
	got, err := r.run()
	result := "met"
	if err != nil {
		if _, logged := errors.AsType[abandoned](err); !logged {
			log.Printf("%s: %v", r.name, err)
		}
		cause, _, _ := strings.Cut(err.Error(), "\n")
		got, result = reading{text: strings.ReplaceAll(cause, "|", `\|`)}, "**failed**"
	} else if !got.met {
		result = "**short**"
	}
	return fmt.Sprintf("| `%s` | %s | %s | %s | %s |\n", r.name, r.measure, got.text, r.target, result), got.met
}

// from makes a row's run out of an experiment and a way to judge its outcome.
func from[T any](experiment func() (T, error), judge func(T) reading) func() (reading, error) {
	return func() (reading, error) {
		outcome, err := experiment()
		if err != nil {
			return reading{}, err
		}
		return judge(outcome), nil
	}
}

// times are the samples of one measure.
type times []time.Duration

// percentile returns the least sample that p percent do not exceed.
func (t times) percentile(p float64) time.Duration {
	return slices.Sorted(slices.Values(t))[max(int(math.Ceil(p*float64(len(t))/100))-1, 0)]
}

// within judges trials by the worst of them.
func within(limit time.Duration) func([]time.Duration) reading {
	return func(t []time.Duration) reading {
		text := brief(slices.Max(t))
		if len(t) > 1 {
			text = fmt.Sprintf("%s to %s in %d trials", brief(slices.Min(t)), text, len(t))
		}
		return reading{text, slices.Max(t) <= limit}
	}
}

func brief(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms < 10:
		return fmt.Sprintf("%.2f ms", ms)
	case ms < 1000:
		return fmt.Sprintf("%.0f ms", ms)
	default:
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
}
