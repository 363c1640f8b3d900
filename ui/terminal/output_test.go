package terminal

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
)

// A meter is an 80x24 Tty that counts what it is sent.
type meter struct {
	drained chan struct{}
	bytes   int
}

func (m *meter) Start() error        { return nil }
func (m *meter) Stop() error         { return nil }
func (m *meter) Close() error        { return nil }
func (m *meter) NotifyResize(func()) {}

func (m *meter) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func (m *meter) Drain() error {
	close(m.drained)
	return nil
}

func (m *meter) Read([]byte) (int, error) {
	<-m.drained
	return 0, io.EOF
}

func (m *meter) Write(p []byte) (int, error) {
	m.bytes += len(p)
	return len(p), nil
}

// A stampede is the busiest that a class gets: thirty runners who never stop or
// share a path, drawn at fifty frames a second, with two catches a second.
type stampede struct {
	game    draw.Game
	heading [34]maps.Direction
	random  *rand.Rand
	frames  int

	meter   *meter
	painter *painter
	frame   canvas.Canvas
	camera  draw.Camera
}

const framesPerSecond, framesPerStep = 50, 5

func newStampede(t testing.TB, self view.Seat, teams int) *stampede {
	t.Setenv("LC_ALL", "C.UTF-8")
	t.Setenv("NO_COLOR", "")
	s := &stampede{random: rand.New(rand.NewPCG(1, 2)), meter: &meter{drained: make(chan struct{})}}
	v := &s.game.View
	*v = view.View{Self: self, Phase: view.Play, Clock: time.Hour, Map: maps.Random(30, 1)}
	for i := range 30 {
		v.Players = append(v.Players, view.Player{Seat: view.Seat(i + 1), Name: fmt.Sprint("pupil ", i), At: v.Map.Cell(i * 19)})
		if teams > 0 {
			v.Players[i].Team = view.Team(1 + i%teams)
		}
	}
	v.Pigeons = []maps.Point{v.Map.Cell(5), v.Map.Cell(150), v.Map.Cell(300), v.Map.Cell(450)}

	info, err := describe("xterm-256color")
	if err != nil {
		t.Fatal(err)
	}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(s.meter, info)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	s.painter = newPainter(screen, false)
	return s
}

func (s *stampede) step(i int, at *maps.Point) {
	if (s.frames+i)%framesPerStep != 0 {
		return
	}
	for { // the map has no dead ends
		if way := maps.Directions()[s.random.IntN(4)]; way != s.heading[i].Opposite() && s.game.View.Map.Open(at.Next(way)) {
			s.heading[i], *at = way, at.Next(way)
			return
		}
	}
}

func (s *stampede) nextFrame() {
	v := &s.game.View
	for i := range v.Players {
		s.step(i, &v.Players[i].At)
	}
	for i := range v.Pigeons {
		s.step(len(v.Players)+i, &v.Pigeons[i])
	}
	if s.frames%(framesPerSecond/2) == 0 {
		scorer := &v.Players[s.random.IntN(len(v.Players))]
		scorer.Score++
		v.Flashes = []view.Flash{{At: scorer.At, By: scorer.Seat}}
	}
	s.frames++
	v.Clock -= time.Second / framesPerSecond
	v.Flashes[0].Age += time.Second / framesPerSecond
	s.frame.Reset(80, 24)
	s.game.Draw(s.frame.Area(), &s.camera)
	s.painter.paint(&s.frame)
}

func TestThirtyRunnersTakeUnder20kBASecond(t *testing.T) {
	const player, projector, seconds = 1, 99, 5
	for _, self := range []view.Seat{player, projector} {
		for _, teams := range []int{0, 2} {
			s := newStampede(t, self, teams)
			s.nextFrame()
			s.meter.bytes = 0

			for range seconds * framesPerSecond {
				s.nextFrame()
			}

			rate := s.meter.bytes / seconds
			t.Logf("seat %d, %d teams: %d bytes a second", self, teams, rate)
			if rate > 20_000 {
				t.Error("that is too many")
			}
		}
	}
}

// BenchmarkFrame measures a frame from the view to the terminal's bytes.
func BenchmarkFrame(b *testing.B) {
	s := newStampede(b, 1, 0)
	b.ReportAllocs()
	for b.Loop() {
		s.nextFrame()
	}
}
