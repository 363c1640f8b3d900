package ui

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/message"
	"maze/session/match"
	"maze/session/view"
)

const playerHelp = `PLAYER is easy, normal or hard; a file, which is run as its extension says; a
folder, for the programs in it; or NAME=COMMAND. A program reads a line of JSON
at each step, and answers up, down, left, right, stop or pass. It runs with your
rights: this is no sandbox. "maze starter" writes one to begin with.`

const (
	defaultTimeout = 2 * time.Second
	defaultMemory  = 512 // MB
	// randomSeeds keeps a seed short enough to copy from a projector.
	randomSeeds = 1_000_000
)

// matchFlags are those that match and tournament share.
type matchFlags struct {
	game            gameFlags
	seed            uint64
	limits          program.Limits
	memory          int32
	record, results string
	json            bool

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

	m.limits.Timeout = defaultTimeout
	flags.Uint64Var(&m.seed, "seed", 0, "let `N` decide the maze, the starts and the pigeons (default: random)")
	flags.Var(parsedFlag[time.Duration]{&m.limits.Timeout, view.ParseLength, view.FormatLength}, "timeout", "the `LENGTH` of time that one answer may take")
	flags.Int32Var(&m.memory, "memory", defaultMemory, "let each program use `MB` megabytes")
	flags.StringVar(&m.results, "results", "", "save the table as the CSV or .xlsx `FILE`")
	flags.BoolVar(&m.json, "json", false, "print the table as JSON")
}

func (a *app) loadMatchFlags(cmd *cobra.Command, m *matchFlags) error {
	switch {
	case m.game.setup.Settings.Round == 0:
		return usageError{match.ErrEndless}
	case m.limits.Timeout < time.Millisecond || m.limits.Timeout > time.Hour:
		return usagef("--timeout is from 1ms to 1h, not %v", m.limits.Timeout)
	case m.memory < 1:
		return usagef("--memory is at least 1, not %d", m.memory)
	case !cmd.Flags().Changed("seed"):
		m.seed = rand.Uint64N(randomSeeds)
	}
	setup, warnings, err := m.game.load(cmd)
	a.warn(warnings...)
	m.settings, m.limits.Memory = setup.Settings, int64(m.memory)<<20
	if err != nil {
		return err
	}
	return checkOutput("--results", m.results)
}

// checkOutput finds out before the matches, not after, that a file cannot be saved.
// It also refuses a program's name, which a flag takes when its own file is left out.
func checkOutput(flag, path string) error {
	if path == "" {
		return nil
	}
	if entry.IsProgram(path) {
		return usagef("%s would replace the program %s", flag, path)
	}
	const hint = "give %s a file in a folder that you can write to"
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return message.WithHint(message.Errorf("%s is a folder", path), hint, flag)
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".maze-*.tmp")
	if err != nil {
		return message.WithHint(message.Errorf("cannot write %s: %w", path, errors.Unwrap(err)), hint, flag)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func somePlayers(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return message.WithHint(usagef("%q needs a PLAYER", cmd.CommandPath()), "try %q", cmd.CommandPath()+" easy normal hard")
	}
	return nil
}

// gather returns the players, ready to play, and says what it has skipped.
func (a *app) gather(ctx context.Context, players []string, least, most int) (*entry.Field, error) {
	field, err := entry.Gather(players)
	if err != nil {
		return nil, message.WithHint(err, `a PLAYER is easy, normal or hard, a file, a folder or NAME=COMMAND; put a name with spaces in quotes`)
	}
	for _, skip := range field.Skipped {
		a.say("Skipped %s: %s", skip.Path, skipReason(a.lang.stderr, skip))
	}
	switch count := len(field.Entries); {
	case count == 0:
		return nil, message.WithHint(message.Errorf("there is no program to play"), `"maze starter bot.py" writes one`)
	case count < least:
		return nil, message.WithHint(usagef("%s has nobody to play against", field.Entries[0].Name), "add easy, normal and hard as yardsticks")
	case count > most:
		return nil, usagef("there is room for %d players, not %d", most, count)
	}
	if err := field.Build(ctx); err != nil {
		field.Close()
		return nil, err
	}
	return field, nil
}
