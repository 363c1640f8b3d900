package web

import (
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// A Keeper has the lesson's marks, and on the owner's machine its class.
// A gateway calls it from many goroutines.
type Keeper interface {
	// Notes is called for every frame of the owner's projector, so it must not block.
	Notes() Notes
	// Export returns "results.csv", "totals.csv" or "results.xlsx", and the name to save it under.
	// Only a private one, which is for the owner's own projector, may hold more than screens show.
	Export(file string, private bool) (name string, content []byte, err error)
	// Sets returns the names of the kept sets of questions.
	Sets() ([]string, error)
	// Set returns a built-in set, or nil for "". Only if private does it look among the kept ones too.
	Set(name string, private bool) (*view.QuestionSet, error)
}

// Notes are what the owner's projector tells the teacher.
type Notes struct {
	Missing []string // the pupils of the class who have yet to come
	Clashes int      // seats that ask to be a pupil who is playing already
	Trouble error    // why marks are not being saved
}

// notes returns that field of a frame, or nil if the page may not have it. Under made-up
// names, the room could tell whose each is by watching a name leave the list of the missing.
func (p *page) notes(you pagewire.You, scene *session.Scene) []byte {
	keeper := p.gateway.options.Keeper
	if !you.Owner || keeper == nil {
		return nil
	}
	kept := keeper.Notes()
	notes := pagewire.Notes{Absent: len(kept.Missing), Clashes: kept.Clashes}
	if !scene.Settings.MadeUpNames {
		notes.Missing = kept.Missing
	}
	if kept.Trouble != nil {
		notes.Trouble = p.language.Problem(kept.Trouble)
	}
	if obstacle := p.gateway.Obstacle(); obstacle != nil {
		notes.Obstacle = p.language.Problem(obstacle)
	}
	return field("notes", notes)
}
