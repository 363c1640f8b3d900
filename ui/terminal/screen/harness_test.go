package screen

import (
	"context"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"maze/discovery"
	"maze/internal/gradebook/results"
	"maze/internal/keeper"
	"maze/maps"
	"maze/session"
	"maze/session/marks"
	"maze/session/view"
	"maze/ui/terminal/keys"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A harness is someone sitting at the screen, on a simulated clock.
type harness struct {
	*fake
	t      *testing.T
	opts   Options
	file   string // for results
	signal context.CancelFunc
	result chan error
}

// withScreen runs a story in which ann has an 80x24 window.
func withScreen(t *testing.T, story func(h *harness)) {
	synctest.Test(t, func(t *testing.T) {
		h := &harness{t: t, result: make(chan error, 1), fake: &fake{
			size: [2]int{80, 24}, view: class("small", 5, view.Waiting), keys: make(chan keys.Key), replies: make(chan view.Reply, 4),
			changes: make(chan struct{}, 1), resized: make(chan struct{}), lost: make(chan struct{}), done: make(chan struct{}, 1),
		}}
		h.opts.Config.Name = "ann"
		story(h)
	})
}

func (h *harness) start(mode Mode) {
	h.opts.Mode, h.opts.Recorder = mode, results.New(h.file)
	h.opts.Recorder.Keep(keeper.Shown(h.view, finished(h.view), marks.Register{}))
	var ctx context.Context
	ctx, h.signal = context.WithCancel(h.t.Context())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		h.result <- run(ctx, h.opts, h.fake, h.fake)
		_ = h.opts.Recorder.Close() // package results tests what that does
	}()
	h.t.Cleanup(func() { h.release(); <-ended })
	synctest.Wait()
}

// finished returns the rounds of v as a session would give them.
func finished(v view.View) (rounds []view.FinishedRound) {
	for _, result := range v.Results {
		round := view.FinishedRound{ID: result.ID, Number: result.Round, Map: result.Map}
		for _, s := range result.Standings {
			round.Scores = append(round.Scores, view.SeatScore{Seat: s.Seat, Name: s.Name, Points: s.Score})
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// release ends whatever hold was keeping waiting.
func (h *harness) release() {
	h.with(func() {
		if h.hold != nil {
			close(h.hold)
			h.hold = nil
		}
	})
}

// play starts in a game that looks like v.
func (h *harness) play(v view.View) {
	h.view = v
	h.start(Host)
	h.with(func() { h.calls = nil })
}

func (h *harness) press(pressed ...keys.Key) {
	h.t.Helper()
	for _, key := range pressed {
		select {
		case h.keys <- key:
		case err := <-h.result:
			h.t.Fatalf("the screen ended (%v) before key %d", err, key)
		}
		synctest.Wait()
	}
}

func (h *harness) typeIn(text string) {
	h.t.Helper()
	h.press([]keys.Key(text)...)
}

// pick moves down a menu to the row with that label.
func (h *harness) pick(label string) {
	h.t.Helper()
	for i := 0; i < 40 && !strings.Contains(h.text(), "› "+label); i++ {
		h.press(keys.Down)
	}
	h.wantText("› " + label)
}

func (h *harness) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

// happen changes the world and tells the screen.
func (h *harness) happen(change func()) {
	h.with(change)
	select {
	case h.changes <- struct{}{}:
	default:
	}
	synctest.Wait()
}

func (h *harness) text() (text string) {
	h.with(func() { text = h.frame.String() })
	return text
}

func (h *harness) shows(text string) bool { return strings.Contains(h.text(), text) }

func (h *harness) wantMatch(pattern string) {
	h.t.Helper()
	if !regexp.MustCompile(pattern).MatchString(h.text()) {
		h.t.Fatalf("no %q on the screen:\n%s", pattern, h.text())
	}
}

func (h *harness) wantText(want string) {
	h.t.Helper()
	if !strings.Contains(h.text(), want) {
		h.t.Fatalf("no %q on the screen:\n%s", want, h.text())
	}
}

func (h *harness) wantNoText(unwanted string) {
	h.t.Helper()
	if strings.Contains(h.text(), unwanted) {
		h.t.Fatalf("%q is on the screen:\n%s", unwanted, h.text())
	}
}

func (h *harness) wantCalls(want ...string) {
	h.t.Helper()
	h.with(func() {
		if !slices.Equal(h.calls, want) {
			h.t.Errorf("calls = %q, want %q", h.calls, want)
		}
	})
}

// wantEnd returns what run did.
func (h *harness) wantEnd() error {
	h.t.Helper()
	synctest.Wait()
	if len(h.result) == 0 {
		h.t.Fatalf("the screen still runs:\n%s", h.text())
	}
	return <-h.result
}

func address(host byte) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, 77, 0, host}), session.DefaultPort)
}

func listed(id byte, title string) discovery.Game {
	return discovery.Game{
		ID: uint64(id), Title: title, Host: "bob", Map: "garden", Players: 4 * int(id),
		Version: session.Version, Address: address(id),
	}
}

var testMaps = func() map[string]*maps.Map {
	all := map[string]*maps.Map{}
	for _, name := range []string{"small", "class", "large"} {
		m, _, err := maps.Load("testdata/maps/"+name+".txt", maps.Options{})
		if err != nil {
			panic(err)
		}
		all[name] = m
	}
	return all
}()

var pupils = strings.Fields(`bob Zoë 李小龙 Maximiliana-Wolfeschlegel 🦊fox dev eli fay gus hal ida jo kit lou
	max ned oli pam quin ray sam tia uma vic wes xia yan zed abe bea`)

// class returns the view of ann, seat 1 and referee, who is last but one of n players.
func class(mapName string, n int, phase view.Phase) view.View {
	m := testMaps[mapName]
	v := view.View{
		Title: "Room 12", Host: "ann", Referee: "ann", Address: address(1), Self: 1, Name: "ann", Refereeing: true,
		Settings: view.DefaultSettings(), Round: 1, Phase: phase, Clock: 161 * time.Second, Map: m, MapName: mapName,
	}
	for i := range n {
		p := view.Player{Seat: view.Seat(i + 2), Name: pupils[i%len(pupils)], Rank: 1}
		p.At = m.Cell((i*97 + 40) % m.Floor())
		if i == max(0, n-2) {
			p.Seat, p.Name = v.Self, v.Name
		}
		if phase > view.Countdown {
			p.Score, p.Rank = n-i-1, i+1
		}
		v.Players, v.Seats = append(v.Players, p), append(v.Seats, view.SeatInfo{Seat: p.Seat, Name: p.Name})
	}
	for i := range 1 + n/8 {
		if phase == view.Play || phase == view.Paused {
			v.Pigeons = append(v.Pigeons, m.Cell((m.Floor()*3/4+i*211)%m.Floor()))
		}
	}
	if phase == view.Podium {
		result := view.Result{ID: 1, Round: 1, Map: mapName}
		for _, p := range v.Players {
			result.Standings = append(result.Standings, view.Standing{Seat: p.Seat, Name: p.Name, Score: p.Score, Rank: p.Rank})
		}
		v.Results = []view.Result{result}
	}
	return v
}

// inTeams deals v's players into two teams.
func inTeams(v view.View) view.View {
	v.Settings.Teams, v.Teams = 2, []view.TeamScore{{Team: 1}, {Team: 2}}
	for i := range v.Players {
		v.Players[i].Team = v.Teams[i%2].Team
		v.Seats[i].Team = v.Players[i].Team
		v.Teams[i%2].Score += v.Players[i].Score
		for _, result := range v.Results {
			result.Standings[i].Team = v.Players[i].Team
		}
	}
	return v
}

// projected returns v as the teacher, who has no runner, sees it.
func projected(v view.View) view.View {
	v.Self, v.Name, v.Host, v.Referee = 99, "teacher", "teacher", "teacher"
	v.Seats = append(v.Seats, view.SeatInfo{Seat: v.Self, Name: v.Name, Role: view.Watching})
	v.Spectators = []view.Spectator{{Seat: v.Self, Name: v.Name}}
	return v
}

// asPupil returns v with bob as the referee.
func asPupil(v view.View) view.View {
	v.Refereeing, v.Referee, v.Host = false, "bob", "bob"
	return v
}
