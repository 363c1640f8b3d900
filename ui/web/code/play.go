package code

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"maze/internal/contest/level"
	"maze/internal/contest/script"
	"maze/internal/gradebook"
	"maze/maps"
	"maze/session/match"
	"maze/session/view"
	"maze/ui/words"
)

const (
	// runWithin ends a run whose page has stalled. The page itself stops a program that is stuck.
	runWithin = 5 * time.Minute
	// MaxReply fits a move and an error. Marks and printed text stay on the page.
	MaxReply = 8 << 10
	// startCost is what drawing a task's mazes counts as, in steps.
	startCost = 1000
)

// A turn is one message to the page. It answers each Line with a script.Reply.
type turn struct {
	Program *program        `json:"program,omitempty"` // to play, if the page is marking
	Maze    []string        `json:"maze,omitempty"`    // of the next game, which the program may not be shown
	Line    json.RawMessage `json:"line,omitempty"`
	Last    json.RawMessage `json:"last,omitempty"` // the line that ends a game
	Outcome *outcome        `json:"outcome,omitempty"`
}

type program struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

type outcome struct {
	Solved bool   `json:"solved"`
	Text   string `json:"text"`
}

// A Conn carries the messages of one run.
type Conn interface {
	Read(context.Context) ([]byte, error)
	Write(context.Context, []byte) error
}

// OverSocket returns a WebSocket as a Conn.
func OverSocket(ws *websocket.Conn) Conn {
	ws.SetReadLimit(MaxReply)
	return socket{ws}
}

type socket struct{ ws *websocket.Conn }

func (s socket) Read(ctx context.Context) ([]byte, error) {
	_, message, err := s.ws.Read(ctx)
	return message, err
}

func (s socket) Write(ctx context.Context, message []byte) error {
	return s.ws.Write(ctx, websocket.MessageText, message)
}

// A Browser is a page that runs a program. It implements script.Player.
type Browser struct {
	conn  Conn
	steps *rate.Limiter
	lost  error // why the page can be asked no more
}

// NewBrowser returns the page at the end of conn. Each of its steps waits for an allowance.
func NewBrowser(conn Conn, steps *rate.Limiter) *Browser { return &Browser{conn: conn, steps: steps} }

// Begin implements script.Player. The page knows a first line by its seed.
func (*Browser) Begin() {}

// Answer implements script.Player.
func (b *Browser) Answer(ctx context.Context, line []byte) (reply script.Reply, err error) {
	var data []byte
	b.lost = cmp.Or(b.lost, b.steps.Wait(ctx))
	if b.send(ctx, turn{Line: line}) == nil {
		data, b.lost = b.conn.Read(ctx)
	}
	if b.lost != nil {
		return reply, b.lost
	}
	return script.ParseReply(data)
}

func (b *Browser) send(ctx context.Context, t turn) error {
	message, err := json.Marshal(t)
	if b.lost = cmp.Or(b.lost, err); b.lost == nil {
		b.lost = b.conn.Write(ctx, message)
	}
	return b.lost
}

// Run plays a task with the page's program, and tells the page how it went.
func (b *Browser) Run(ctx context.Context, task string, seed uint64, l words.Language) error {
	ctx, cancel := context.WithTimeout(ctx, runWithin)
	defer cancel()
	if err := b.steps.WaitN(ctx, startCost); err != nil {
		return err
	}
	if task == Match {
		return b.playMatch(ctx, seed, l)
	}
	result, err := b.playLevel(ctx, task, seed)
	if err != nil {
		return err
	}
	return b.send(ctx, turn{Outcome: &outcome{result.Verdict == level.Solved, Feedback(l, MarkOf(result, seed))}})
}

// Mark has the page run a hand-in, and gives keep its mark. A page that goes gives none.
func (b *Browser) Mark(ctx context.Context, h gradebook.HandIn, seed uint64, keep func(gradebook.LevelMark) error) error {
	ctx, cancel := context.WithTimeout(ctx, runWithin)
	defer cancel()
	_ = b.send(ctx, turn{Program: &program{h.Language, h.Source}}) // the next send fails too
	result, err := b.playLevel(ctx, h.Task, seed)
	if err == nil {
		err = keep(MarkOf(result, seed))
	}
	if err != nil {
		return err
	}
	return b.send(ctx, turn{Outcome: &outcome{Solved: result.Verdict == level.Solved}})
}

// playLevel is level.Mark, with each maze shown.
func (b *Browser) playLevel(ctx context.Context, name string, seed uint64) (level.Result, error) {
	one, known := level.Named(name)
	if !known {
		return level.Result{}, errTask
	}
	return level.MarkBy(one.Trials(seed), func(t level.Trial) (level.Result, error) {
		_ = b.send(ctx, turn{Maze: rowsOf(t.Map)}) // the next send fails too
		var last view.View
		result, err := t.Play(ctx, b, func(step level.Step) error {
			last = step.View
			return nil
		})
		return result, cmp.Or(err, b.send(ctx, turn{Last: new(script.Encoder).Line(last)}))
	})
}

func rowsOf(maze *maps.Map) (rows []string) {
	for y := range maze.Height() {
		row := make([]byte, maze.Width())
		for x := range row {
			row[x] = '#'
			if maze.Open(maps.Point{X: x, Y: y}) {
				row[x] = ' '
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// playMatch is "maze match you.py easy normal hard".
func (b *Browser) playMatch(ctx context.Context, seed uint64, l words.Language) error {
	player := script.NewAsker(b, script.Encoder{Seed: script.SeedFor(seed, 0)})
	c := match.Config{Settings: view.DefaultSettings(), Seed: seed, Players: []match.Player{
		{Name: "you", Program: player}, {Name: "easy", Level: view.Easy}, {Name: "normal", Level: view.Normal}, {Name: "hard", Level: view.Hard},
	}}
	c.Settings.Round = time.Minute
	c.Watch = func(step match.Step) error {
		if step.Answers == nil {
			return b.send(ctx, turn{Last: new(script.Encoder).Line(step.View)})
		}
		return player.Err
	}
	result, err := match.Play(ctx, c)
	if err != nil {
		return b.send(ctx, turn{Outcome: &outcome{Text: l.Error(err)}})
	}
	own := result.Standings[0]
	return b.send(ctx, turn{Outcome: &outcome{own.Rank == 1, l.T("Place %d of %d. Pigeons caught: %d.", own.Rank, len(c.Players), own.Score)}})
}
