package phrase

import (
	"maze/discovery"
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/words"
)

// These are package label's words, for people. Flags, JSON and files keep the English.
var (
	teams = map[view.Team]message.Text{
		1: "[team A] Ants", 2: "[team B] Bees", 3: "[team C] Cats", 4: "[team D] Dogs", 5: "[team E] Elks", 6: "[team F] Foxes", 7: "[team G] Goats", 8: "[team H] Hares",
	}
)

// Team names a team, or is "" for none. Its letter is the same in every language.
func Team(l words.Language, t view.Team) string { return l.T(teams[t]) }

// State describes a game in a list.
func State(l words.Language, game discovery.Game) string {
	state := message.Text("[game] waiting")
	if game.Running {
		state = "[game] playing"
	}
	switch {
	case game.Version > session.Version:
		return l.T("[game, 18 columns] you must update")
	case game.Version < session.Version:
		return l.T("[game, 18 columns] host must update")
	case game.Locked:
		return l.T("[game] %s, locked", state)
	case game.Passcode:
		return l.T("[game] %s, passcode", state)
	}
	return l.T(state)
}
