package services

import (
	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
	"maze/ui/web/code"
)

var _ code.Keeper = pageKeeper{}

func (p pageKeeper) Programs(seat view.Seat) (*gradebook.Book, marks.Pupil) {
	return p.seat.keeper.Load().Programs(seat)
}
