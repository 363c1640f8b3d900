//go:build linux

package browser_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/lantest"
)

// thinker answers every step, after printing markup and marking two cells.
const thinker = `n=0; while read -r line; do n=$((n+1)); echo "<b>thought $n</b>"; echo "mark 4 1 5 1"; echo pass; done`

// offline runs a command of maze that needs no network, with the corridor and a program ann.
func (r *room) offline(command string, args ...string) {
	r.t.Helper()
	binary, err := build()
	lantest.Must(r.t, err)
	flags := []string{command, "--map", r.file("corridor.txt", corridor), "--round", "20s", "easy", "ann=sh " + r.file("ann.sh", thinker)}
	cmd := exec.Command(binary, append(flags, args...)...)
	cmd.Dir = r.folder
	if out, err := cmd.CombinedOutput(); err != nil {
		r.t.Fatalf("%v\n%s", err, out)
	}
}

// stepsThroughAnn pauses in the middle of her match, and goes on by one step.
func (v visitor) stepsThroughAnn() {
	v.t.Helper()
	v.sees("#answer", "answered pass")
	v.does(v.Press("ArrowRight"), v.PressLabelled("Digit5", "5"), v.Click("#step-on"))
	v.sees("#answer", "Step 103: answered pass. Marked 2 cells.")
	v.sees("#printed", "<b>thought 103</b>")
	v.sees("#elapsed", "0:10 / 0:20")
}

func TestRecordingPlaysOnThePage(t *testing.T) {
	r := newRoom(t)
	r.offline("match", "--record", "match.mazerec")
	r.serve()
	v := r.open(2, small, "/replay")

	v.does(v.Upload("#recording", r.file("notes.txt", "These are notes, and no recording.")))
	v.sees("#status", "It is not a recording of maze.")
	v.does(v.Upload("#recording", filepath.Join(r.folder, "match.mazerec")))

	v.stepsThroughAnn()
}

func TestReportPlaysFromADiskWithNoRequests(t *testing.T) {
	r := newRoom(t)
	r.offline("tournament", "--games", "2", "--report", "report.html")
	address := "file://" + filepath.Join(r.folder, "report.html")
	v := r.openURL(2, small, address)

	v.does(v.Click(`button[data-name="ann"]`))

	v.stepsThroughAnn()
	for _, request := range v.Requests() {
		if request != address && !strings.HasPrefix(request, "data:") {
			t.Errorf("it asked for %s", request)
		}
	}
}

func TestReportKeepsEveryColumnOnADesktopAndOnPaper(t *testing.T) {
	const (
		fits    = `ranking.getBoundingClientRect().right <= ranking.parentElement.getBoundingClientRect().right + 1`
		toPaper = `[...document.styleSheets[0].cssRules].filter((rule) => rule.media?.mediaText == "print").forEach((rule) => rule.media.mediaText = "all")`
	)
	r := newRoom(t)
	r.offline("tournament", "--games", "1", "--lang", "uk", "--report", "report.html") // whose headings are the widest
	v := r.openURL(2, browser.Device{Width: 1024, Height: 300, Scale: 1}, "file://"+filepath.Join(r.folder, "report.html"))
	v.finds(fits)

	v.does(v.Emulate(browser.Device{Width: 640, Height: 300, Scale: 1}), v.Eval(toPaper, nil)) // A4, within margins of 2 cm

	v.finds(fits)
}
