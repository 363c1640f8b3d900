package ui

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"strings"

	"maze/internal/message"
	"maze/internal/store/playlist"
	"maze/maps"
	"maze/session/label"
	"maze/session/view"
)

// A loadedMap is what a MAP argument stands for.
type loadedMap struct {
	*maps.Map
	format   string
	warnings []error
	name     string         // to show to other players, so without folders
	builtin  bool           // every maze has it under that name
	playlist *view.Playlist // of a folder, whose first maze the Map is
}

// loadMap reads MAP. A built-in name comes before a file of the same name,
// which ./NAME still reaches.
func loadMap(arg string, invert bool) (loadedMap, error) {
	m, builtin := maps.Named(arg)
	format := "built-in"
	switch {
	case strings.EqualFold(arg, view.RandomMap):
		m, format = maps.Random(1, rand.Uint64()), "generated"
	case isMapFolder(arg):
		return loadPlaylist(arg, invert)
	case !builtin:
		return loadMapFile(arg, invert)
	}
	name := strings.ToLower(arg)
	if !invert {
		return loadedMap{Map: m, format: format, name: name, builtin: builtin}, nil
	}
	m, report, err := maps.Read(strings.NewReader(m.String()), maps.Options{Invert: true})
	if err != nil {
		return loadedMap{}, message.WithHint(message.Errorf("%s, inverted: %w", name, err), "leave out --invert")
	}
	return loadedMap{Map: m, format: format, warnings: message.Errors(report.Guesses), name: name + " inverted"}, nil
}

func loadMapFile(path string, invert bool) (loadedMap, error) {
	m, report, err := maps.Load(path, maps.Options{Invert: invert})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return loadedMap{}, message.WithHint(message.Errorf("there is no built-in map or file called %q", path), `"maze map list" shows the built-in maps`)
	case err != nil:
		return loadedMap{}, message.WithHint(err, `a map is a text file with # for wall; "maze map new" prints one to start from`)
	}
	return loadedMap{Map: m, format: report.Format, warnings: message.Errors(report.Guesses), name: label.MapFile(path)}, nil
}

func loadPlaylist(folder string, invert bool) (loadedMap, error) {
	list, warnings, err := playlist.Load(folder, maps.Options{Invert: invert})
	if err != nil {
		return loadedMap{}, message.WithHint(err, `"maze map check %s" says how each file in it is read`, folder)
	}
	return loadedMap{Map: list.Mazes[0].Map, name: list.Mazes[0].Name, playlist: list, warnings: message.Errors(warnings)}, nil
}

// isMapName reports whether MAP is one that needs no file.
func isMapName(arg string) bool {
	_, builtin := maps.Named(arg)
	return builtin || strings.EqualFold(arg, view.RandomMap)
}

func isMapFolder(arg string) bool { return !isMapName(arg) && playlist.IsFolder(arg) }
