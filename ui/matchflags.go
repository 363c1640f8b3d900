package ui

import (
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/message"
	"maze/session/match"
	"maze/session/view"
)

const playerHelp = `PLAYER is easy, normal or hard; a file, which is run as its extension says; a
folder or zip file, for the programs in it; or NAME=COMMAND. A program is a
function move(game) that returns up, down, left, right or stop, or it reads and
answers lines. It runs in a sandbox. "maze starter" writes one to begin with.`

const (
	defaultTimeout = 2 * time.Second
	defaultMemory  = 512 // MB
	// randomSeeds keeps a seed short enough to copy from a projector.
	randomSeeds = 1_000_000
)

// matchFlags are those that match, tournament and levels share.
type matchFlags struct {
	game            gameFlags
	seed            uint64
	limits          program.Limits
	memory          int32
	record, results string
	class           string
	json, trust     bool

	header []string // of the table that --results saves, less any column for teams

	settings view.Settings // once loaded
}

func (m *matchFlags) addTo(cmd *cobra.Command) {
	// The game's own flags are borrowed, so that they mean the same here.
	var host cobra.Command
	m.game.addTo(&host)
	m.game.setup.Settings.Round = time.Minute
	for _, name := range []string{"map", "invert", "mode", "pigeons", "speed", "teams", "round"} {
		cmd.Flags().AddFlag(host.Flags().Lookup(name))
	}
	flags := cmd.Flags()
	round := flags.Lookup("round")
	round.Usage, round.DefValue = "a round's `LENGTH`, in game time", round.Value.String()
	m.addProgramFlags(cmd)
}

func (m *matchFlags) addClass(cmd *cobra.Command) {
	cmd.Flags().StringVar(&m.class, "class", "", "give a row to each pupil of the list or kept class `FILE|NAME`")
}

func (m *matchFlags) addProgramFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	m.limits.Timeout = defaultTimeout
	flags.Uint64Var(&m.seed, "seed", 0, "let `N` decide the maze, the starts and the pigeons (default: random)")
	flags.Var(parsedFlag[time.Duration]{&m.limits.Timeout, view.ParseLength, view.FormatLength}, "timeout", "the `LENGTH` of time that one answer may take")
	flags.Int32Var(&m.memory, "memory", defaultMemory, "let each program use `MB` megabytes")
	flags.StringVar(&m.results, "results", "", "save the table as the CSV or .xlsx `FILE`")
	flags.BoolVar(&m.json, "json", false, "print the table as JSON")
	flags.BoolVar(&m.trust, "trust", false, "run the programs with no sandbox, and with your rights")
}

func (a *app) loadMatchFlags(cmd *cobra.Command, m *matchFlags) error {
	if m.game.setup.Settings.Round == 0 {
		return usageError{match.ErrEndless}
	}
	if err := m.check(cmd); err != nil {
		return err
	}
	setup, warnings, err := m.game.load(cmd)
	a.warn(warnings...)
	m.settings = setup.Settings
	return err
}

// check completes the flags of addProgramFlags.
func (m *matchFlags) check(cmd *cobra.Command) error {
	switch {
	case m.limits.Timeout < time.Millisecond || m.limits.Timeout > time.Hour:
		return usagef("--timeout is from 1ms to 1h, not %v", m.limits.Timeout)
	case m.memory < 1:
		return usagef("--memory is at least 1, not %d", m.memory)
	case entry.IsProgram(m.results): // before it is missed among the players
		return checkOutput("--results", m.results, nil)
	case !cmd.Flags().Changed("seed"):
		m.seed = rand.Uint64N(randomSeeds)
	}
	m.limits.Memory = int64(m.memory) << 20
	return nil
}

// playersOrClass lets a class's hand-ins stand for the players.
func (m *matchFlags) playersOrClass(cmd *cobra.Command, args []string) error {
	if m.class != "" {
		return nil
	}
	return somePlayers(cmd, args)
}

func somePlayers(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return message.WithHint(usagef("%q needs a PLAYER", cmd.CommandPath()), "try %q", cmd.CommandPath()+" easy normal hard")
	}
	return nil
}
