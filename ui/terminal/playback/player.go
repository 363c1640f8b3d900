// Package playback plays a recording in a terminal, or prints it as the feed.
package playback

import (
	"context"
	"slices"
	"time"

	"maze/maps"
	"maze/session/match"
	"maze/session/replay"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
	"maze/ui/words"
)

const (
	// frameGap is the time between two pictures while it plays.
	frameGap = 25 * time.Millisecond
	// longestGap is the most real time that one picture may stand for, so that
	// play goes on from where it was after Ctrl-Z.
	longestGap = 250 * time.Millisecond
	jump       = 10 * time.Second
)

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32}

// A Display is a *terminal.Terminal, or a test's stand-in.
type Display interface {
	Keys() <-chan keys.Key
	Resized() <-chan struct{}
	Lost() <-chan struct{}
	Clear(*canvas.Canvas)
	Show(*canvas.Canvas)
}

type player struct {
	recording *replay.Recording
	shown     draw.Replay
	at        time.Duration // while it plays, this lies between two frames
	camera    draw.Camera
	canvas    canvas.Canvas
}

// Watch plays a recording until the person leaves or ctx ends.
func Watch(ctx context.Context, r *replay.Recording, d Display, l words.Language) error {
	p := &player{recording: r, shown: draw.Replay{Length: r.Duration(), CutShort: !r.Complete(), Playing: true, Speed: 1}}
	p.canvas.Language = l
	ticker := time.NewTicker(frameGap)
	defer ticker.Stop()
	err := p.take(r.Frame(0))
	for ticked := time.Now(); err == nil; {
		p.draw(d)
		var tick <-chan time.Time
		playing := p.shown.Playing
		if playing {
			tick = ticker.C
		}
		select {
		case key := <-d.Keys():
			if key == keys.Interrupt || key == keys.Escape || key.Command() == 'x' {
				return nil
			}
			if err = p.press(key); !playing {
				ticked = time.Now()
			}
		case <-tick:
			err, ticked = p.advance(min(time.Since(ticked), longestGap)), time.Now()
		case <-d.Resized():
		case <-d.Lost():
			return nil
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

func (p *player) draw(d Display) {
	d.Clear(&p.canvas)
	if area := p.canvas.Area(); draw.Fits(area) {
		p.shown.Draw(area, &p.camera)
	} else {
		draw.TooSmall(area)
	}
	d.Show(&p.canvas)
}

func (p *player) press(key keys.Key) error {
	s := &p.shown
	switch way, command := key.Direction(), key.Command(); {
	case way == maps.Left:
		return p.step(-1)
	case way == maps.Right:
		return p.step(1)
	case way == maps.Up:
		p.follow(-1)
	case way == maps.Down:
		p.follow(1)
	case command == ' ' || command == 'p':
		if s.Playing = !s.Playing; s.Playing && p.at >= s.Length {
			return p.seek(0)
		}
	case command == '+' || command == '=':
		s.Speed = speeds[min(slices.Index(speeds, s.Speed)+1, len(speeds)-1)]
	case command == '-':
		s.Speed = speeds[max(slices.Index(speeds, s.Speed)-1, 0)]
	case command == 'b':
		return p.seek(p.at - jump)
	case command == 'f':
		return p.seek(p.at + jump)
	case command >= '0' && command <= '9':
		return p.seek(s.Length * time.Duration(command-'0') / 10)
	case command == 'o':
		s.Output = !s.Output
	}
	return nil
}

func (p *player) advance(elapsed time.Duration) error {
	err := p.seek(p.at + time.Duration(float64(elapsed)*p.shown.Speed))
	p.shown.Playing = p.at < p.shown.Length
	return err
}

func (p *player) seek(to time.Duration) error {
	p.at = min(max(to, 0), p.shown.Length)
	return p.take(p.recording.At(p.at))
}

func (p *player) step(frames int) error {
	err := p.take(p.recording.Frame(p.shown.Frame.Number + frames))
	p.at, p.shown.Playing = p.shown.Frame.Elapsed, false
	return err
}

// take puts a frame on show, and follows the first program that it sees.
func (p *player) take(f replay.Frame, err error) error {
	if p.shown.Frame = f; p.shown.Followed == 0 {
		p.follow(0)
	}
	return err
}

// follow moves so many places down the list of programs.
func (p *player) follow(places int) {
	answers := p.shown.Frame.Answers
	if n := len(answers); n > 0 {
		i := max(0, slices.IndexFunc(answers, func(a match.Answer) bool { return a.Seat == p.shown.Followed }))
		p.shown.Followed = answers[(i+places+n)%n].Seat
	}
}
