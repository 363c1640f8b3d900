package keeper

import (
	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// Programs returns whose programs a seat may read and write, and the gradebook that has
// them. That is nobody's once the seat is out, and for a nil Keeper.
func (k *Keeper) Programs(seat view.Seat) (*gradebook.Book, marks.Pupil) {
	if k == nil {
		return nil, marks.Nobody
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if isOut(k.room(k.game.View()).seat(seat)) {
		return nil, marks.Nobody
	}
	return k.journal.book, k.journal.lesson.Register.PupilAt(seat)
}
