package screen

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

func TestKeysSteer(t *testing.T) {
	withScreen(t, showingThen(class("small", 2, view.Play), func(h *harness) {
		h.press('w', 'A', keys.Down, 'в', ' ')

		h.wantCalls("up", "left", "down", "right", "stop")
	}))
}

// showingThen returns a story that begins in a game that looks like v.
func showingThen(v view.View, story func(*harness)) func(*harness) {
	return func(h *harness) {
		h.play(v)
		story(h)
	}
}

func TestPGivesTheOrderThatSuitsThePhase(t *testing.T) {
	for phase, want := range map[view.Phase][]string{
		view.Waiting: {"start"}, view.Countdown: nil, view.Play: {"pause"}, view.Paused: {"resume"}, view.Podium: {"start"},
	} {
		withScreen(t, showingThen(class("small", 2, phase), func(h *harness) {
			h.press('P')

			h.wantCalls(want...)
		}))
	}
}

func TestPupilIsToldWhoHasTheControls(t *testing.T) {
	for _, key := range []keys.Key{'p', 'm'} {
		withScreen(t, showingThen(asPupil(class("small", 2, view.Waiting)), func(h *harness) {
			h.press(key)

			h.wantCalls()
			h.wantText("Only the referee, bob, can do that.")
		}))
	}
}

func TestOneKeyGivesSomeoneAloneBots(t *testing.T) {
	withScreen(t, showingThen(class("small", 1, view.Waiting), func(h *harness) {
		h.press('b')

		if h.settings.Bots != 3 || h.settings.BotLevel != view.Easy {
			t.Errorf("%d bots of level %d", h.settings.Bots, h.settings.BotLevel)
		}
	}))
}

func TestEveryWayOutLeavesTheGame(t *testing.T) {
	for name, way := range map[string]func(*harness){
		"x":                  func(h *harness) { h.press('X') },
		"x well after a run": func(h *harness) { h.press('s'); h.wait(slipTime); h.press('x') },
		"x twice":            func(h *harness) { h.press('s', 'x', 'x') },
		"Ctrl-C in a prompt": func(h *harness) { h.press('r', keys.Interrupt) },
		"signal":             func(h *harness) { h.signal() },
		"window closed":      func(h *harness) { close(h.lost) },
	} {
		t.Run(name, func(t *testing.T) {
			withScreen(t, showingThen(class("small", 2, view.Play), func(h *harness) {
				way(h)

				if err := h.wantEnd(); err != nil || h.calls[len(h.calls)-1] != "close" {
					t.Errorf("error = %v, calls = %q", err, h.calls)
				}
			}))
		})
	}
}

func TestSlipsWhileRunningNeitherLeaveNorOpenAPrompt(t *testing.T) {
	withScreen(t, showingThen(class("small", 2, view.Play), func(h *harness) {
		h.typeIn("sxsrdfsx")

		h.wantCalls("down", "down", "right", "down")
		h.wantText("Press x again to leave.")
	}))
}

func TestOwnNewNameIsSentAndRemembered(t *testing.T) {
	withScreen(t, showingThen(class("small", 2, view.Waiting), func(h *harness) {
		h.typeIn("rZoë\u202e")
		h.press(keys.Enter)

		h.wantCalls("rename 1 Zoë", "remember Zoë")
	}))
}

func TestChangeIsDrawnAtOnceInASmallGame(t *testing.T) {
	withScreen(t, showingThen(class("small", 3, view.Play), func(h *harness) {
		h.happen(func() { h.view.News = view.Notice{Kind: view.NewHost, Name: "bob"} })

		h.wantText("bob is now the host")
	}))
}

func TestChangeSharesFramesInACrowd(t *testing.T) {
	withScreen(t, showingThen(class("class", 30, view.Play), func(h *harness) {
		for range 1000 {
			h.happen(func() { h.view.Time++ })
			h.wait(time.Millisecond)
		}

		if h.frames < 40 || h.frames > 60 {
			t.Errorf("%d frames in a second, want about 50", h.frames)
		}
	}))
}

func TestKeyIsDrawnAtOnceInACrowd(t *testing.T) {
	withScreen(t, showingThen(class("class", 30, view.Play), func(h *harness) {
		h.with(func() { h.view.Title = "after the step" })

		h.press('d')

		h.wantText("after the step")
	}))
}

func TestNoKeysCanJamTheScreen(t *testing.T) {
	pool := append([]keys.Key("wasd pmrbin?c1vя"), keys.Up, keys.Down, keys.Down, keys.Left, keys.Right, keys.Enter, keys.Enter, keys.Escape, keys.Delete)
	t.Chdir(t.TempDir())
	for seed := range uint64(10) {
		withScreen(t, func(h *harness) {
			random := rand.New(rand.NewPCG(seed, 0))
			browsing()(h)

			for range 100 {
				h.press(pool[random.IntN(len(pool))])
				if random.IntN(10) == 0 {
					h.happen(func() {
						h.view = class("small", random.IntN(4), view.Phase(random.IntN(4)))
						h.games = h.games[:random.IntN(4)]
					})
					h.wait(time.Second)
				}
			}
			h.press(keys.Interrupt)

			if err := h.wantEnd(); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
		})
	}
}
