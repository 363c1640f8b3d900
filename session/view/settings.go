package view

import (
	"strconv"
	"time"

	"maze/internal/message"
	"maze/maps"
)

// Limits on what a game may be set to.
const (
	MaxPlayers = 256
	MaxPigeons = 64
	MaxBots    = 32
	MaxTeams   = 8
	MaxRounds  = 99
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

// Pace returns the time that a runner takes for one step.
func (s Speed) Pace() time.Duration {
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

// Settings are the referee's choices. Map, Mode, Round and Speed take effect with the
// next round (the map at once in the waiting room), and the rest at once.
type Settings struct {
	// Map is a built-in name, RandomMap, or "" for one that suits the number of
	// players. Where Custom is set, that is played and Map is only its label.
	Map    string
	Custom *maps.Map
	// Playlist, where it is set, comes before both: each round is on its next maze.
	Playlist *Playlist

	Mode       Mode
	Rounds     int           // after this many the podium is the lesson's; 0 for no limit
	Round      time.Duration // 0 plays until the referee ends it
	Speed      Speed
	Pigeons    int // 0 means as many as suit the number of players
	Bots       int // run by whichever peer is host
	BotLevel   Level
	Teams      int // 0, or 2 to MaxTeams
	MaxPlayers int
	Locked     bool // only those who already have a seat may join

	Class       ClassList
	MadeUpNames bool // nobody is shown under a name of their own choosing
	NoBots      bool // programs may not play, but for the game's own Bots
}

// DefaultSettings returns the settings of a game that nobody has adjusted.
func DefaultSettings() Settings {
	return Settings{Round: 3 * time.Minute, BotLevel: Normal, MaxPlayers: MaxPlayers}
}

// Check returns a *SettingError for the first setting out of range, if any.
func (s Settings) Check() error {
	switch {
	case s.Round != 0 && (s.Round < minRound || s.Round > maxRound):
		return &SettingError{RoundSetting, s.Round.String()}
	case s.Speed > Fast:
		return outOfRange(SpeedSetting, int(s.Speed))
	case s.Pigeons < 0 || s.Pigeons > MaxPigeons:
		return outOfRange(PigeonsSetting, s.Pigeons)
	case s.Bots < 0 || s.Bots > MaxBots:
		return outOfRange(BotsSetting, s.Bots)
	case s.BotLevel < Easy || s.BotLevel > Hard:
		return outOfRange(LevelSetting, int(s.BotLevel))
	case s.Teams < 0 || s.Teams == 1 || s.Teams > MaxTeams:
		return outOfRange(TeamsSetting, s.Teams)
	case s.MaxPlayers < 1 || s.MaxPlayers > MaxPlayers:
		return outOfRange(MaxPlayersSetting, s.MaxPlayers)
	case s.Mode > Flee:
		return outOfRange(ModeSetting, int(s.Mode))
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return outOfRange(RoundsSetting, s.Rounds)
	case len(s.Class) > MaxPlayers*(MaxName+1) || len(s.Class.Names()) > MaxPlayers:
		return outOfRange(ClassSetting, len(s.Class.Names()))
	case s.Playlist != nil && !s.Playlist.fits():
		return outOfRange(PlaylistSetting, len(s.Playlist.Mazes))
	}
	return nil
}

// A Setting names one choice about a game.
type Setting uint8

// The settings that can be wrong.
const (
	PortSetting Setting = iota + 1
	MapSetting
	RoundSetting
	SpeedSetting
	PigeonsSetting
	BotsSetting
	LevelSetting
	TeamsSetting
	MaxPlayersSetting
	ModeSetting
	RoundsSetting
	ClassSetting
	PlaylistSetting
)

// A SettingError is a value that a setting cannot have.
type SettingError struct {
	Setting Setting
	Value   string
}

func outOfRange(setting Setting, value int) error { return &SettingError{setting, strconv.Itoa(value)} }

func (e *SettingError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *SettingError) Wording() error {
	wording, known := map[Setting]error{
		PortSetting:       message.Errorf("a port is from 1 to 65535, not %s", e.Value),
		MapSetting:        message.Errorf("there is no built-in map %q", e.Value),
		RoundSetting:      message.Errorf("a round lasts from 1s to 24h, or 0 for no limit, not %s", e.Value),
		SpeedSetting:      message.Errorf("the speed is slow, normal or fast"),
		PigeonsSetting:    message.Errorf("a game has 1 to %d pigeons, not %s", MaxPigeons, e.Value),
		BotsSetting:       message.Errorf("a game has 0 to %d bots, not %s", MaxBots, e.Value),
		LevelSetting:      message.Errorf("the bots' level is easy, normal or hard"),
		TeamsSetting:      message.Errorf("a game has 2 to %d teams, or 0 for none, not %s", MaxTeams, e.Value),
		MaxPlayersSetting: message.Errorf("a game holds 1 to %d players, not %s", MaxPlayers, e.Value),
		ModeSetting:       message.Errorf("the mode is classic, together, carry or flee"),
		RoundsSetting:     message.Errorf("a lesson has 1 to %d rounds, or 0 for no limit, not %s", MaxRounds, e.Value),
		ClassSetting:      message.Errorf("a class list has at most %d names, not %s", MaxPlayers, e.Value),
		PlaylistSetting:   message.Errorf("a playlist has 1 to %d mazes of at most %d cells in all; this has %s mazes", MaxPlaylist, MaxPlaylistCells, e.Value),
	}[e.Setting]
	if !known {
		return message.Errorf("a setting is out of range")
	}
	return wording
}
