//go:build unix

package program

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"maze/maps"
	"maze/session/view"
)

// A game is a Runner whose round number the test sets.
type game struct {
	maze    *maps.Map
	round   atomic.Int64
	changed chan struct{}
	steered chan maps.Direction
}

func (g *game) Changed() <-chan struct{} { return g.changed }

func (g *game) View() view.View {
	return view.View{Map: g.maze, Round: int(g.round.Load()), Phase: view.Play, Players: []view.Player{{Name: "robo"}}}
}

func (g *game) Steer(d maps.Direction) {
	select {
	case g.steered <- d:
	default:
	}
}

// A trial is a shell script that plays a game.
type trial struct {
	*game
	stop     context.CancelFunc
	stderr   *bufio.Reader // ends once the script and all its children have
	warnings chan string
	ended    chan error
}

func try(t *testing.T, side int, script string) *trial {
	t.Helper()
	maze, err := maps.Generate(side, side, 1)
	r, w, errPipe := os.Pipe()
	if err := errors.Join(err, errPipe); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	g := &game{maze: maze, changed: make(chan struct{}), steered: make(chan maps.Direction, 1)}
	tr := &trial{g, stop, bufio.NewReader(r), make(chan string, 16), make(chan error, 1)}
	p := Program{Command: Command{Args: []string{"sh", "-c", script}}, Stderr: w, Warn: func(warning error) { tr.warnings <- warning.Error() }}
	go func() {
		tr.ended <- p.Run(ctx, g)
		_ = w.Close()
		close(tr.ended)
	}()
	t.Cleanup(func() {
		stop()
		_ = receive(t, tr.ended) // the test has checked it, if it matters
		_ = r.Close()
	})
	return tr
}

func receive[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		t.Fatal("nothing came")
	}
	return value
}

func (tr *trial) said() string {
	line, _ := tr.stderr.ReadString('\n')
	return line
}

func TestProgramReadsTheGameAndSteers(t *testing.T) {
	tr := try(t, 9, `read -r line </dev/stdin; case $line in *'"you":"robo"'*) echo left;; esac; cat >/dev/null`)

	if got := receive(t, tr.steered); got != maps.Left {
		t.Errorf("steered %v", got)
	}
}

func TestSlowProgramFindsTheNewestStateWithTheMap(t *testing.T) {
	t.Parallel()
	gate := t.TempDir() + "/gate"
	tr := try(t, 9, `until [ -e '`+gate+`' ]; do sleep 0.02; done; read -r line; echo "$line" >&2`)

	for round := range int64(10) {
		tr.round.Store(round)
		tr.changed <- struct{}{}
	}
	tr.changed <- struct{}{} // taken only once the last round is written
	if err := os.WriteFile(gate, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	if got := tr.said(); !strings.Contains(got, `"round":9,`) || !strings.Contains(got, `"map"`) {
		t.Errorf("it read %s", got)
	}
}

func TestLinesLargerThanThePipeArriveWholeAtAByteAtATime(t *testing.T) {
	t.Parallel()
	const side = 301
	tr := try(t, side, `read -r line; echo "$line" >&2; read -r line; echo "$line" >&2`)

	first, second := tr.said(), tr.said()

	if strings.Count(first, `#"`) != side || !strings.HasSuffix(first, `"],"left_ms":0}`+"\n") || !strings.HasPrefix(second, `{"time_ms"`) || len(second) > 500 {
		t.Errorf("it read %d bytes, then %.200q", len(first), second)
	}
}

func TestProgramThatNeverReadsIsToldSo(t *testing.T) {
	t.Parallel()
	withinThePipe, beyondIt := try(t, 9, `sleep 60`), try(t, 301, `sleep 60`)

	for _, tr := range []*trial{withinThePipe, beyondIt} {
		if got := receive(t, tr.warnings); !strings.Contains(got, "read nothing") {
			t.Errorf("got %q", got)
		}
	}
}

func TestSilentProgramIsToldToFlush(t *testing.T) {
	t.Parallel()
	tr := try(t, 9, `cat >/dev/null`)

	if got := receive(t, tr.warnings); !strings.Contains(got, "flush") {
		t.Errorf("got %q", got)
	}
}

func TestCrashIsAnErrorAndItsLastWordsAreShown(t *testing.T) {
	tr := try(t, 9, `echo oops; exit 3`)

	err := receive(t, tr.ended)

	if !errors.Is(err, ErrCrash) || !strings.Contains(err.Error(), "exit status 3") || !strings.Contains(receive(t, tr.warnings), `"oops"`) {
		t.Errorf("got %v", err)
	}
}

func TestStubbornProgramAndItsChildrenEndWithMaze(t *testing.T) {
	t.Parallel()
	tr := try(t, 9, `trap '' TERM; (sleep 20; echo survived >&2) & echo ready >&2; yes up`)
	tr.said()

	tr.stop()

	if rest, _ := io.ReadAll(tr.stderr); len(rest) > 0 || receive(t, tr.ended) != nil {
		t.Errorf("it went on to say %q", rest)
	}
}

func TestChildrenOfAnEndedProgramEndToo(t *testing.T) {
	tr := try(t, 9, `(sleep 20; echo survived >&2) &`)

	if rest, _ := io.ReadAll(tr.stderr); len(rest) > 0 {
		t.Errorf("it went on to say %q", rest)
	}
}

func TestMissingProgramIsNamed(t *testing.T) {
	err := Program{Command: Command{Args: []string{"./no-such-bot"}}}.Check()

	if !errors.Is(err, ErrStart) || !strings.Contains(err.Error(), `"./no-such-bot": no such file`) {
		t.Errorf("got %v", err)
	}
}
