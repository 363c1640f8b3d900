package rules

import (
	"fmt"

	"maze/internal/madeup"
	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// names holds the seat that has each name, by its skeleton: names that look alike are one.
type names map[string]view.Seat

// claim returns the name that a seat gets when it asks for wish, and notes it.
func (taken names) claim(seat view.Seat, wish string) string {
	free := func(name string) bool {
		owner := taken[text.Skeleton(name)]
		return owner == 0 || owner == seat
	}
	name := wish
	if text.Skeleton(name) == "" {
		for i := range madeup.Count {
			if name = madeup.Name(int(uint64(seat)%uint64(madeup.Count)) + i); free(name) {
				break
			}
		}
	}
	stem := text.Clean(name, view.MaxName-len(" 9999"))
	for n := 2; !free(name); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	taken[text.Skeleton(name)] = seat
	return name
}

// A namer names the seats of one step.
type namer struct {
	game   *state.State
	taken  names
	listed map[string]string // the class list, by skeleton
}

func (st *step) namer() namer {
	n := namer{st.game, make(names, len(st.game.Seats())), map[string]string{}}
	for _, seat := range st.game.Seats() {
		n.taken[text.Skeleton(seat.Name)] = seat.ID
	}
	for _, name := range st.game.Settings().Class.Names() {
		n.listed[text.Skeleton(name)] = name
	}
	return n
}

// rename returns a seat under the name that it gets for a wish: its own, or a referee's.
func (n namer) rename(seat state.Seat, wish string, by view.Seat) state.Seat {
	was := seat
	if seat.NamedBy = by; by == seat.ID {
		seat.NamedBy = 0
	}
	seat = n.grant(seat, text.Clean(wish, view.MaxName))
	if was.Name != "" && (seat.OwnName() != was.OwnName() || seat.NamedBy != 0) {
		seat.Renames++
	}
	return seat
}

// review returns a seat under the name that it should have by the settings.
func (n namer) review(seat state.Seat) state.Seat { return n.grant(seat, seat.OwnName()) }

func (n namer) grant(seat state.Seat, wish string) state.Seat {
	pupil, listed := n.listed[text.Skeleton(wish)]
	if listed && seat.Role != view.Botting && (seat.Profile.Pupil == pupil || !n.isHere(pupil)) {
		wish, seat.Profile.Pupil = pupil, pupil
	}
	chosen := seat.NamedBy != 0 || seat.Founder || !seat.Runs() && seat.ID == n.game.Control().Head
	suspect := !chosen && !listed && wish != seat.Ruling.Allowed && text.Suspect(wish)
	seat.Profile.Wish, seat.Profile.Suspect = "", suspect
	if !suspect && (chosen || !n.game.Settings().MadeUpNames) {
		seat.Name = n.taken.claim(seat.ID, wish)
	} else if seat.Name = n.taken.claim(seat.ID, ""); seat.Name != wish && text.Skeleton(wish) != "" {
		seat.Profile.Wish = wish
	}
	return seat
}

// isHere reports that a pupil of the class list has a seat that is in touch. If
// not, their name is free for them to pick on another device.
func (n namer) isHere(pupil string) bool {
	for _, m := range n.game.Roster() {
		if seat := n.game.Seat(m.Seat); m.Presence == state.Here && seat.Active() && seat.Profile.Pupil == pupil {
			return true
		}
	}
	return false
}

// ReviewNames brings every name into step with the settings.
type ReviewNames struct{}

func (ReviewNames) decide(st *step) {
	n := st.namer()
	for _, was := range st.game.Seats() {
		if seat := n.review(was); seat != was {
			st.emit(state.SeatChanged{Seat: seat})
		}
	}
}
