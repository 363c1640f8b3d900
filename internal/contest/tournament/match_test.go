package tournament

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/session/view"
)

// BenchmarkStep times one step of four Python programs that answer at once.
func BenchmarkStep(b *testing.B) {
	for name, source := range map[string]string{
		"lines":    "import json, sys\nfor line in sys.stdin:\n    json.loads(line)\n    print('pass', flush=True)",
		"function": "def move(game): pass",
	} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "prompt.py")
			if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
				b.Fatal(err)
			}
			field, err := entry.Gather([]string{path, path, path, path})
			if err != nil {
				b.Fatal(err)
			}
			defer field.Close()
			m := Match{Settings: view.DefaultSettings(), Entries: field.Entries, Limits: program.Limits{Timeout: time.Minute, Memory: 1 << 30}}
			m.Settings.Round = 30 * time.Minute
			for b.Loop() {
				if _, err := m.Play(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N)/float64(m.Settings.Round/m.Settings.Speed.Pace()), "µs/step")
		})
	}
}
