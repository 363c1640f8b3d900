package ui

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/maps"
	"maze/ui/internal/phrase"
)

func (a *app) mapCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "map COMMAND",
		Short: "List, show, check and make maps",
		Long:  "List, show, check and make maps.\n\n" + mapHelp,
		Example: `  maze map new --size 29x21 > mine.txt
  maze map check mine.txt
  maze host --map mine.txt`,
		Args:                       noSubcommand,
		SuggestionsMinimumDistance: 2,
		RunE: func(*cobra.Command, []string) error {
			return usagef(`"maze map" needs one of list, show, check and new`)
		},
	}
	cmd.AddCommand(a.mapListCommand(), a.mapShowCommand(), a.mapCheckCommand(), a.mapNewCommand())
	return cmd
}

func oneMap(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usagef("%q takes one MAP, not %d", cmd.CommandPath(), len(args))
	}
	return nil
}

func (a *app) mapListCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "Print the built-in maps",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			var rows [][]string // no heading, so that every line begins with a name
			for _, b := range maps.Builtins() {
				m, _ := maps.Named(b.Name)
				players := a.lang.stdout.T("%d-%d players", b.MinPlayers, b.MaxPlayers)
				rows = append(rows, []string{b.Name, size{m.Width(), m.Height()}.String(), players, phrase.Description(a.lang.stdout, b)})
			}
			return printTable(a.stdout, rows)
		},
	}
}

func (a *app) mapShowCommand() *cobra.Command {
	var invert bool
	cmd := &cobra.Command{
		Use:               "show MAP [flags]",
		Short:             "Print a map as it will be played",
		Long:              "Print a map as it will be played, with # for wall and . for floor.\n\n" + mapHelp,
		Args:              oneMap,
		ValidArgsFunction: mapNames,
		RunE: func(_ *cobra.Command, args []string) error {
			loaded, err := loadMap(args[0], invert)
			if err != nil {
				return err
			}
			a.warn(loaded.warnings...)
			_, err = io.WriteString(a.stdout, loaded.drawing())
			return err
		},
	}
	addInvert(cmd, &invert)
	return cmd
}

// drawing returns the map as text, or each of a playlist's under its name.
func (m loadedMap) drawing() string {
	if m.playlist == nil {
		return m.String()
	}
	var drawings []string
	for _, maze := range m.playlist.Mazes {
		drawings = append(drawings, maze.Name+"\n"+maze.Map.String())
	}
	return strings.Join(drawings, "\n")
}

func (a *app) mapNewCommand() *cobra.Command {
	wanted := size{29, 21}
	var seed uint64
	cmd := &cobra.Command{
		Use:               "new [flags]",
		Short:             "Print a new maze, to play or to edit",
		Long:              "Print a new maze with many loops. The same size and seed give the same maze.",
		Example:           "  maze map new --size 57x21 --seed 7 > mine.txt",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			m, err := maps.Generate(wanted.width, wanted.height, seed)
			if err != nil {
				return usageError{err}
			}
			_, err = io.WriteString(a.stdout, m.String())
			return err
		},
	}
	cmd.Flags().Var(parsedFlag[size]{&wanted, parseSize, size.String}, "size", "width and height in cells, as `WxH`")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "make maze number `N` (default: any)")
	return cmd
}

type size struct{ width, height int }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

func parseSize(word string) (size, error) {
	w, h, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(word), "x")
	width, errWidth := strconv.Atoi(w)
	height, errHeight := strconv.Atoi(h)
	if errWidth != nil || errHeight != nil {
		return size{}, message.Errorf("a size is a width and a height, as in 29x21")
	}
	return size{width, height}, nil
}
