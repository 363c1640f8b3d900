//go:build linux

package release

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// eachLaterRelease is eachRelease for what the first release lacked: the page, matches,
// recordings and stored games. This checkout counts as one, so that the checks are
// known to work before a release needs them.
func eachLaterRelease(t *testing.T, test func(t *testing.T, old, now build)) {
	t.Helper()
	first := strings.Fields(releaseList)[0]
	eachRelease(t, func(t *testing.T, old, now build) {
		if old.name == first {
			old = now
		}
		test(t, old, now)
	})
}

func (m machine) output(b build, args ...string) string {
	m.t.Helper()
	out, err := m.command(b, args...).Output()
	lantest.Must(m.t, err)
	return string(out)
}

// fetch prints the status and the type of an answer on one line, and then its body.
var fetch = lan.Register("fetch", func(args []string) error {
	request, err := http.NewRequest(args[0], "http://localhost:6293"+args[1], strings.NewReader(args[2]))
	if err != nil {
		return err
	}
	request.Header.Set("Accept", "text/html")
	request.Header.Set("Origin", "http://localhost:6293")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	fmt.Println(response.StatusCode, response.Header.Get("Content-Type"))
	_, err = io.Copy(os.Stdout, response.Body)
	return err
})

func TestRoutesAnswerAlike(t *testing.T) {
	eachLaterRelease(t, func(t *testing.T, old, now build) {
		was, is := newMachines(t, 1)[0], newMachines(t, 1)[0]
		was.serve(old)
		is.serve(now)
		for _, request := range [][]string{
			{"GET", "/", ""}, {"GET", "/watch", ""}, {"GET", "/edit", ""}, {"GET", "/replay", ""}, {"GET", "/get", ""},
			{"GET", "/qr.svg", ""}, {"GET", "/maps", ""}, {"GET", "/ws", ""},
			{"GET", "/results.csv", ""}, {"GET", "/totals.csv", ""}, {"GET", "/results.xlsx", ""},
			{"POST", "/maps/check", "#####\n#...#\n#####\n"}, {"POST", "/class/check", "Name\nAda Lund\n"}, {"POST", "/replay/frames", "no recording"},
		} {
			oldHead, oldBody := was.fetch(request)
			head, body := is.fetch(request)

			if head != oldHead || strings.HasPrefix(head, "404") {
				t.Errorf("%q gives %s, and gave %s", request, head, oldHead)
			} else if strings.HasSuffix(head, "json") {
				lantest.Must(t, keepsJSON(oldBody, body, "description", "error"))
			}
		}
	})
}

func (m machine) fetch(request []string) (head, body string) {
	m.t.Helper()
	lantest.Eventually(m.t, func() error {
		out, err := m.host.Func(fetch, request...).Output()
		head, body, _ = strings.Cut(string(out), "\n")
		return err
	})
	return head, body
}

func TestRecordingOfTheReleasePlaysTheSame(t *testing.T) {
	eachLaterRelease(t, func(t *testing.T, old, now build) {
		m := newMachines(t, 1)[0]
		m.output(old, "match", "--round=5s", "--mode=carry", "--record=old.mazerec", "hard", "ann=while read -r line; do echo left; done")

		was, is := slices.Collect(strings.Lines(m.output(old, "replay", "--json", "old.mazerec"))),
			slices.Collect(strings.Lines(m.output(now, "replay", "--json", "old.mazerec")))

		if len(is) != len(was) || len(is) < 50 {
			t.Fatalf("it has %d frames, and had %d", len(is), len(was))
		}
		for i := range was {
			lantest.Must(t, keepsJSON(was[i], is[i]))
		}
	})
}

func TestMatchesAndTournamentsKeepTheirJSON(t *testing.T) {
	eachLaterRelease(t, func(t *testing.T, old, now build) {
		m := newMachines(t, 1)[0]
		for _, command := range []string{"match", "tournament"} {
			args := []string{command, "--json", "--seed=1", "--round=5s", "easy", "hard"}

			was, is := m.output(old, args...), m.output(now, args...)

			lantest.Must(t, keepsJSON(was, is, "name", "score", "rank", "wins", "rating", "low", "high", "map"))
		}
	})
}

func TestGameThatTheReleaseStoredIsResumedWithItsTotals(t *testing.T) {
	eachLaterRelease(t, func(t *testing.T, old, now build) {
		machines := newMachines(t, 2)
		m := machines[0]
		server := m.serve(old, "--start", "--round=0", "--totals=totals.csv")
		ann := machines[1].play(old, "ann", runsToAndFro)
		score := ann.awaits("a point", func(s state) bool { return s.score("ann") > 0 }).score("ann")
		ann.stop(syscall.SIGTERM)
		server.stop(syscall.SIGTERM)

		m.start(now, "server", "serve", "--resume")

		m.list(now, `"map":"corridor"`)
		machines[1].play(now, "ann", standsStill).awaits("its points", func(s state) bool { return s.score("ann") >= score })
		stored, _ := filepath.Glob(m.file("maze/games/*.json"))
		if data, err := os.ReadFile(stored[0]); err != nil || !bytes.Contains(data, []byte("totals.csv")) {
			t.Errorf("the game has forgotten its file of totals: %s (%v)", data, err)
		}
	})
}
