package ui

import (
	"math"
	"net/netip"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"maze/internal/gradebook"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
)

// gameFlags are the flags of every command that can start a game.
type gameFlags struct {
	setup     session.Setup
	resume    bool
	invert    bool
	class     string
	classID   gradebook.ClassID // once loaded
	questions string
	files     resultFiles
}

func (g *gameFlags) addTo(cmd *cobra.Command) {
	g.setup.Settings = view.DefaultSettings()
	flags, s := cmd.Flags(), &g.setup.Settings
	flags.StringVar(&g.setup.Title, "title", "", "the `TITLE` in the list of games (default: NAME's game)")
	flags.StringVar(&s.Map, "map", "", "play on `MAP` (default: one that suits the number of players)")
	addInvert(cmd, &g.invert)
	flags.IntVar(&g.setup.Port, "port", 0, "use UDP port `N` (default: 6293, or any free one)")
	flags.BoolVar(&g.setup.Start, "start", false, "begin the first round without waiting for p")
	flags.StringVar(&g.class, "class", "", "let pupils pick their names from a list, or a kept class: `FILE|NAME`")
	flags.StringVar(&g.questions, "questions", "", "make running take right answers to a set of questions: `FILE|NAME`")
	for _, setting := range view.AllSettings {
		if setting.Usage != "" {
			addSetting(cmd, s, setting)
		}
	}
	g.files.addTo(cmd)
	complete(cmd, "map", mapNames)
	complete(cmd, "questions", setNames)
}

func addInvert(cmd *cobra.Command, invert *bool) {
	cmd.Flags().BoolVar(invert, "invert", false, "swap the map's wall and floor")
}

// addWeb adds --web, which is on unless it is given, and --allow.
func (a *app) addWeb(cmd *cobra.Command) {
	a.web = true
	cmd.Flags().Var(parsedFlag[bool]{&a.web, parseSwitch, formatSwitch}, "web", "serve the page for browsers: `on|off`")
	complete(cmd, "web", oneOf("on", "off"))
	a.addAllow(cmd)
}

func (a *app) addAllow(cmd *cobra.Command) {
	cmd.Flags().Func("allow", "also serve the page to a public `NETWORK`, such as 203.0.113.0/24", a.allowNetworks)
}

// allowNetworks takes networks or single addresses, with commas between them.
func (a *app) allowNetworks(list string) error {
	for word := range strings.SplitSeq(list, ",") {
		word = strings.TrimSpace(word)
		if !strings.Contains(word, "/") {
			word += "/32"
		}
		network, err := netip.ParsePrefix(word)
		if err != nil || !network.Addr().Is4() {
			return message.Errorf("it is an IPv4 network, such as 203.0.113.0/24")
		}
		a.allow = append(a.allow, network)
	}
	return nil
}

// addResume adds --resume to a command that has the game flags.
func (g *gameFlags) addResume(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&g.resume, "resume", false, "carry on the last game that you ran on this machine")
}

func hide(flag *pflag.Flag) { flag.Hidden = true }

// load checks the flags and reads the files that they name, which may give warnings.
func (g *gameFlags) load(cmd *cobra.Command) (session.Setup, []error, error) {
	if g.resume {
		return g.setup, ignoredFlags(cmd), nil
	}
	setup := g.setup
	s := &setup.Settings
	needsFile := s.Map == "" || strings.EqualFold(s.Map, view.RandomMap)
	switch {
	case setup.Port < 0 || setup.Port > math.MaxUint16:
		return setup, nil, usagef("a port is a number from 1 to 65535, not %d", setup.Port)
	case s.Pigeons == 0 && cmd.Flags().Changed("pigeons"):
		return setup, nil, usagef("a game has 1 to %d pigeons, not 0", view.MaxPigeons)
	case needsFile && g.invert:
		return setup, nil, usagef("--invert needs a --map to turn inside out")
	}
	warnings, err := g.readClass()
	if err == nil {
		var skipped []error
		s.Questions, skipped, err = keeper.ChooseSet(gradebook.Default(), g.questions)
		warnings = append(warnings, skipped...)
	}
	if err != nil || needsFile {
		s.Map = strings.ToLower(s.Map)
		return setup, warnings, err
	}
	loaded, err := loadMap(s.Map, g.invert)
	switch {
	case loaded.playlist != nil:
		s.Map, s.Playlist = "", loaded.playlist
	case loaded.builtin:
		s.Map = loaded.name
	default:
		s.Map, s.Custom = loaded.name, loaded.Map
	}
	return setup, append(warnings, loaded.warnings...), err
}

func (g *gameFlags) readClass() (warnings []error, err error) {
	if g.class == "" {
		return nil, nil
	}
	g.classID, warnings, err = keeper.ChooseClass(gradebook.Default(), g.class)
	return warnings, err
}

// ignoredFlags returns a warning if cmd was given settings for a game that has its
// own. That is no error, so that --resume can be added to the line that started it.
func ignoredFlags(cmd *cobra.Command) []error {
	var game cobra.Command
	new(gameFlags).addTo(&game)
	var ignored []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if game.Flags().Lookup(flag.Name) != nil && flag.Name != "results" && flag.Name != "totals" {
			ignored = append(ignored, "--"+flag.Name)
		}
	})
	if ignored == nil {
		return nil
	}
	return []error{message.Errorf("a resumed game keeps its own settings, whatever %s may say", strings.Join(ignored, ", "))}
}

// A parsedFlag has its own words for its values.
type parsedFlag[T any] struct {
	value  *T
	parse  func(string) (T, error)
	format func(T) string
}

func (w parsedFlag[T]) Type() string   { return "word" }
func (w parsedFlag[T]) String() string { return w.format(*w.value) }

func (w parsedFlag[T]) Set(word string) (err error) {
	*w.value, err = w.parse(word)
	return err
}

func parseSwitch(word string) (bool, error) {
	on := strings.EqualFold(word, "on")
	if !on && !strings.EqualFold(word, "off") {
		return false, message.Errorf("it is on or off")
	}
	return on, nil
}

func formatSwitch(on bool) string { return map[bool]string{true: "on", false: "off"}[on] }
