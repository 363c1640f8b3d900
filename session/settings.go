package session

import (
	"errors"
	"fmt"
	"time"

	"maze/maps"
)

// Limits on what a game may be set to.
const (
	MaxPlayers = 256
	MaxPigeons = 64
	MaxBots    = 32
	MaxTeams   = 8
	minRound   = time.Second
	maxRound   = 24 * time.Hour
	// MaxName and MaxTitle are in bytes of UTF-8. Longer text is cut.
	MaxName  = 48
	MaxTitle = 96
)

// RandomMap is the Settings.Map that asks for a newly generated maze each round.
const RandomMap = "random"

// Speed is how fast runners and pigeons move.
type Speed uint8

// The speeds.
const (
	NormalSpeed Speed = iota
	Slow
	Fast
)

// pace returns the time that a runner takes for one step.
func (s Speed) pace() time.Duration {
	return [...]time.Duration{NormalSpeed: 100, Slow: 140, Fast: 75}[s] * time.Millisecond
}

// Level is how well a built-in bot plays.
type Level uint8

// The levels.
const (
	Easy Level = iota + 1
	Normal
	Hard
)

// Settings are the referee's choices. Map, Round and Speed take effect with the
// next round (the map at once in the waiting room), and the rest at once.
type Settings struct {
	// Map is a built-in name, RandomMap, or "" for one that suits the number of
	// players. Where Custom is set, that is played and Map is only its label.
	Map    string
	Custom *maps.Map

	Round      time.Duration // 0 plays until the referee ends it
	Speed      Speed
	Pigeons    int // 0 means one, plus one for every eight players
	Bots       int // run by whichever peer is host
	BotLevel   Level
	Teams      int // 0, or 2 to MaxTeams
	MaxPlayers int
	Locked     bool // only those who already have a seat may join
}

// DefaultSettings returns the settings of a game that nobody has adjusted.
func DefaultSettings() Settings {
	return Settings{Round: 3 * time.Minute, BotLevel: Normal, MaxPlayers: MaxPlayers}
}

// Check returns an error that names the first setting out of range, if any.
func (s Settings) Check() error {
	switch {
	case s.Round != 0 && (s.Round < minRound || s.Round > maxRound):
		return fmt.Errorf("a round lasts from 1s to 24h, or 0 for no limit, not %v", s.Round)
	case s.Speed > Fast:
		return errors.New("the speed is slow, normal or fast")
	case s.Pigeons < 0 || s.Pigeons > MaxPigeons:
		return fmt.Errorf("a game has 1 to %d pigeons, not %d", MaxPigeons, s.Pigeons)
	case s.Bots < 0 || s.Bots > MaxBots:
		return fmt.Errorf("a game has 0 to %d bots, not %d", MaxBots, s.Bots)
	case s.BotLevel < Easy || s.BotLevel > Hard:
		return errors.New("the bots' level is easy, normal or hard")
	case s.Teams < 0 || s.Teams == 1 || s.Teams > MaxTeams:
		return fmt.Errorf("a game has 2 to %d teams, or 0 for none, not %d", MaxTeams, s.Teams)
	case s.MaxPlayers < 1 || s.MaxPlayers > MaxPlayers:
		return fmt.Errorf("a game holds 1 to %d players, not %d", MaxPlayers, s.MaxPlayers)
	}
	return nil
}
