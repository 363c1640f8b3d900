package entry

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/contest/program"
	"maze/internal/message"
)

const (
	// maxSource is how much of a file is searched for what it imports.
	maxSource = 256 << 10
	// maxDepth is how far down a pupil's folder may keep its program.
	maxDepth = 4
)

var (
	// What systems and tools leave in a folder is passed over in silence.
	litter   = []string{"__macosx", "__pycache__", "node_modules", "venv", "desktop.ini", "thumbs.db"}
	archives = []string{".zip", ".7z", ".rar", ".gz", ".tar", ".tgz"}
	// mainNames are what a pupil calls the file to run, likeliest first.
	mainNames = []string{"main", "__main__", "bot", "index"}

	importLine = regexp.MustCompile(`(?m)^\s*(?:import|from|require_relative|source)\s.*|require\(.*`)
	word       = regexp.MustCompile(`[\pL\d_-]+`)
	readsInput = regexp.MustCompile(`(?i)stdin|\binput\(|System\.in|\bgets\b|\bread -r\b`)
)

// A file is one that could be a program.
type file struct {
	path, text string
	usedBy     string // a file beside it that imports it
}

// addClass enters each program in a folder, and one for each folder in that.
func (f *Field) addClass(folder string) {
	files, folders, ok := f.list(folder)
	if !ok {
		return
	}
	var players []string
	helpers := map[string]string{}
	for _, p := range programsAmong(files) {
		if p.usedBy != "" && !readsInput.MatchString(p.text) {
			helpers[p.path] = p.usedBy
		} else {
			players = append(players, p.path)
		}
	}
	for _, path := range files {
		switch user, helps := helpers[path]; {
		case helps:
			f.skip(path, Helper, filepath.Base(user))
		case len(players) == 1 && len(folders) == 0 && slices.Contains(mainNames, strings.ToLower(stem(path))):
			absolute, _ := filepath.Abs(folder) // so "." has a name
			f.addFile(filepath.Base(absolute), path, false)
		default:
			f.addFile(stem(path), path, true)
		}
	}
	for _, path := range folders {
		f.addPupil(filepath.Base(path), path)
	}
}

// addPupil enters the one program in a folder.
func (f *Field) addPupil(name, folder string) {
	var programs []file
	for level, depth := []string{folder}, 0; len(programs) == 0 && depth < maxDepth; depth++ {
		var deeper []string
		for _, path := range level {
			files, folders, ok := f.list(path)
			if !ok && path == folder {
				return
			}
			programs, deeper = append(programs, programsAmong(files)...), append(deeper, folders...)
		}
		level = deeper
	}
	switch programs = likeliestMain(programs, name); len(programs) {
	case 0:
		f.skip(folder, NoProgram, "")
	case 1:
		f.addFile(name, programs[0].path, false)
	default:
		var names []string
		for _, p := range programs {
			relative, _ := filepath.Rel(folder, p.path) // it was found there
			names = append(names, relative)
		}
		f.skip(folder, SeveralPrograms, strings.Join(names, ", "))
	}
}

// likeliestMain narrows programs down, by each clue that some of them fit.
func likeliestMain(programs []file, pupil string) []file {
	named := func(name string) func(file) bool {
		return func(p file) bool { return strings.EqualFold(stem(p.path), name) }
	}
	clues := []func(file) bool{
		func(p file) bool { return strings.TrimSpace(p.text) != "" },
		func(p file) bool { return p.usedBy == "" || readsInput.MatchString(p.text) },
	}
	for _, name := range append(slices.Clone(mainNames), pupil) {
		clues = append(clues, named(name))
	}
	clues = append(clues, func(p file) bool { return readsInput.MatchString(p.text) }, func(p file) bool { return p.usedBy == "" })
	for _, fits := range clues {
		if rest := slices.DeleteFunc(slices.Clone(programs), func(p file) bool { return !fits(p) }); len(rest) > 0 {
			programs = rest
		}
	}
	return programs
}

// programsAmong returns the files of one folder that can be run.
func programsAmong(paths []string) (programs []file) {
	users := map[string]string{}
	for _, path := range paths {
		text, _ := readStart(path) // addFile says so
		if languageOf(path) == nil && !isExecutable(path, text) {
			continue
		}
		programs = append(programs, file{path: path, text: text})
		for _, name := range word.FindAllString(strings.Join(importLine.FindAllString(text, -1), " "), -1) {
			if name != stem(path) {
				users[name] = path
			}
		}
	}
	for i, p := range programs {
		programs[i].usedBy = users[stem(p.path)]
	}
	return programs
}

func (f *Field) list(folder string) (files, folders []string, ok bool) {
	items, err := os.ReadDir(folder)
	if err != nil {
		f.skip(folder, Unreadable, cause(err))
	}
	for _, item := range items {
		if strings.HasPrefix(item.Name(), ".") || slices.Contains(litter, strings.ToLower(item.Name())) {
			continue
		}
		path := filepath.Join(folder, item.Name())
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			folders = append(folders, path)
		} else {
			files = append(files, path)
		}
	}
	return files, folders, err == nil
}

// addFile enters a program, whose folder may be shared with other pupils' or its own.
func (f *Field) addFile(name, path string, shared bool) {
	text, err := readStart(path)
	absolute, errAbs := filepath.Abs(path)
	e := Entry{Name: name, Command: program.Command{Dir: filepath.Dir(absolute)}, file: absolute}
	switch l := languageOf(path); {
	case err != nil || errAbs != nil:
		f.skip(path, Unreadable, cause(errors.Join(err, errAbs)))
	case slices.Contains(archives, strings.ToLower(filepath.Ext(path))):
		f.skip(path, Archive, "")
	case l == nil && !isExecutable(path, text):
		f.skip(path, NotAProgram, "")
	case strings.Trim(text, " \t\r\n\ufeff") == "":
		f.skip(path, Empty, "")
	case l == nil:
		e.Command.Args = []string{absolute}
	case f.tool(l) == nil:
		f.skip(path, NotInstalled, l.command[0])
	case l == golang:
		e.Command.Args, e.source = f.tool(l), goFiles(absolute, shared)
	case l == python && shared:
		e.Command.Args = slices.Concat(f.tool(l), []string{"-c", pythonAmongOthers, absolute})
	default:
		e.Command.Args = slices.Concat(f.tool(l), []string{absolute})
	}
	if e.Command.Args != nil {
		f.Entries = append(f.Entries, e)
	}
}

var errNotOrdinary = message.Errorf("not an ordinary file")

func readStart(path string) (string, error) {
	if info, err := os.Stat(path); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", errNotOrdinary // opening a pipe would wait for ever
	}
	source, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer source.Close() //nolint:errcheck // only read
	text, err := io.ReadAll(io.LimitReader(source, maxSource))
	return string(text), err
}

// cause returns an error's text without the path, which a Skip has.
func cause(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return err.Error()
}
