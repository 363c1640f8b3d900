package screen

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// usePath has ask give its path to work, as a background job, and then call done. If
// either fails, ask comes back with the reason. Tab completes the path.
func (p *play) usePath(ask *prompt, work func(path string) error, done func() error) {
	ask.accept = func(line string) error {
		path := typedPath(line)
		if path == "" {
			return errNoPath
		}
		p.background(func() error { return work(path) }, func(err error) {
			if err == nil {
				err = done()
			}
			if err != nil {
				ask.reopen(err)
			}
		})
		return nil
	}
	ask.complete = func(line string) {
		var longer string
		var choices []string
		p.background(func() (err error) {
			longer, choices, err = completePath(line)
			return err
		}, func(err error) {
			if ask.field.Text != line {
				return // the typing has gone on meanwhile
			}
			if ask.problem = p.app.problem(err); err == nil {
				ask.field.Text, ask.choices = longer, choices
			}
		})
	}
}

// completePath returns line with as much added as the files that begin with it
// have in common, in either letter case, and their names if there are several.
func completePath(line string) (longer string, choices []string, err error) {
	folder, start := filepath.Split(typedPath(line))
	files, err := os.ReadDir(filepath.Clean(folder))
	if err != nil {
		return "", nil, errNoSuchPath
	}
	var common []rune
	for _, file := range files {
		name := file.Name()
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) || start == "" && name[0] == '.' {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && info.IsDir() {
			name += string(filepath.Separator)
		}
		if choices = append(choices, name); common == nil {
			common = []rune(name)
		}
		common = commonStart(common, []rune(name))
	}
	switch len(choices) {
	case 0:
		return "", nil, errNoSuchPath
	case 1:
		choices = nil
	}
	return folder + string(common), choices, nil
}

func commonStart(a, b []rune) []rune {
	n := 0
	for n < min(len(a), len(b)) && strings.EqualFold(string(a[n]), string(b[n])) {
		n++
	}
	return a[:n]
}

// typedPath reads a path as people type it, or as a terminal pastes a file that
// is dropped on it: in quotes, with a backslash before a space or a bracket, or from "~".
func typedPath(line string) string {
	path := strings.TrimSpace(line)
	if n := len(path); n >= 2 && path[0] == path[n-1] && (path[0] == '"' || path[0] == '\'') {
		path = path[1 : n-1]
	} else if filepath.Separator == '/' {
		path = escaped.ReplaceAllString(path, "$1")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		path = home + filepath.FromSlash(path[1:])
	}
	return path
}

var escaped = regexp.MustCompile(`\\([ [:punct:]])`)
