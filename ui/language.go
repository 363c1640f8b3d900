package ui

import (
	"io"
	"sync"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"maze/internal/store/prefs"
	"maze/ui/words"
)

// languages are those of one run. Unless --lang is given, a pipe or a file gets English,
// so that no script depends on a setting.
type languages struct {
	stdout, stderr words.Language
	files          words.Language        // for what people read in one, such as a report
	screen         func() words.Language // asking the system takes time
}

// chooseLanguages finds --lang ahead of cobra, whose own help and errors depend on it.
func (a *app) chooseLanguages(args []string) error {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "") // or it would stop there
	code := flags.String("lang", "", "")
	_ = flags.Parse(args) // cobra says what is wrong with them

	var err error
	if flags.Changed("lang") {
		var asked words.Language
		if asked, err = words.Parse(*code); err == nil {
			a.lang = languages{asked, asked, asked, func() words.Language { return asked }}
			return nil
		}
	}
	a.lang.screen = sync.OnceValue(personsLanguage)
	if isTerminal(a.stdout) {
		a.lang.stdout = a.lang.screen()
	}
	if isTerminal(a.stderr) {
		a.lang.stderr = a.lang.screen()
	}
	return err
}

// ClosingPrompt asks for Enter, in the language in which Run wrote to stderr.
func ClosingPrompt(args []string, stderr io.Writer) string {
	a := &app{stderr: stderr}
	_ = a.chooseLanguages(args) // Run has reported it
	return a.lang.stderr.T("Press Enter to close this window.")
}

func personsLanguage() words.Language {
	if remembered, ok := words.Find(prefs.Language()); ok {
		return remembered
	}
	return words.System()
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}
