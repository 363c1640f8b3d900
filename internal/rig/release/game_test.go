//go:build linux

package release

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// A machine is a host on a LAN, with a home folder that lasts between programs.
type machine struct {
	t    *testing.T
	host *lan.Host
	home string
}

// newMachines returns n machines on one LAN. Each has corridor.txt, a map in
// which a pigeon has no way round a runner.
func newMachines(t *testing.T, n int) (machines []machine) {
	t.Helper()
	for _, host := range lantest.New(t, n).Hosts() {
		m, wall := machine{t, host, t.TempDir()}, strings.Repeat("#", 15)+"\n"
		lantest.Must(t, os.WriteFile(m.file("corridor.txt"), []byte(wall+"#             #\n"+wall), 0o600))
		machines = append(machines, m)
	}
	return machines
}

func (m machine) file(name string) string { return filepath.Join(m.home, name) }

func (m machine) command(b build, args ...string) *exec.Cmd {
	return atHome(m.host.Command(b.binary, args...), m.home)
}

// A peer is a running maze.
type peer struct {
	*exec.Cmd
	t    *testing.T
	name string
	feed string // the file of its JSON lines, if it has any
}

func (m machine) start(b build, name string, args ...string) *peer {
	m.t.Helper()
	feed, err := os.CreateTemp(m.home, "feed")
	lantest.Must(m.t, err)
	defer feed.Close() //nolint:errcheck // the program has its own copy
	cmd := m.command(b, append([]string{"--name=" + name}, args...)...)
	cmd.Stdout, cmd.Env = feed, append(cmd.Env, "FEED="+feed.Name())
	return &peer{lantest.Start(m.t, cmd), m.t, name, feed.Name()}
}

// serve starts a game on the corridor, and waits until it is listed.
func (m machine) serve(b build, flags ...string) *peer {
	m.t.Helper()
	p := m.start(b, "server", append([]string{"serve", "--map=corridor.txt", "--pigeons=10"}, flags...)...)
	m.list(b, `"host":"server"`)
	return p
}

// Programs for "maze bot". Both copy what they read to the file $FEED.
const (
	runsToAndFro = `while echo left; sleep 1.3; echo right; do sleep 1.3; done & cat >>"$FEED"`
	standsStill  = `cat >>"$FEED"`
)

// play joins the game, and waits for its seat.
func (m machine) play(b build, name, program string, flags ...string) *peer {
	m.t.Helper()
	p := m.start(b, name, slices.Concat([]string{"bot"}, flags, []string{"--", "sh", "-c", program})...)
	p.awaits("a seat", anyState)
	return p
}

// list waits for "maze list --json" to print one game that has want in it.
func (m machine) list(b build, want string) (games string) {
	m.t.Helper()
	lantest.Eventually(m.t, func() error {
		out, err := m.command(b, "list", "--json").Output()
		if games = string(out); err != nil || strings.Count(games, `"title"`) != 1 || !strings.Contains(games, want) {
			return fmt.Errorf("%s lists %s (%v), want one game with %s", b.name, games, err, want) //nolint:errorlint // may be nil
		}
		return nil
	})
	return games
}

// A state is the part of a line of the feed that the tests steer by.
type state struct {
	Host, Phase, You string
	Players          []player
}

type player struct {
	Name     string
	X, Score int
	Stale    bool
}

func anyState(state) bool { return true }

// player returns a stale player where there is none of that name.
func (s state) player(name string) player {
	for _, p := range s.Players {
		if p.Name == name {
			return p
		}
	}
	return player{Stale: true}
}

// score returns a player's score, or -1 if they are missing or unheard.
func (s state) score(name string) int {
	if p := s.player(name); !p.Stale {
		return p.Score
	}
	return -1
}

// lines returns the whole lines of the feed so far.
func (p *peer) lines() ([][]byte, error) {
	feed, err := os.ReadFile(p.feed)
	lines := bytes.Split(feed, []byte("\n"))
	if len(lines) < 2 {
		return nil, errors.Join(err, fmt.Errorf("%s has printed no line", p.name))
	}
	return lines[:len(lines)-1], nil
}

// awaits waits until the newest line of the feed satisfies ok.
func (p *peer) awaits(what string, ok func(state) bool) (s state) {
	p.t.Helper()
	lantest.Eventually(p.t, func() error {
		lines, err := p.lines()
		if err != nil {
			return err
		}
		newest := lines[len(lines)-1]
		s = state{}
		lantest.Must(p.t, json.Unmarshal(newest, &s))
		if !ok(s) {
			return fmt.Errorf("%s waited for %s, and sees %s", p.name, what, newest)
		}
		return nil
	})
	return s
}

func (p *peer) stop(signal syscall.Signal) {
	p.t.Helper()
	lantest.Must(p.t, p.Process.Signal(signal))
	_ = p.Wait() // a kill is an error
}

// The host is stopped again and again until one peer is left, so each build both
// takes over from the other and follows it there.
func TestMixedGameKeepsItsScoresThroughMigrations(t *testing.T) {
	eachWayRound(t, func(t *testing.T, first, second build) {
		machines := newMachines(t, 5)
		host := machines[0].serve(first, "--start", "--round=0")
		var players []*peer
		for i, b := range []build{second, first, second, first} {
			players = append(players, machines[i+1].play(b, fmt.Sprint(b.name, "-", i), runsToAndFro))
		}

		for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL, syscall.SIGTERM} {
			before := playOn(players)
			host.stop(signal)

			successor := agreeOnHost(players)
			for _, p := range players {
				wantNoPointLost(p, before)
			}
			for _, b := range []build{first, second} {
				machines[0].list(b, fmt.Sprintf(`"host":%q`, successor.name))
			}
			host, players = successor, slices.DeleteFunc(players, func(p *peer) bool { return p == successor })
		}
	})
}

// playOn waits until every runner has moved on every screen, and there is a new
// point that all have seen. It returns the scores at that point.
func playOn(players []*peer) map[string]int {
	for _, p := range players {
		for _, runner := range players {
			from := p.awaits(runner.name, func(s state) bool { return s.score(runner.name) >= 0 }).player(runner.name).X
			p.awaits("a step by "+runner.name, func(s state) bool { return s.player(runner.name).X != from })
		}
	}
	total := func(s state) (points int) {
		for _, p := range s.Players {
			points += p.Score
		}
		return points
	}
	before := total(players[0].awaits("a line", anyState))
	after := players[0].awaits("a new point", func(s state) bool { return total(s) > before })
	scores := map[string]int{}
	for _, scorer := range after.Players {
		scores[scorer.Name] = scorer.Score
		for _, p := range players {
			p.awaits("the points of "+scorer.Name, func(s state) bool { return s.player(scorer.Name).Score >= scorer.Score })
		}
	}
	return scores
}

// agreeOnHost waits until all the players follow one of their number.
func agreeOnHost(players []*peer) (host *peer) {
	lantest.Eventually(players[0].t, func() error {
		var names []string
		for _, p := range players {
			names = append(names, p.awaits("a line", anyState).Host)
		}
		i := slices.IndexFunc(players, func(p *peer) bool { return p.name == names[0] })
		if i < 0 || len(slices.Compact(names)) > 1 {
			return fmt.Errorf("the players follow %q", names)
		}
		host = players[i]
		return nil
	})
	return host
}

// wantNoPointLost reads the whole feed, since play would soon make up for a loss.
func wantNoPointLost(p *peer, certain map[string]int) {
	p.t.Helper()
	lines, err := p.lines()
	lantest.Must(p.t, err)
	reached := map[string]bool{}
	for _, line := range lines {
		var s state
		lantest.Must(p.t, json.Unmarshal(line, &s))
		for _, player := range s.Players {
			if reached[player.Name] && player.Score < certain[player.Name] {
				p.t.Fatalf("%s had %d points, but %s then saw %s", player.Name, certain[player.Name], p.name, line)
			}
			reached[player.Name] = player.Score >= certain[player.Name]
		}
	}
}

// Both builds look at one game that stands still, and so must print the same.
func TestListAndFeedKeepTheirJSON(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		for _, host := range []build{old, now} {
			m := newMachines(t, 1)[0]
			const passcode = "--passcode=sesame"
			m.serve(host, "--teams=2", "--title=Room 12", passcode)
			ann, bob := m.play(old, "ann", standsStill, passcode), m.play(now, "bob", standsStill, passcode)
			oldWatcher, newWatcher := m.start(old, "w1", "watch", "--json", passcode), m.start(now, "w2", "watch", "--json", passcode)

			lantest.Must(t, keepsJSON(m.list(old, `"players":2`), m.list(now, `"players":2`)))
			wantSameFeed(t, oldWatcher, newWatcher, "time_ms", "x", "y")
			wantSameFeed(t, ann, bob, "time_ms", "x", "y", "you")
			bob.awaits("its own name", func(s state) bool { return s.You == "bob" })
		}
	})
}

func wantSameFeed(t *testing.T, old, now *peer, varying ...string) {
	t.Helper()
	// The newest line is compared together with the map, which only the first has.
	whole := func(p *peer) string {
		p.awaits("both players", func(s state) bool { return len(s.Players) == 2 })
		lines, err := p.lines()
		fields := map[string]json.RawMessage{}
		lantest.Must(t, err, json.Unmarshal(lines[0], &fields), json.Unmarshal(lines[len(lines)-1], &fields))
		merged, err := json.Marshal(fields)
		lantest.Must(t, err)
		return string(merged)
	}
	lantest.Eventually(t, func() error { return keepsJSON(whole(old), whole(now), varying...) })
}
