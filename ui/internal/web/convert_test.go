package web

import (
	"math/rand/v2"
	"testing"
	"time"

	"maze/internal/pagewire"
	"maze/session"
)

func TestEveryDenialHasACodeOfItsOwn(t *testing.T) {
	unknown := (&session.OrderError{Denial: session.UnknownOrder}).Error()
	taken := map[pagewire.Code]bool{pagewire.Denied: true}

	for denial := range session.Denial(255) {
		if err := (&session.OrderError{Denial: denial}); err.Error() != unknown {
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
		want := session.Settings{
			Map: "corridor", Mode: session.Mode(rng.IntN(len(session.ModeNames))), Rounds: rng.IntN(9), Round: time.Duration(rng.IntN(600)) * time.Second,
			Speed: session.Speed(rng.IntN(3)), Pigeons: rng.IntN(9), Bots: rng.IntN(9), BotLevel: session.Level(1 + rng.IntN(3)), Teams: rng.IntN(9),
			MaxPlayers: rng.IntN(99), Locked: toss(), MadeUpNames: toss(), NoBots: toss(),
		}
		if toss() {
			want.Custom, want.Class, want.Playlist = maze, "Ola\nJan", &session.Playlist{Mazes: []session.Maze{{Map: maze}}}
		}
		if got := settingsFrom(settingsOf(want), want); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}
