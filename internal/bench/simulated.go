//go:build linux

package main

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// simulatedRows need a round trip, which a sealed LAN does not have.
func simulatedRows() []row {
	return []row{
		{"corrections", "Corrections to a player's own runner, at 20% loss and 100 ms round trip", "Under 1 in 1,000 steps", "",
			from(goBenchmark("Corrections", "corrections/1000steps"), func(each []float64) reading {
				return reading{fmt.Sprintf("%.2f in 1,000 steps", slices.Max(each)), slices.Max(each) < 1}
			})},
		{"rival-moves", "Rivals' drawn moves, at 5% loss and 100 ms round trip", "99% are of one cell", "",
			from(goBenchmark("RivalMoves", "one-cell-%"), func(each []float64) reading {
				return reading{fmt.Sprintf("%.2f%%", slices.Min(each)), slices.Min(each) >= 99}
			})},
	}
}

// goBenchmark runs one of session's benchmarks, for every value of one metric.
func goBenchmark(name, metric string) func() ([]float64, error) {
	return func() (values []float64, err error) {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, "go", "test", "maze/session/internal/netgame", "-run", "^$", "-bench", name, "-benchtime", "1x")
		cmd.WaitDelay = time.Second
		out, err := cmd.CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("benchmark %s: %w\n%s", name, err, out)
		}
		words := strings.Fields(string(out))
		for i := 1; i < len(words); i++ {
			if value, err := strconv.ParseFloat(words[i-1], 64); err == nil && words[i] == metric {
				values = append(values, value)
			}
		}
		if len(values) == 0 {
			return nil, fmt.Errorf("benchmark %s reports no %s\n%s", name, metric, out)
		}
		return values, nil
	}
}
