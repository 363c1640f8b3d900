//go:build linux

package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// simulatedRows need a round trip, which a sealed LAN does not have.
func simulatedRows() []row {
	twin := goBenchmark("StalledTwin")
	return []row{
		{"corrections", "Corrections to a player's own runner, at 20% loss and 100 ms round trip", "Under 1 in 1,000 steps", "",
			from(goBenchmark("Corrections")("corrections/1000steps"), func(each []float64) reading {
				return reading{fmt.Sprintf("%.2f in 1,000 steps", slices.Max(each)), slices.Max(each) < 1}
			})},
		{"rival-moves", "Rivals' drawn moves, at 5% loss and 100 ms round trip", "99% are of one cell", "",
			from(goBenchmark("RivalMoves")("one-cell-%"), func(each []float64) reading {
				return reading{fmt.Sprintf("%.2f%%", slices.Min(each)), slices.Min(each) >= 99}
			})},
		{"stall-touches", "Touches that a player saw during stalls of up to 1 s", "All count", "",
			from(twin("touches-counted-%"), func(each []float64) reading {
				return reading{fmt.Sprintf("%.1f%% counted", slices.Min(each)), slices.Min(each) == 100}
			})},
		{"stall-share", "A stalling player's share of catches against a wired twin", fairShare, "",
			from(twin("stalled-share-%"), func(each []float64) reading {
				furthest := slices.MaxFunc(each, func(a, b float64) int { return cmp.Compare(math.Abs(a-50), math.Abs(b-50)) })
				return reading{fmt.Sprintf("%.1f%%", furthest), fair(furthest)}
			})},
	}
}

const fairShare = "45 to 55%"

func fair(percent float64) bool { return percent >= 45 && percent <= 55 }

// goBenchmark runs one of the game's Go benchmarks, once for all the rows that read it.
func goBenchmark(name string) func(metric string) func() ([]float64, error) {
	output := sync.OnceValues(func() ([]byte, error) {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, "go", "test", "maze/session/internal/netgame", "-run", "^$", "-bench", name, "-benchtime", "1x")
		cmd.WaitDelay = time.Second
		return cmd.CombinedOutput()
	})
	return func(metric string) func() ([]float64, error) {
		return func() ([]float64, error) {
			out, err := output()
			if err != nil {
				return nil, fmt.Errorf("benchmark %s: %w\n%s", name, err, out)
			}
			values := valuesOf(metric, string(out))
			if len(values) == 0 {
				return nil, fmt.Errorf("benchmark %s reports no %s\n%s", name, metric, out)
			}
			return values, nil
		}
	}
}

// valuesOf returns every value of one metric in a Go benchmark's output.
func valuesOf(metric, output string) (values []float64) {
	words := strings.Fields(output)
	for i := 1; i < len(words); i++ {
		if value, err := strconv.ParseFloat(words[i-1], 64); err == nil && words[i] == metric {
			values = append(values, value)
		}
	}
	return values
}
