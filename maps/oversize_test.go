package maps_test

import (
	"runtime"
	"strings"
	"testing"

	"maze/maps"
)

// oversize returns 8 MB of something, in lines of a length.
func oversize(unit string, width int) string {
	line := strings.Repeat(unit, width/len(unit)-1) + "\n"
	return strings.Repeat(line, (8<<20)/len(line))
}

func TestAFileOfSeparatorsIsRefusedInLittleMemory(t *testing.T) {
	for _, c := range []struct {
		unit  string
		width int
	}{{",", 8 << 20}, {"1;", 4 << 20}, {"\t", 128 << 10}, {",", 16 << 10}} {
		file := oversize(c.unit, c.width)
		var before, after runtime.MemStats

		runtime.ReadMemStats(&before)
		_, _, err := maps.Read(strings.NewReader(file), maps.Options{})
		runtime.ReadMemStats(&after)

		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || used > 128 {
			t.Errorf("%q in lines of %d: got %v with %d MB, want a refusal within 128 MB", c.unit, c.width, err, used)
		}
	}
}

func BenchmarkOversize(b *testing.B) {
	for _, unit := range []string{",", "1,", "1 ", "ab,", `"",`, "#"} {
		for name, width := range map[string]int{"one line": 8 << 20, "wide": 16 << 10, "tall": 1 << 10} {
			file := oversize(unit, width)
			b.Run(unit+" "+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _, _ = maps.Read(strings.NewReader(file), maps.Options{})
				}
			})
		}
	}
}
