// Package entry turns the PLAYER arguments of a match, and the folder that a class
// has handed in, into named bots and programs.
package entry

import (
	"cmp"
	"crypto/sha256"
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

	// File is its main file as the user knows it, unless it is a bot or a command.
	File string
	// Chosen is set where maze picked File out of a pupil's hand-in, and Passed
	// then has the other programs in that.
	Chosen bool
	Passed []string

	main   string // where File really is
	digest [sha256.Size]byte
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
	TooLarge               // to unpack, or to copy for each match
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

	tools         map[*language][]string // nil for one that is not installed
	scratch       string                 // a temporary folder
	origins       map[string]string      // of what is in scratch
	unpacked      uint64                 // bytes
	unpackedFiles int
}

// Gather reads PLAYER arguments: easy, normal or hard; a file; a folder or zip file
// of files, or of a folder for each pupil; or NAME=COMMAND. Call Build before any match.
func Gather(players []string) (*Field, error) {
	f := &Field{tools: map[*language][]string{}, origins: map[string]string{}}
	for _, player := range players {
		if err := f.add(player); err != nil {
			f.Close()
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
		f.addClass(player, 0)
	case err == nil && isZip(player):
		f.addZip(player)
	case err == nil:
		f.addShared(stem(player), player)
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
		f.addPupil(name, command, nil)
		return nil
	} else if err == nil && IsProgram(command) {
		f.addShared(name, command)
		return nil
	} else if err == nil && isZip(command) {
		if folder, ok := f.unzip(command); ok {
			f.addPupil(name, folder, nil)
		}
		return nil
	}
	args, err := splitCommand(command)
	if err == nil {
		f.Entries = append(f.Entries, Entry{Name: name, Command: CommandOf(args)})
	}
	return err
}

// addZip enters a class's download, or else one pupil's.
func (f *Field) addZip(path string) {
	folder, ok := f.unzip(path)
	if ok && f.classWithin([]string{folder}) != "" {
		f.addClass(folder, 0)
	} else if ok {
		f.addPupil(stem(path), folder, nil)
	}
}

func (f *Field) skip(path string, reason Reason, detail string) {
	f.Skipped = append(f.Skipped, Skip{f.shown(path), reason, detail})
}

// tellApart names files of one name after their folders, and numbers what is left.
func (f *Field) tellApart() {
	folders := map[string][]string{}
	for _, e := range f.Entries {
		if e.main != "" && e.Name == stem(e.main) && !slices.Contains(folders[e.Name], e.Command.Dir) {
			folders[e.Name] = append(folders[e.Name], e.Command.Dir)
		}
	}
	taken := map[string]bool{}
	for i := range f.Entries {
		e := &f.Entries[i]
		if e.main != "" && e.Name == stem(e.main) && len(folders[e.Name]) > 1 {
			e.Name = filepath.Base(e.Command.Dir)
		}
		e.Name = unique(cmp.Or(shortened(text.Clean(e.Name, len(e.Name))), "program"), taken)
	}
}

// shortened drops the middle of a long name, since names that a platform makes differ at either end.
func shortened(name string) string {
	const room, gap = view.MaxName - len(" 9999"), "…"
	if len(name) <= room {
		return name
	}
	const half = (room - len(gap)) / 2
	return text.Clean(name, half) + gap + text.Clean(name[len(name)-half:], half)
}

// unique numbers a name if it is taken, and takes it.
func unique(first string, taken map[string]bool) string {
	name := first
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s %d", first, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
