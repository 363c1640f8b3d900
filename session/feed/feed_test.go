package feed

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"maze/maps"
	"maze/session/view"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A game is a Source that the test changes.
type game struct {
	mu      sync.Mutex
	view    view.View
	changed chan struct{}
}

func newGame(t *testing.T) *game {
	t.Helper()
	return &game{changed: make(chan struct{}, 1), view: view.View{
		Time: 81230 * time.Millisecond, Title: "Q&A", Host: "ann", Referee: "ann", Round: 1, Phase: view.Play, Self: 9,
		Map:     drawn(t, "#####\n#...#\n#####"),
		Players: []view.Player{{Seat: 1, Name: "ann", At: maps.Point{X: 3, Y: 1}, Score: 2}},
	}}
}

func drawn(t *testing.T, drawing string) *maps.Map {
	t.Helper()
	m, _, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (g *game) Changed() <-chan struct{} { return g.changed }

func (g *game) View() view.View {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.view
}

func (g *game) change(edit func(*view.View)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	edit(&g.view)
	select {
	case g.changed <- struct{}{}:
	default:
	}
}

// A reader collects lines, and takes delay over each.
type reader struct {
	lines []string
	delay time.Duration
}

func (r *reader) Write(line []byte) (int, error) {
	r.lines = append(r.lines, string(line))
	time.Sleep(r.delay)
	return len(line), nil
}

// An absentReader never reads, so each line can be taken back.
type absentReader struct{ reader }

func (r *absentReader) Retract() (bool, error) {
	had := len(r.lines) > 0
	r.lines = nil
	return had, nil
}

// follow feeds w for 3 s of pretended time, with an edit of the view each millisecond.
func follow(t *testing.T, run func(context.Context, io.Writer, Source) error, w io.Writer, edit func(ms int, v *view.View)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		g := newGame(t)
		ctx, stop := context.WithCancel(t.Context())
		var feeding sync.WaitGroup
		feeding.Go(func() { _ = run(ctx, w, g) })
		for ms := range 3000 {
			time.Sleep(time.Millisecond)
			g.change(func(v *view.View) { edit(ms, v) })
		}
		stop()
		feeding.Wait()
	})
}

func nothing(int, *view.View)         {}
func everything(ms int, v *view.View) { v.Round = ms }

func TestFirstLineIsAsDocumented(t *testing.T) {
	var r reader

	follow(t, Watch, &r, nothing)

	const want = `{"time_ms":81230,"title":"Q&A","host":"ann","referee":"ann","round":1,"phase":"play","lag":false,` +
		`"players":[{"name":"ann","x":3,"y":1,"score":2,"stale":false,"total":0,"bot":false}],"pigeons":[],"mode":"classic","map":["#####","#   #","#####"]}` + "\n"
	if r.lines[0] != want {
		t.Errorf("got  %swant %s", r.lines[0], want)
	}
}

func TestPassingTimeIsOnlyWorthAHeartbeat(t *testing.T) {
	var r reader

	follow(t, Watch, &r, func(_ int, v *view.View) { v.Time += time.Millisecond })

	if n := len(r.lines); n < 4 || n > 5 {
		t.Errorf("%d lines in 3 s", n)
	}
}

func TestBusyGameGivesOneLineATick(t *testing.T) {
	var r reader

	follow(t, Watch, &r, everything)

	if n := len(r.lines); n < 95 || n > 101 {
		t.Errorf("%d lines in 100 ticks", n)
	}
}

func TestSlowReaderGetsEachMapOnceAndNoBacklog(t *testing.T) {
	r := reader{delay: time.Second}
	next := drawn(t, "######\n#....#\n######")

	follow(t, Watch, &r, func(ms int, v *view.View) {
		if v.Round = ms; ms == 500 {
			v.Map = next
		}
	})

	if len(r.lines) != 3 || !strings.Contains(r.lines[1], `"#    #"`) || strings.Contains(r.lines[2], `"map"`) || !strings.Contains(r.lines[2], `"round":20`) {
		t.Errorf("got %q", r.lines)
	}
}

func TestMapIsRepeatedWhenItsLineIsTakenBack(t *testing.T) {
	var r absentReader

	follow(t, Watch, &r, everything)

	if len(r.lines) != 1 || !strings.Contains(r.lines[0], `"map"`) || !strings.Contains(r.lines[0], `"round":29`) {
		t.Errorf("got %q", r.lines)
	}
}

func TestPlayerHearsNothingUntilItsRunnerIsThere(t *testing.T) {
	var r reader

	follow(t, Play, &r, func(ms int, v *view.View) {
		if ms == 1000 {
			v.Self = 1
		}
	})

	if !strings.Contains(r.lines[0], `"you":"ann"`) || !strings.Contains(r.lines[0], `"map"`) {
		t.Errorf("got %q", r.lines[0])
	}
}

func TestClosedReaderEndsTheFeed(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()

	if err := Watch(t.Context(), w, newGame(t)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
