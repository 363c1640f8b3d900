package web

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/session/view"
	"maze/ui/web/pagewire"
)

func TestEveryDenialHasACodeOfItsOwn(t *testing.T) {
	unknown := (&view.OrderError{Denial: view.UnknownOrder}).Error()
	taken := map[pagewire.Code]bool{pagewire.Denied: true}

	for denial := range view.Denial(255) {
		if err := (&view.OrderError{Denial: denial}); err.Error() != unknown {
			code := denialOf(err).Code
			if taken[code] {
				t.Errorf("%q has the code %q", err, code)
			}
			taken[code] = true
		}
	}
}

func TestSettingsComeBackFromAPageUnchanged(t *testing.T) {
	maze, rng := mustRead(t, corridor), rand.New(rand.NewPCG(1, 2))
	toss := func() bool { return rng.IntN(2) == 0 }

	for range 200 {
		want := view.Settings{
			Map: "corridor", Mode: view.Mode(rng.IntN(len(view.ModeNames))), Rounds: rng.IntN(9), Round: time.Duration(rng.IntN(600)) * time.Second,
			Speed: view.Speed(rng.IntN(3)), Pigeons: rng.IntN(9), Bots: rng.IntN(9), BotLevel: view.Level(1 + rng.IntN(3)), Teams: rng.IntN(9),
			MaxPlayers: rng.IntN(99), Locked: toss(), MadeUpNames: toss(), NoBots: toss(),
		}
		if toss() {
			want.Custom, want.Class, want.Playlist = maze, "Ola\nJan", &view.Playlist{Mazes: []view.Maze{{Map: maze}}}
		}
		if got := settingsFrom(settingsOf(want), want); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}
