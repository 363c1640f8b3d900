package maps_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"maze/maps"
)

// BenchmarkRead shows that time and memory grow with the cells: within a style,
// ns/cell and B/cell stay level as the map grows 64-fold to the limit.
func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"hashes", "micromouse", "commas", "blocks"} {
		for _, side := range []int{127, 255, 511, 1023} {
			b.Run(fmt.Sprintf("%s/%d", name, side), func(b *testing.B) {
				drawing := strings.Join(styles[name](strings.Fields(generate(b, side, side, 1).String())), "\n")
				perCell(b, side*side, func() { read(b, drawing, maps.Options{}) })
			})
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, side := range []int{127, 255, 511, 1023} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			data := marshal(b, generate(b, side, side, 1))
			perCell(b, side*side, func() {
				if _, err := maps.Decode(data); err != nil {
					b.Fatal(err)
				}
			})
		})
	}
}

func perCell(b *testing.B, cells int, load func()) {
	b.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		load()
	}
	runtime.ReadMemStats(&after)
	all := float64(b.N * cells)
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/all, "ns/cell")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/all, "B/cell")
}
