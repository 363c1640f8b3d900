package screen

import (
	"context"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"maze/discovery"
	"maze/maps"
	"maze/session"
	"maze/ui/internal/keys"
	"maze/ui/internal/results"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A desk is someone sitting at the screen, on a simulated clock.
type desk struct {
	*fake
	t      *testing.T
	opts   Options
	file   string // for results
	signal context.CancelFunc
	result chan error
}

// atDesk runs a story in which ann has an 80x24 window.
func atDesk(t *testing.T, story func(d *desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{t: t, result: make(chan error, 1), fake: &fake{
			size: [2]int{80, 24}, view: class("small", 5, session.Waiting), keys: make(chan keys.Key),
			news: make(chan struct{}, 1), resized: make(chan struct{}), lost: make(chan struct{}), done: make(chan struct{}),
		}}
		d.opts.Config.Name = "ann"
		story(d)
	})
}

func (d *desk) start(mode Mode) {
	d.opts.Mode, d.opts.Recorder = mode, results.New(d.file)
	var ctx context.Context
	ctx, d.signal = context.WithCancel(d.t.Context())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		d.result <- run(ctx, d.opts, d.fake, d.fake)
		_, _ = d.opts.Recorder.Close() // package results tests what that does
	}()
	d.t.Cleanup(func() { d.release(); <-ended })
	synctest.Wait()
}

// release ends whatever hold was keeping waiting.
func (d *desk) release() {
	d.with(func() {
		if d.hold != nil {
			close(d.hold)
			d.hold = nil
		}
	})
}

// play starts in a game that looks like v.
func (d *desk) play(v session.View) {
	d.view = v
	d.start(Host)
	d.with(func() { d.calls = nil })
}

func (d *desk) press(pressed ...keys.Key) {
	d.t.Helper()
	for _, key := range pressed {
		select {
		case d.keys <- key:
		case err := <-d.result:
			d.t.Fatalf("the screen ended (%v) before key %d", err, key)
		}
		synctest.Wait()
	}
}

func (d *desk) typeIn(text string) {
	d.t.Helper()
	d.press([]keys.Key(text)...)
}

// pick moves down a menu to the row with that label.
func (d *desk) pick(label string) {
	d.t.Helper()
	for i := 0; i < 40 && !strings.Contains(d.text(), "› "+label); i++ {
		d.press(keys.Down)
	}
	d.wantText("› " + label)
}

func (d *desk) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

// happen changes the world and tells the screen.
func (d *desk) happen(change func()) {
	d.with(change)
	select {
	case d.news <- struct{}{}:
	default:
	}
	synctest.Wait()
}

func (d *desk) text() (text string) {
	d.with(func() { text = d.frame.String() })
	return text
}

func (d *desk) wantText(want string) {
	d.t.Helper()
	if !strings.Contains(d.text(), want) {
		d.t.Fatalf("no %q on the screen:\n%s", want, d.text())
	}
}

func (d *desk) wantNoText(unwanted string) {
	d.t.Helper()
	if strings.Contains(d.text(), unwanted) {
		d.t.Fatalf("%q is on the screen:\n%s", unwanted, d.text())
	}
}

func (d *desk) wantCalls(want ...string) {
	d.t.Helper()
	d.with(func() {
		if !slices.Equal(d.calls, want) {
			d.t.Errorf("calls = %q, want %q", d.calls, want)
		}
	})
}

// wantEnd returns what run did.
func (d *desk) wantEnd() error {
	d.t.Helper()
	synctest.Wait()
	if len(d.result) == 0 {
		d.t.Fatalf("the screen still runs:\n%s", d.text())
	}
	return <-d.result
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
func class(mapName string, n int, phase session.Phase) session.View {
	m := testMaps[mapName]
	v := session.View{
		Title: "Room 12", Host: "ann", Referee: "ann", Address: address(1), Self: 1, Name: "ann", Refereeing: true,
		Settings: session.DefaultSettings(), Round: 1, Phase: phase, Clock: 161 * time.Second, Map: m, MapName: mapName,
	}
	for i := range n {
		p := session.Player{Seat: session.Seat(i + 2), Name: pupils[i%len(pupils)], Rank: 1}
		p.At = m.Cell((i*97 + 40) % m.Floor())
		if i == max(0, n-2) {
			p.Seat, p.Name = v.Self, v.Name
		}
		if phase > session.Countdown {
			p.Score, p.Rank = n-i-1, i+1
		}
		v.Players = append(v.Players, p)
	}
	for i := range 1 + n/8 {
		if phase == session.Play || phase == session.Paused {
			v.Pigeons = append(v.Pigeons, m.Cell((m.Floor()*3/4+i*211)%m.Floor()))
		}
	}
	if phase == session.Podium {
		result := session.Result{ID: 1, Round: 1, Map: mapName}
		for _, p := range v.Players {
			result.Standings = append(result.Standings, session.Standing{Seat: p.Seat, Name: p.Name, Score: p.Score, Rank: p.Rank})
		}
		v.Results = []session.Result{result}
	}
	return v
}

// inTeams deals v's players into two teams.
func inTeams(v session.View) session.View {
	v.Settings.Teams, v.Teams = 2, []session.TeamScore{{Team: 1}, {Team: 2}}
	for i := range v.Players {
		v.Players[i].Team = v.Teams[i%2].Team
		v.Teams[i%2].Score += v.Players[i].Score
		for _, result := range v.Results {
			result.Standings[i].Team = v.Players[i].Team
		}
	}
	return v
}

// projected returns v as the teacher, who has no runner, sees it.
func projected(v session.View) session.View {
	v.Self, v.Name, v.Host, v.Referee = 99, "teacher", "teacher", "teacher"
	v.Spectators = []session.Spectator{{Seat: v.Self, Name: v.Name}}
	return v
}

// asPupil returns v with bob as the referee.
func asPupil(v session.View) session.View {
	v.Refereeing, v.Referee, v.Host = false, "bob", "bob"
	return v
}
