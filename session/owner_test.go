package session

import (
	"log/slog"
	"testing"

	"maze/session/view"
)

func TestARestartFindsTheNewestTurn(t *testing.T) {
	config := Config{SeatDir: t.TempDir(), Log: slog.New(slog.DiscardHandler)}
	sit := func(newTurn bool) view.Seat {
		config.NewTurn = newTurn
		keys := config.keys()
		if err := keys.slot.Close(); err != nil {
			t.Fatal(err)
		}
		return view.Seat(keys.turn.Seat())
	}

	first, second, third, restarted := sit(false), sit(true), sit(true), sit(false)

	if first == second || second == third || first == third || restarted != third {
		t.Errorf("the seats were %x, %x, %x and, after a restart, %x", first, second, third, restarted)
	}
}
