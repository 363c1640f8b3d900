// Package entry turns the PLAYER arguments of a match, and the folder that a class
// has handed in, into named bots and programs.
package entry

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/contest/program"
	"maze/internal/message"
	"maze/internal/text"
	"maze/session/view"
)

// An Entry is a built-in bot of some Level, or else a program.
type Entry struct {
	Name    string // no two are alike
	Level   view.Level
	Command program.Command
	// Forfeit, if set, is why the program is not run. Its runner stands still.
	Forfeit *program.Outcome

	file   string   // its main file, if it was given as one
	source []string // Go files, to be built
}

// A Skip is a file or folder that was passed over.
type Skip struct {
	Path   string
	Reason Reason
	Detail string // as each reason says
}

// A Reason is why something cannot play.
type Reason uint8

// The reasons.
const (
	NotAProgram     Reason = iota + 1
	Archive                // it may hold a program
	Empty                  // of text
	Unreadable             // the system's error
	NotInstalled           // the command that its language needs
	Helper                 // the file that uses it
	NoProgram              // in a pupil's folder
	SeveralPrograms        // their names
)

// An UnknownError is a PLAYER that stands for nothing.
type UnknownError struct{ Player string }

func (e *UnknownError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *UnknownError) Wording() error {
	return message.Errorf("there is no built-in bot, file or folder called %q", e.Player)
}

// A Field is those who are to play. Close it after the last match.
type Field struct {
	Entries []Entry // in the order of the arguments, and of names within a folder
	Skipped []Skip

	tools  map[*language][]string // nil for one that is not installed
	builds string                 // a temporary folder
}

// Gather reads PLAYER arguments: easy, normal or hard; a file; a folder of files,
// or of a folder for each pupil; or NAME=COMMAND. Call Build before any match.
func Gather(players []string) (*Field, error) {
	f := &Field{tools: map[*language][]string{}}
	for _, player := range players {
		if err := f.add(player); err != nil {
			return nil, err
		}
	}
	f.tellApart()
	return f, nil
}

func (f *Field) add(player string) error {
	if level, name, ok := view.ParseLevel(player); ok {
		f.Entries = append(f.Entries, Entry{Name: name, Level: level})
		return nil
	}
	info, err := os.Stat(player)
	name, command, named := strings.Cut(player, "=")
	switch {
	case err == nil && info.IsDir():
		f.addClass(player)
	case err == nil:
		f.addFile(stem(player), player, true)
	case named && strings.TrimSpace(name) != "" && strings.TrimSpace(command) != "":
		return f.addCommand(name, strings.TrimSpace(command))
	case errors.Is(err, fs.ErrPermission):
		return err
	default:
		return &UnknownError{player}
	}
	return nil
}

func (f *Field) addCommand(name, command string) error {
	if level, _, ok := view.ParseLevel(command); ok {
		f.Entries = append(f.Entries, Entry{Name: name, Level: level})
		return nil
	}
	if info, err := os.Stat(command); err == nil && info.IsDir() {
		f.addPupil(name, command)
		return nil
	} else if err == nil && languageOf(command) != nil {
		f.addFile(name, command, true)
		return nil
	}
	args, err := splitCommand(command)
	f.Entries = append(f.Entries, Entry{Name: name, Command: program.Command{Args: args}})
	return err
}

func (f *Field) skip(path string, reason Reason, detail string) {
	f.Skipped = append(f.Skipped, Skip{path, reason, detail})
}

// tellApart names files of one name after their folders, and numbers what is left.
func (f *Field) tellApart() {
	folders := map[string][]string{}
	for _, e := range f.Entries {
		if e.file != "" && e.Name == stem(e.file) && !slices.Contains(folders[e.Name], e.Command.Dir) {
			folders[e.Name] = append(folders[e.Name], e.Command.Dir)
		}
	}
	taken := map[string]bool{}
	for i := range f.Entries {
		e := &f.Entries[i]
		if e.file != "" && e.Name == stem(e.file) && len(folders[e.Name]) > 1 {
			e.Name = filepath.Base(e.Command.Dir)
		}
		first := cmp.Or(text.Clean(e.Name, view.MaxName-len(" 9999")), "program")
		e.Name = first
		for n := 2; taken[strings.ToLower(e.Name)]; n++ {
			e.Name = fmt.Sprintf("%s %d", first, n)
		}
		taken[strings.ToLower(e.Name)] = true
	}
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
