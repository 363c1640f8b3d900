package screen

import (
	"strings"

	"maze/maps"
	"maze/ui/internal/label"
	"maze/ui/internal/results"
	"maze/ui/internal/words"
)

func (p *play) saving() results.Status { return p.app.opts.Recorder.Status() }

// save is the one key that saves the results. It asks for a place only where the
// usual one fails, or where they are saved already.
func (p *play) save() error {
	switch saving := p.saving(); {
	case len(p.view.Results) == 0 && saving.Unsaved == 0:
		return words.ErrNoResults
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
	p.app.showMessage("Every round is now saved to "+p.saving().Path, messageTime)
}

func (p *play) askResultsFile() {
	saving := p.saving()
	ask := &prompt{
		app: p.app, title: "Save results", verb: "save", limit: maxLine, field: suggest(saving.Path),
		text: "Each round is added to this CSV file as it ends. What is in it already stays.",
	}
	p.usePath(ask, p.app.opts.Recorder.SaveTo, func() error {
		p.showSaved()
		return nil
	})
	if saving.Err != nil {
		ask.problem, ask.text = words.Problem(saving.Err), "Save them here instead, or type another place."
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
		app: p.app, title: "Map from a file", verb: "load", limit: maxLine,
		text: "Type the path of a text file with # for walls, or drag the file into this window.",
	}
	var loaded mapChoice
	var report maps.Report
	p.usePath(ask, func(path string) (err error) {
		loaded.name = label.MapFile(path)
		loaded.custom, report, err = maps.Load(path, maps.Options{})
		return err
	}, func() error {
		p.app.showMessage(strings.Join(report.Warnings, " · "), warningTime)
		return p.chooseMap(loaded)
	})
	p.app.open(ask)
}

// background drops the outcome of work if this game has been left meanwhile.
func (p *play) background(work func() error, done func(error)) {
	p.app.background(work, func(err error) {
		if p.app.scene == p {
			done(err)
		}
	})
}
