package screen

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/session"
	"maze/ui/internal/keys"
)

func TestKeysSteer(t *testing.T) {
	atDesk(t, showingThen(class("small", 2, session.Play), func(d *desk) {
		d.press('w', 'A', keys.Down, 'в', ' ')

		d.wantCalls("up", "left", "down", "right", "stop")
	}))
}

// showingThen returns a story that begins in a game that looks like v.
func showingThen(v session.View, story func(*desk)) func(*desk) {
	return func(d *desk) {
		d.play(v)
		story(d)
	}
}

func TestPGivesTheOrderThatSuitsThePhase(t *testing.T) {
	for phase, want := range map[session.Phase][]string{
		session.Waiting: {"start"}, session.Countdown: nil, session.Play: {"pause"}, session.Paused: {"resume"}, session.Podium: {"start"},
	} {
		atDesk(t, showingThen(class("small", 2, phase), func(d *desk) {
			d.press('P')

			d.wantCalls(want...)
		}))
	}
}

func TestPupilIsToldWhoHasTheControls(t *testing.T) {
	for _, key := range []keys.Key{'p', 'm'} {
		atDesk(t, showingThen(asPupil(class("small", 2, session.Waiting)), func(d *desk) {
			d.press(key)

			d.wantCalls()
			d.wantText("Only the referee, bob, can do that.")
		}))
	}
}

func TestOneKeyGivesSomeoneAloneBots(t *testing.T) {
	atDesk(t, showingThen(class("small", 1, session.Waiting), func(d *desk) {
		d.press('b')

		if d.settings.Bots != offeredBots {
			t.Errorf("bots = %d", d.settings.Bots)
		}
	}))
}

func TestEveryWayOutLeavesTheGame(t *testing.T) {
	for name, way := range map[string]func(*desk){
		"x":                  func(d *desk) { d.press('X') },
		"x well after a run": func(d *desk) { d.press('s'); d.wait(slipTime); d.press('x') },
		"x twice":            func(d *desk) { d.press('s', 'x', 'x') },
		"Ctrl-C in a prompt": func(d *desk) { d.press('r', keys.Interrupt) },
		"signal":             func(d *desk) { d.signal() },
		"window closed":      func(d *desk) { close(d.lost) },
	} {
		t.Run(name, func(t *testing.T) {
			atDesk(t, showingThen(class("small", 2, session.Play), func(d *desk) {
				way(d)

				if err := d.wantEnd(); err != nil || d.calls[len(d.calls)-1] != "close" {
					t.Errorf("error = %v, calls = %q", err, d.calls)
				}
			}))
		})
	}
}

func TestSlipsWhileRunningNeitherLeaveNorOpenAPrompt(t *testing.T) {
	atDesk(t, showingThen(class("small", 2, session.Play), func(d *desk) {
		d.typeIn("sxsrdfsx")

		d.wantCalls("down", "down", "right", "down")
		d.wantText("Press x again to leave.")
	}))
}

func TestOwnNewNameIsSentAndRemembered(t *testing.T) {
	atDesk(t, showingThen(class("small", 2, session.Waiting), func(d *desk) {
		d.typeIn("rZoë\u202e")
		d.press(keys.Enter)

		d.wantCalls("rename 1 Zoë", "remember Zoë")
	}))
}

func TestNewsIsDrawnAtOnceInASmallGame(t *testing.T) {
	atDesk(t, showingThen(class("small", 3, session.Play), func(d *desk) {
		d.happen(func() { d.view.Notice = "bob is now the host" })

		d.wantText("bob is now the host")
	}))
}

func TestNewsSharesFramesInACrowd(t *testing.T) {
	atDesk(t, showingThen(class("class", 30, session.Play), func(d *desk) {
		for range 1000 {
			d.happen(func() { d.view.Time++ })
			d.wait(time.Millisecond)
		}

		if d.frames < 40 || d.frames > 60 {
			t.Errorf("%d frames in a second, want about 50", d.frames)
		}
	}))
}

func TestKeyIsDrawnAtOnceInACrowd(t *testing.T) {
	atDesk(t, showingThen(class("class", 30, session.Play), func(d *desk) {
		d.with(func() { d.view.Title = "after the step" })

		d.press('d')

		d.wantText("after the step")
	}))
}

func TestNoKeysCanJamTheScreen(t *testing.T) {
	pool := append([]keys.Key("wasd pmrbin?c1vя"), keys.Up, keys.Down, keys.Down, keys.Left, keys.Right, keys.Enter, keys.Enter, keys.Escape, keys.Delete)
	t.Chdir(t.TempDir())
	for seed := range uint64(10) {
		atDesk(t, func(d *desk) {
			random := rand.New(rand.NewPCG(seed, 0))
			browsing()(d)

			for range 100 {
				d.press(pool[random.IntN(len(pool))])
				if random.IntN(10) == 0 {
					d.happen(func() {
						d.view = class("small", random.IntN(4), session.Phase(random.IntN(4)))
						d.games = d.games[:random.IntN(4)]
					})
					d.wait(time.Second)
				}
			}
			d.press(keys.Interrupt)

			if err := d.wantEnd(); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
		})
	}
}
