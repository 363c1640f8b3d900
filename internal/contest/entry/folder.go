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

	"maze/internal/contest/script"
	"maze/internal/message"
)

const (
	// maxSource is how much of a file is searched for what it imports.
	maxSource = 256 << 10
	// maxWrappers is how many folders may lie around a class's.
	maxWrappers = 4
)

var (
	// What systems and tools leave in a folder is passed over in silence.
	litter = []string{"__macosx", "__pycache__", "node_modules", "venv", "desktop.ini", "thumbs.db"}
	// mainNames are what a pupil calls the file to run, likeliest first.
	mainNames = []string{"main", "__main__", "bot", "index"}

	importLine = regexp.MustCompile(`(?m)^\s*(?:import|from|require_relative|source)\s.*|require\(.*`)
	word       = regexp.MustCompile(`[\pL\d_-]+`)
)

// A file is one that could be a program.
type file struct {
	path, text string
	plays      bool     // it reads input, or is one function
	uses       []string // the paths of those found with it that it imports
	usedBy     string   // one that imports it
	version    string   // the folder of the version that it is in, or ""
	number     int      // of that version
}

func (p file) isHelper() bool { return p.usedBy != "" && !p.plays }

// addClass enters each program in a folder, and one for each pupil's folder or upload in it.
func (f *Field) addClass(folder string, wrappers int) {
	files, folders, ok := f.list(folder)
	if !ok {
		return
	}
	files, folders, uploads := uploadsAmong(files, folders)
	files, folders = f.openArchives(files, folders)
	programs := programsAmong(files)
	if inner := f.classWithin(folders); inner != "" && len(programs)+len(uploads) == 0 && wrappers < maxWrappers {
		f.addClass(inner, wrappers+1)
		return
	}
	players := slices.DeleteFunc(slices.Clone(programs), file.isHelper)
	if len(players) == 1 && len(folders)+len(uploads) == 0 && slices.Contains(mainNames, strings.ToLower(stem(players[0].path))) {
		f.addPupil(filepath.Base(absolute(folder)), folder, nil)
		return
	}
	for _, path := range files {
		i := slices.IndexFunc(programs, func(p file) bool { return p.path == path })
		if i >= 0 && programs[i].isHelper() {
			f.skip(path, Helper, filepath.Base(programs[i].usedBy))
		} else {
			f.addShared(stem(path), path)
		}
	}
	for _, path := range folders {
		f.addPupil(filepath.Base(path), path, nil)
	}
	for _, pupil := range uploads {
		f.addUploads(pupil)
	}
}

// classWithin returns the one of some folders that is only a wrapper around a class, or "".
func (f *Field) classWithin(folders []string) string {
	// Teams keeps what was handed in beside what is still being worked on.
	if i := slices.IndexFunc(folders, func(path string) bool { return strings.EqualFold(filepath.Base(path), "Submitted files") }); i >= 0 {
		return folders[i]
	}
	if len(folders) != 1 {
		return ""
	}
	files, inner, _ := new(Field).list(folders[0]) // what is wrong with it is said later
	files, inner, uploads := uploadsAmong(files, inner)
	players := slices.DeleteFunc(programsAmong(files), func(p file) bool { return !p.plays })
	hasMain := slices.ContainsFunc(files, func(path string) bool { return strings.EqualFold(stem(path), mainNames[0]) })
	switch {
	case len(uploads) > 0:
	case hasMain || slices.ContainsFunc(inner, isVersioned):
		return ""
	case len(players) > 1:
	case len(players) == 1 || len(inner) < 2 && f.classWithin(inner) == "":
		return ""
	}
	return folders[0]
}

// addShared enters a file from a folder that others' files may be in. Its own are
// only the helpers that it imports.
func (f *Field) addShared(name, path string) {
	own := []string{filepath.Clean(path)}
	for i := 0; i < len(own) && IsProgram(path); i++ {
		text, _ := readStart(own[i]) // addFile says so
		for _, module := range importsOf(text) {
			for _, extension := range languageOf(path).extensions {
				helper := filepath.Join(filepath.Dir(path), module+extension)
				if !isLink(helper) && !slices.Contains(own, helper) && !isWork(helper) {
					own = append(own, helper)
				}
			}
		}
	}
	f.addFile(name, path, "", own)
}

// importsOf returns each word that could name a module which text imports.
func importsOf(text string) []string {
	return word.FindAllString(strings.Join(importLine.FindAllString(text, -1), " "), -1)
}

// programsAmong returns the files that can be run.
func programsAmong(paths []string) (programs []file) {
	named := map[string][]int{}
	for _, path := range paths {
		text, _ := readStart(path) // addFile says so
		if languageOf(path) != nil || isExecutable(path, text) {
			named[stem(path)] = append(named[stem(path)], len(programs))
			p := file{path: path, text: text, plays: script.ReadsInput(path, text) || script.Args(path, text) != nil}
			p.version, p.number = versionOf(path)
			programs = append(programs, p)
		}
	}
	for i := range programs {
		user := &programs[i]
		for _, name := range importsOf(user.text) {
			for _, j := range named[name] {
				if name != stem(user.path) {
					user.uses, programs[j].usedBy = append(user.uses, programs[j].path), user.path
				}
			}
		}
	}
	return programs
}

func (f *Field) list(folder string) (files, folders []string, ok bool) {
	items, err := os.ReadDir(folder)
	if err != nil {
		f.skip(folder, Unreadable, cause(err))
	}
	for _, item := range items {
		if isLitter(item.Name()) {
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

func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(litter, strings.ToLower(name))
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

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // with no working folder, nothing could have been listed
	return whole
}
