package rules

import (
	"crypto/ed25519"
	"testing"

	"maze/session/internal/state"
)

func TestOnlyALaterRollThatTheOwnerSignedIsTaken(t *testing.T) {
	owner, forger := NewOwnerKey([]byte("teacher")), NewOwnerKey([]byte("pupil"))
	var game state.State
	game.Apply(state.OwnershipChanged{Ownership: state.Ownership{Key: owner[ed25519.SeedSize:]}})
	game.Apply(state.RollChanged{Roll: state.Roll{Version: 5}})

	for name, c := range map[string]struct {
		roll  Publish
		taken bool
	}{
		"later":   {owner.Sign(&game, state.Roll{Version: 6}), true},
		"earlier": {owner.Sign(&game, state.Roll{Version: 4}), false},
		"forged":  {forger.Sign(&game, state.Roll{Version: 6}), false},
	} {
		if events := New(nil, nil).Step(&game, state.Moment{}, c.roll); (len(events) > 0) != c.taken {
			t.Errorf("%s: got %v", name, events)
		}
	}
}
