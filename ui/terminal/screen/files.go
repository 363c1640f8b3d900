package screen

import (
	"maze/internal/gradebook/results"
	"maze/internal/message"
	"maze/internal/store/playlist"
	"maze/maps"
	"maze/session/label"
)

func (p *play) saving() results.Status { return p.app.opts.Recorder.Status() }

// save is the one key that saves the results. It asks for a place only where the
// usual one fails, or where they are saved already.
func (p *play) save() error {
	switch saving := p.saving(); {
	case len(p.view.Results) == 0 && saving.Unsaved == 0:
		return errNoResults
	case saving.Path != "":
		p.askResultsFile()
		return nil
	}
	recorder := p.app.opts.Recorder
	p.background(func() error { return recorder.SaveTo(results.Suggest("")) }, func(err error) {
		if err != nil {
			p.askResultsFile()
		} else {
			p.showSaved()
		}
	})
	return nil
}

func (p *play) showSaved() {
	p.app.showMessage(p.app.t("Every round is now saved to %s", p.saving().Path), messageTime)
}

func (p *play) askResultsFile() {
	saving := p.saving()
	ask := &prompt{
		app: p.app, title: p.app.t("Save results"), verb: "save", limit: maxLine, field: suggest(saving.Path),
		text: p.app.t("Each round is added to this file, CSV or .xlsx, as it ends. What is in it already stays."),
	}
	p.usePath(ask, p.app.opts.Recorder.SaveTo, func() error {
		p.showSaved()
		return nil
	})
	if saving.Err != nil {
		ask.problem, ask.text = p.app.problem(saving.Err), p.app.t("Save them here instead, or type another place.")
	} else if saving.Path != "" {
		p.app.open(ask)
		return
	}
	var place string
	p.background(func() error {
		place = results.Suggest(saving.Path)
		return nil
	}, func(error) {
		ask.field = suggest(place)
		p.app.open(ask)
	})
}

func (p *play) askMapFile() {
	ask := &prompt{
		app: p.app, title: p.app.t("Map from a file"), verb: "load", limit: maxLine,
		text: p.app.t("Type the path of a text file with # for walls, or drag the file into this window. A folder's mazes are played in turn."),
	}
	var loaded mapChoice
	var warnings []error
	p.usePath(ask, func(path string) (err error) {
		loaded, warnings, err = loadMaps(path)
		return err
	}, func() error {
		p.app.showWarnings(warnings)
		return p.chooseMap(loaded)
	})
	p.app.open(ask)
}

func loadMaps(path string) (mapChoice, []error, error) {
	if playlist.IsFolder(path) {
		list, warnings, err := playlist.Load(path, maps.Options{})
		return mapChoice{playlist: list}, message.Errors(warnings), err
	}
	m, report, err := maps.Load(path, maps.Options{})
	return mapChoice{name: label.MapFile(path), custom: m}, message.Errors(report.Guesses), err
}

// background drops the outcome of work if this game has been left meanwhile.
func (p *play) background(work func() error, done func(error)) {
	p.app.background(work, func(err error) {
		if p.app.scene == p {
			done(err)
		}
	})
}
