package ui

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"maze/internal/contest/entry"
	"maze/internal/message"
)

func (a *app) starterCommand() *cobra.Command {
	const hint = `the name ends in .py, .js or .go, as in "maze starter ann.py"`
	return &cobra.Command{
		Use:     "starter FILE",
		Short:   "Write a small working bot, to build on",
		Long:    "Write a small working bot in Python, JavaScript or Go, as FILE ends in .py, .js\nor .go. A file that is already there is left alone.",
		Example: "  maze starter ann.py\n  maze match ann.py easy",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return message.WithHint(usagef(`"maze starter" takes one FILE, not %d`, len(args)), hint)
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error {
			source, known := entry.Starter(args[0])
			if !known {
				return message.WithHint(usagef("there is no starter in the language of %q", args[0]), hint)
			}
			return a.writeStarter(args[0], source)
		},
	}
}

func (a *app) writeStarter(path string, source []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return message.WithHint(message.Errorf("%s is already there", path), "choose another name")
	} else if err != nil {
		return message.WithHint(err, "choose a folder that you can write to")
	}
	_, err = file.Write(source)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	a.say("Wrote %s. Try it with: maze match %q easy", path, path)
	return nil
}
