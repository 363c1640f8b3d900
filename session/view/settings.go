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
	MaxClass   = 512 // names in a Reply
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

// ParseLevel returns the level that a word names, in either letter case, and the word as it is written.
func ParseLevel(word string) (level Level, name string, ok bool) {
	var s Settings
	setting := SettingNamed("level")
	if setting.Parse(&s, word) != nil {
		return 0, "", false
	}
	return s.BotLevel, setting.Choice(setting.Of(&s)).Typed, true
}

// Settings are the referee's choices. Map, Mode, Round and Speed take effect with the
// next round (the map at once in the waiting room), and the rest at once.
type Settings struct {
	// Map is a built-in name, RandomMap, or "" for one that suits the number of
	// players. Where Custom is set, that is played and Map is only its label.
	Map    string
	Custom *maps.Map
	// Playlist, where it is set, comes before both: each round is on its next maze.
	Playlist *Playlist
	// Questions, where it is set, makes running take energy, and right answers give it.
	Questions *QuestionSet

	// Each of these has its row in AllSettings.
	Mode        Mode
	Rounds      int           // after this many the podium is the lesson's; 0 for no limit
	Round       time.Duration // 0 plays until the referee ends it
	Speed       Speed
	Pigeons     int // 0 means as many as suit the number of players
	Bots        int // run by whichever peer is host
	BotLevel    Level
	Teams       int // 0, or 2 to MaxTeams
	MaxPlayers  int
	MadeUpNames bool // nobody is shown under a name of their own choosing
	NoBots      bool // programs may not play, but for the game's own Bots
	Locked      bool // only those who already have a seat may join
}

// DefaultSettings returns the settings of a game that nobody has adjusted.
func DefaultSettings() Settings {
	return Settings{Round: 3 * time.Minute, BotLevel: Normal, MaxPlayers: MaxPlayers}
}

// AddCompany adds the bots that someone who is alone is offered. They are easy, so that a
// beginner can win, unless the level has been changed.
func (s *Settings) AddCompany() {
	s.Bots = 3
	if s.BotLevel == DefaultSettings().BotLevel {
		s.BotLevel = Easy
	}
}

const minute = Value(time.Minute)

// AllSettings describes the settings that are one Value each, in the order of the menus.
// Flags, checks, the wire, saved games and both menus all come from it.
var AllSettings = []*Setting{
	{
		Name: "mode", Usage: "the `MODE` of play", Menu: PlayMenu, Label: "Mode",
		field: number(func(s *Settings) *Mode { return &s.Mode }),
		kind:  oneOf{words: Modes[:]},
	}, {
		Name: "rounds", Usage: "end the lesson after `N` rounds (default: no limit)",
		Menu: PlayMenu, Label: "Rounds", About: "After the last, the podium is the whole lesson's.",
		field: number(func(s *Settings) *int { return &s.Rounds }),
		kind: count{
			least: 1, most: MaxRounds, zero: "no limit", offered: []Value{0, 1, 2, 3, 4, 5, 6, 8, 10, 12},
			refusal: "a lesson has 1 to %d rounds, or 0 for no limit, not %s",
		},
	}, {
		Name: "round", Usage: "a round's `LENGTH`; 0 plays until the referee ends it",
		Menu: PlayMenu, Label: "Round length", About: "From the next round on.",
		field: number(func(s *Settings) *time.Duration { return &s.Round }),
		kind: length{
			least: time.Second, most: 24 * time.Hour,
			offered: []Value{0, minute / 2, minute, 2 * minute, 3 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute},
			refusal: "a round lasts from 1s to 24h, or 0 for no limit, not %s",
		},
	}, {
		Name: "speed", Usage: "the `SPEED` of play", Menu: PlayMenu, Label: "Speed", About: "From the next round on.",
		field: number(func(s *Settings) *Speed { return &s.Speed }),
		kind: oneOf{
			words:   []Word{Slow: {Name: "slow", Text: "[speed] slow"}, NormalSpeed: {Name: "normal", Text: "[speed] normal"}, Fast: {Name: "fast", Text: "[speed] fast"}},
			offered: []Value{Value(Slow), Value(NormalSpeed), Value(Fast)},
		},
	}, {
		Name: "pigeons", Usage: "fly `N` pigeons (default: as many as suit the number of players)",
		Menu: PlayMenu, Label: "Pigeons", About: "Automatic is as many as suit the number of players.",
		field: number(func(s *Settings) *int { return &s.Pigeons }),
		kind: count{
			least: 1, most: MaxPigeons, zero: "automatic", offered: []Value{0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, MaxPigeons},
			refusal: "a game has 1 to %d pigeons, not %s",
		},
	}, {
		Name: "bots", Usage: "add `N` built-in bots", Menu: PlayMenu, Label: "Bots", About: "Runners that the computer plays.",
		field: number(func(s *Settings) *int { return &s.Bots }),
		kind: count{
			least: 1, most: MaxBots, zero: "none", offered: []Value{0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, MaxBots},
			refusal: "a game has 0 to %d bots, not %s",
		},
	}, {
		Name: "level", Usage: "the built-in bots' `LEVEL`", Menu: PlayMenu, Label: "Bot level", About: "Hard bots cut pigeons off.",
		field: number(func(s *Settings) *Level { return &s.BotLevel }),
		kind: oneOf{
			words: []Word{Easy: {Name: "easy", Text: "[level] easy"}, Normal: {Name: "normal", Text: "[level] normal"}, Hard: {Name: "hard", Text: "[level] hard"}},
		},
	}, {
		Name: "teams", Usage: "play in `N` teams", Menu: PlayMenu, Label: "Teams", About: "They are kept even as people come and go.",
		field: number(func(s *Settings) *int { return &s.Teams }),
		kind: count{
			least: 2, most: MaxTeams, zero: "none", offered: []Value{0, 2, 3, 4, 5, 6, 7, MaxTeams},
			refusal: "a game has 2 to %d teams, or 0 for none, not %s",
		},
	}, {
		Name: "max-players", Usage: "admit `N` players; spectators do not count",
		field: number(func(s *Settings) *int { return &s.MaxPlayers }),
		kind:  count{least: 1, most: MaxPlayers, refusal: "a game holds 1 to %d players, not %s"},
	}, {
		Name: "made-up-names", Usage: "show everyone under a made-up name",
		Menu: EntryMenu, Label: "Made-up names only", About: "Nobody is shown under their own name. The results still have it.",
		field: boolean(func(s *Settings) *bool { return &s.MadeUpNames }), kind: yesOrNo{},
	}, {
		Name: "no-bots", Usage: `keep out programs that join with "maze bot"`,
		Menu: EntryMenu, Label: "Keep pupils' bots out", About: "Programs cannot play, but for the game's own bots.",
		field: boolean(func(s *Settings) *bool { return &s.NoBots }), kind: yesOrNo{},
	}, {
		Name: "locked", Menu: EntryMenu, Label: "Locked", About: "Only those who already have a seat can join a locked game.",
		field: boolean(func(s *Settings) *bool { return &s.Locked }), kind: yesOrNo{},
	},
}

// Check returns a *SettingError for the first setting out of range, if any.
func (s Settings) Check() error {
	for _, setting := range AllSettings {
		if err := setting.Set(&s, setting.Of(&s)); err != nil {
			return err
		}
	}
	if s.Playlist != nil && !s.Playlist.fits() {
		const limit = "a playlist has 1 to %d mazes of at most %d cells in all; this has %s mazes"
		return &SettingError{"map", message.Errorf(limit, MaxPlaylist, MaxPlaylistCells, strconv.Itoa(len(s.Playlist.Mazes)))}
	}
	return nil
}

// A SettingError is a value that a setting cannot have.
type SettingError struct {
	Setting string // as its flag is named
	Why     error
}

func (e *SettingError) Error() string { return e.Why.Error() }

// Wording returns the text as a message that can be translated.
func (e *SettingError) Wording() error { return e.Why }
