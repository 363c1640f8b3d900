package ui

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/internal/store/playlist"
	"maze/internal/text"
	"maze/ui/words"
)

// A mapCheck is a map as scripts read it. Fields may be added, never changed.
type mapCheck struct {
	Map      string   `json:"map,omitempty"` // among several
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	Floor    int      `json:"floor"`
	Format   string   `json:"format"`
	Warnings []string `json:"warnings"`
}

// A mapRefusal stands in the place of a mapCheck, among several.
type mapRefusal struct {
	Map   string `json:"map"`
	Error string `json:"error"`
}

// A mapChecker is one run of "maze map check".
type mapChecker struct {
	*app
	invert, asJSON bool
	players        int
}

func (a *app) mapCheckCommand() *cobra.Command {
	c := mapChecker{app: a}
	cmd := &cobra.Command{
		Use:     "check MAP... [flags]",
		Short:   "Say how maps are read, or why they cannot be",
		Long:    "Say how maps are read, or why they cannot be. A folder stands for its files.\n\n" + mapHelp,
		Example: "  maze map check mine.txt\n  maze map check --players 28 handed-in",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("%q needs a MAP", cmd.CommandPath())
			}
			return nil
		},
		ValidArgsFunction: func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return mapNames(cmd, nil, typed)
		},
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object for each map")
	cmd.Flags().IntVar(&c.players, "players", 0, "warn of a map that is too small for `N` players")
	addInvert(cmd, &c.invert)
	return cmd
}

func (c mapChecker) run(args []string) error {
	each, err := withoutFolders(args)
	if err != nil {
		return err
	}
	if len(args) == 1 && each[0] == args[0] {
		m, err := loadMap(args[0], c.invert)
		if err != nil {
			return err
		}
		return c.print(m, "")
	}
	refused := 0
	for _, arg := range each {
		m, err := loadMap(arg, c.invert)
		if err != nil {
			refused++
			err = c.printRefusal(arg, err)
		} else {
			m.name = text.Clean(arg, maxMessage)
			err = c.print(m, arg)
		}
		if err != nil {
			return err
		}
	}
	if refused > 0 {
		return message.WithHint(message.Errorf("%d of %d maps did not load", refused, len(each)), "the causes are above; a playlist leaves those out")
	}
	return nil
}

// withoutFolders puts each folder's files in its place.
func withoutFolders(args []string) (each []string, err error) {
	for _, arg := range args {
		if !isMapFolder(arg) {
			each = append(each, arg)
			continue
		}
		files, err := playlist.Files(arg)
		if err == nil && len(files) == 0 {
			err = message.Errorf("%s: %w", arg, playlist.ErrNoMazes)
		}
		if err != nil {
			return nil, message.WithHint(err, "name a folder that holds one maze in each file")
		}
		for _, file := range files {
			if isMapName(file) {
				file = "./" + file
			}
			each = append(each, file)
		}
	}
	return each, nil
}

func (c mapChecker) print(m loadedMap, among string) error {
	warnings := slices.Clip(m.warnings)
	if m.TooSmallFor(c.players) {
		warnings = append(warnings, message.Errorf("it has room for about %d players, and will be crowded with %d", m.Capacity(), c.players))
	}
	if c.asJSON {
		return printJSON(c.stdout, mapCheck{among, m.Width(), m.Height(), m.Floor(), m.format, words.Texts(words.English, warnings)})
	}
	report := c.lang.stdout.T("%s: %v, %d cells of floor, format %s", m.name, size{m.Width(), m.Height()}, m.Floor(), m.format) + "\n"
	for _, guess := range warnings {
		report += warning(c.lang.stdout, guess)
	}
	_, err := io.WriteString(c.stdout, report)
	return err
}

func (c mapChecker) printRefusal(arg string, cause error) error {
	if c.asJSON {
		return printJSON(c.stdout, mapRefusal{arg, cause.Error()})
	}
	_, err := io.WriteString(c.stderr, explain(c.lang.stderr, message.WithHint(cause, "")))
	return err
}
