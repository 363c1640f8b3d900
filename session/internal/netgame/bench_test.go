package netgame

import (
	"fmt"
	"testing"
	"time"

	"maze/internal/packed"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/state"
	"maze/session/view"
)

// chasing returns a class that chases pigeons without end, over a given path.
func chasing(size int, path peer.Path) *class {
	setup := gameSetup{Settings: view.DefaultSettings()}
	setup.Settings.Round = 0
	c := playing(1, size, setup)
	c.base = path
	for _, p := range c.pupils {
		p.chase()
	}
	c.run(3 * time.Second)
	return c
}

// farLink has a round trip of 100 ms on average.
func farLink(loss float64) peer.Path {
	return peer.Path{Loss: loss, Delay: 40 * time.Millisecond, Jitter: 20 * time.Millisecond}
}

func correctionsPerThousand(size int, d time.Duration) float64 {
	c := chasing(size, farLink(0.2))
	c.run(d)
	var steps, corrections int
	for _, p := range c.pupils[1:] {
		steps, corrections = steps+p.player.Prediction.Steps, corrections+p.player.Prediction.Corrections
	}
	return 1000 * float64(corrections) / float64(steps)
}

// oneCellPercent watches one client's screen, drawn after each of its ticks.
func oneCellPercent(size int, d time.Duration) float64 {
	c := chasing(size, farLink(0.05))
	watcher, last := c.pupils[1], map[view.Seat]maps.Point{}
	var moves, single int
	watcher.Ticked = func() {
		v := watcher.View(watcher.status)
		for _, p := range v.Players {
			if from, seen := last[p.Seat]; seen && p.Seat != v.Self && from != p.At {
				if moves++; from.Distance(p.At) == 1 {
					single++
				}
			}
			last[p.Seat] = p.At
		}
	}
	c.run(d)
	return 100 * float64(single) / float64(moves)
}

func TestUnderOneStepInAThousandIsCorrectedOnABadLink(t *testing.T) {
	if got := correctionsPerThousand(6, time.Minute); !(got < 1) {
		t.Errorf("%.2f in 1000", got)
	}
}

func TestRivalsMoveOneCellAtATimeOnABadLink(t *testing.T) {
	if got := oneCellPercent(6, time.Minute); !(got >= 99) {
		t.Errorf("%.2f%% of moves", got)
	}
}

func BenchmarkCorrections(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(correctionsPerThousand(30, 5*time.Minute), "corrections/1000steps")
	}
}

func BenchmarkRivalMoves(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(oneCellPercent(30, 5*time.Minute), "one-cell-%")
	}
}

func eachSize(b *testing.B, measure func(b *testing.B, c *class)) {
	for _, size := range []int{30, 250} {
		c := chasing(size, peer.Path{Delay: time.Millisecond})
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			measure(b, c)
		})
	}
}

// BenchmarkTick is the host's game work for 30 ms of play.
func BenchmarkTick(b *testing.B) {
	eachSize(b, func(b *testing.B, c *class) {
		host := c.pupils[0]
		host.rest()
		host.peer.Do(func(status peer.Status, out peer.Outbox) {
			for b.Loop() {
				status.Now += peer.TickEvery
				host.Tick(status, out)
			}
		})
	})
}

func BenchmarkStateCodec(b *testing.B) {
	eachSize(b, func(b *testing.B, c *class) {
		host := c.pupils[0]
		var runners []state.Runner
		for b.Loop() {
			runners, _ = protocol.UnpackState(runners[:0], host.state.Round().Stage, host.state.Map(), host.State())
		}
	})
}

func BenchmarkSnapshotCodec(b *testing.B) {
	eachSize(b, func(b *testing.B, c *class) {
		for b.Loop() {
			if _, err := packed.FromCBOR[protocol.Update](c.pupils[0].Save(true)); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkView(b *testing.B) {
	eachSize(b, func(b *testing.B, c *class) {
		for b.Loop() {
			c.pupils[1].look()
		}
	})
}
