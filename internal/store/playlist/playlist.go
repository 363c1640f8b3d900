// Package playlist reads a folder of mazes, such as those that a class has handed in.
package playlist

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/message"
	"maze/internal/text"
	"maze/maps"
	"maze/session/label"
	"maze/session/view"
)

// maxFiles bounds the entries that are looked at, in case the folder is a whole disk's.
const maxFiles = 1000

// Why a folder is no playlist.
var (
	ErrNoMazes      = message.Errorf("it has no maze that loads")
	ErrTooLarge     = message.Errorf("its mazes have more than %d cells in all; take out the largest", view.MaxPlaylistCells)
	ErrTooManyFiles = message.Errorf("it has more than %d files; give the mazes a folder of their own", maxFiles)
)

// A FileWarning is a guess about a maze that did load.
type FileWarning struct {
	Path string
	Err  error
}

func (w *FileWarning) Error() string { return w.Wording().Error() }
func (w *FileWarning) Unwrap() error { return w.Err }

// Wording returns the text as a message that can be translated.
func (w *FileWarning) Wording() error { return message.Errorf("%s: %w", w.Path, w.Err) }

// A LeftOut is the warning for a file that did not load.
type LeftOut struct {
	Err error // begins with its path
}

func (l *LeftOut) Error() string { return l.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (l *LeftOut) Wording() error { return message.Errorf("left out %v", l.Err) }
func (l *LeftOut) Unwrap() error  { return l.Err }

// Load reads each of a folder's Files. One pupil's mistake stops no lesson, so a file
// that does not load is only a warning. There may be warnings beside an error.
func Load(folder string, opts maps.Options) (list *view.Playlist, warnings []error, err error) {
	paths, err := Files(folder)
	if err != nil {
		return nil, nil, err
	}
	settings := view.DefaultSettings()
	settings.Playlist = &view.Playlist{}
	cells := 0
	for _, path := range paths {
		m, report, err := maps.Load(path, opts)
		if err != nil {
			warnings = append(warnings, &LeftOut{err})
			continue
		}
		for _, guess := range report.Guesses {
			warnings = append(warnings, &FileWarning{path, guess})
		}
		settings.Playlist.Mazes = append(settings.Playlist.Mazes, view.Maze{Name: nameOf(folder, path), Map: m})
		if cells += m.Width() * m.Height(); cells > view.MaxPlaylistCells {
			return nil, warnings, message.Errorf("%s: %w", folder, ErrTooLarge)
		}
	}
	if len(settings.Playlist.Mazes) == 0 {
		return nil, warnings, message.Errorf("%s: %w", folder, ErrNoMazes)
	}
	if err := settings.Check(); err != nil {
		return nil, warnings, message.Errorf("%s: %w", folder, err)
	}
	return settings.Playlist, warnings, nil
}

// nameOf puts a pupil's own folder before the file's name, which may be everybody's.
func nameOf(folder, path string) string {
	if parent := filepath.Dir(path); parent != filepath.Clean(folder) {
		return text.Clean(filepath.Base(parent)+" "+label.MapFile(path), view.MaxName)
	}
	return label.MapFile(path)
}

// IsFolder reports whether there is a folder at path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Files returns the files in a folder and in the folders directly inside it, in the
// order that a file manager shows: 2 before 10. It leaves out what systems and editors put there.
func Files(folder string) ([]string, error) {
	var l listing
	if err := l.add(folder, 1); err != nil {
		return nil, message.Errorf("%s: %w", folder, err)
	}
	return l.paths, nil
}

type listing struct {
	paths   []string
	entries int
}

var litter = regexp.MustCompile(`(?i)^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)|~$`)

func (l *listing) add(folder string, depth int) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return errors.Unwrap(err)
	}
	if l.entries += len(entries); l.entries > maxFiles {
		return ErrTooManyFiles
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(sortKey(a.Name()), sortKey(b.Name())) })
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case litter.MatchString(entry.Name()):
		case err != nil || info.Mode().IsRegular():
			l.paths = append(l.paths, path) // loading it tells what is wrong
		case info.IsDir() && depth > 0:
			if err := l.add(path, depth-1); errors.Is(err, ErrTooManyFiles) {
				return err
			} else if err != nil {
				l.paths = append(l.paths, path)
			}
		}
	}
	return nil
}

var digits = regexp.MustCompile(`\d+`)

func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string { return fmt.Sprintf("%020s", number) })
}
