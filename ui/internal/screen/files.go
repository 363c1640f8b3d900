package screen

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"maze/maps"
	"maze/session"
	"maze/ui/internal/results"
)

// save is the one key that saves the results. It asks for a place only where the
// usual one fails, or where they are saved already.
func (p *play) save() error {
	recorder := p.app.recorder
	switch {
	case len(p.view.Results) == 0 && recorder.Unsaved() == 0:
		return errors.New("there are no results until a round has ended")
	case recorder.Path() == "":
		if place := results.Suggest(""); place != "" && p.saveTo(place) == nil {
			return nil
		}
	}
	p.askResultsFile()
	return nil
}

func (p *play) saveTo(path string) error {
	if err := p.app.recorder.SaveTo(path); err != nil {
		return err
	}
	p.app.say("Every round is now saved to "+path, messageTime)
	return nil
}

func (p *play) askResultsFile() {
	ask := &prompt{
		app: p.app, title: "Save results", verb: "save", limit: maxLine,
		text:   "Each round is added to this CSV file as it ends. What is in it already stays.",
		field:  suggest(p.app.recorder.Path()),
		accept: withPath(p.saveTo),
	}
	if p.unsaved != nil {
		ask.problem, ask.text = problem(p.unsaved), "Save them here instead, or type another place."
	}
	if p.unsaved != nil || ask.field.Text == "" {
		ask.field = suggest(results.Suggest(ask.field.Text))
	}
	p.app.open(ask)
}

func (p *play) askMapFile() {
	p.app.open(&prompt{
		app: p.app, title: "Map from a file", verb: "load", limit: maxLine,
		text: "Type the path of a text file with # for walls, or drag the file into this window.",
		accept: withPath(func(path string) error {
			m, report, err := maps.Load(path, maps.Options{})
			if err != nil {
				return err
			}
			p.app.say(strings.Join(report.Warnings, " · "), warningTime)
			return p.configure(func(s *session.Settings) { s.Map, s.Custom = filepath.Base(path), m })
		}),
	})
}

// withPath makes use take a path as people type it, or as a terminal pastes a
// file that is dropped on it: in quotes, with "\ " for a space, or from "~".
func withPath(use func(path string) error) func(line string) error {
	return func(line string) error {
		path := strings.TrimSpace(line)
		if n := len(path); n >= 2 && path[0] == path[n-1] && (path[0] == '"' || path[0] == '\'') {
			path = path[1 : n-1]
		} else if filepath.Separator == '/' {
			path = strings.ReplaceAll(path, `\ `, " ")
		}
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
			path = filepath.Join(home, path[2:])
		}
		if path == "" {
			return errors.New("type the name of a file first")
		}
		return use(path)
	}
}
