package words

import (
	"maze/discovery"
	"maze/internal/message"
	"maze/session"
	"maze/ui/internal/locale"
	"maze/ui/internal/program"
)

// These are package label's words, for people. Flags, JSON and files keep the English.
var (
	speeds = map[session.Speed]message.Text{session.Slow: "[speed] slow", session.NormalSpeed: "[speed] normal", session.Fast: "[speed] fast"}
	levels = map[session.Level]message.Text{session.Easy: "[level] easy", session.Normal: "[level] normal", session.Hard: "[level] hard"}
	teams  = map[session.Team]message.Text{
		1: "[team A] Ants", 2: "[team B] Bees", 3: "[team C] Cats", 4: "[team D] Dogs", 5: "[team E] Elks", 6: "[team F] Foxes", 7: "[team G] Goats", 8: "[team H] Hares",
	}
	statuses = map[program.Status]message.Text{
		program.OK: "[program] ok", program.Slow: "[program] slow", program.Silent: "[program] silent", program.Crashed: "[program] crashed",
	}
)

// Speed names a speed.
func Speed(l locale.Language, s session.Speed) string { return l.T(speeds[s]) }

// Level names a level of bots.
func Level(l locale.Language, level session.Level) string { return l.T(levels[level]) }

// Team names a team, or is "" for none. Its letter is the same in every language.
func Team(l locale.Language, t session.Team) string { return l.T(teams[t]) }

// Status says how a program fared.
func Status(l locale.Language, s program.Status) string { return l.T(statuses[s]) }

// State describes a game in a list.
func State(l locale.Language, game discovery.Game) string {
	state := message.Text("[game] waiting")
	if game.Running {
		state = "[game] playing"
	}
	switch {
	case game.Version != session.Version:
		return l.T("[game] another version")
	case game.Locked:
		return l.T("[game] %s, locked", state)
	case game.Passcode:
		return l.T("[game] %s, passcode", state)
	}
	return l.T(state)
}
