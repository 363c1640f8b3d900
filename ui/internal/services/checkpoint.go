package services

import (
	"path/filepath"

	"maze/internal/message"
	"maze/internal/store/resume"
	"maze/session/view"
)

// A savedGame is a seat's game in the account's store. Its slot is also the keeper's
// lock: of the owner's programs, the one that holds it keeps the lesson.
type savedGame struct {
	resume.Game
	earlier *resume.Stored // what the store had of this game, if anything
	slot    *resume.Slot   // nil until it is held
	warned  bool
}

// hold takes the game's slot, and fails with resume.ErrRunning if another program has it.
func (g *savedGame) hold(store resume.Store) (err error) {
	switch {
	case g.slot != nil:
	case g.earlier != nil:
		g.slot, err = g.earlier.Take()
	default:
		g.slot, err = store.Claim()
	}
	return err
}

// discard forgets a game that can never be resumed.
func (g *savedGame) discard() {
	if g.slot != nil {
		_ = g.slot.Empty() // it goes when its place is needed
	}
	g.slot.Close()
	*g = savedGame{}
}

// checkpoint stores the game if this seat runs it: as its keeper, or as host and referee.
// A game with a class shows real names, so nobody but its owner stores it.
func (s *Seat) checkpoint(v view.View) {
	g := &s.saved
	standsIn := g.Secret == nil && !v.HasClass && (g.slot != nil || v.Refereeing && hosting(v))
	if s.options.Store == "" || s.keeper.Load() == nil && !standsIn {
		return
	}
	checkpoint, err := s.Checkpoint()
	if err != nil {
		return // the session has ended, and the last checkpoint stands
	}
	g.Title, g.Name, g.Checkpoint, g.Left = v.Title, v.Name, checkpoint, false
	g.Watching, g.Interface, g.Passcode = s.config.Role == view.Watching, s.config.Interface, s.config.Passcode
	if hosting(v) {
		g.Port = v.Address.Port()
	}
	if port := s.PagePort(); port != 0 {
		g.WebPort = port
	}
	if k := s.keeper.Load(); k != nil {
		g.Memory = k.Memory()
		if s.gateway != nil {
			g.Visits = s.gateway.Visits()
		}
	}
	if recorder := s.options.Recorder; recorder != nil {
		saving := recorder.Status()
		g.Results, g.Totals = absolute(saving.Path), absolute(saving.Totals)
	}
	s.save()
}

func (s *Seat) save() {
	g := &s.saved
	err := g.hold(s.options.Store)
	if err == nil {
		err = g.slot.Save(g.Game)
	}
	if err != nil && !g.warned {
		g.warned = true
		s.options.Warn(message.Errorf("this game cannot be resumed after a crash: %w", err))
	}
}

// absolute returns "" for no path, and if the working folder has gone.
func absolute(path string) string {
	if path != "" {
		path, _ = filepath.Abs(path)
	}
	return path
}
