package rules

import (
	"cmp"
	"fmt"

	"maze/internal/madeup"
	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/marks"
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
	*step
	taken   names
	pupils  map[marks.Pupil]string // as they are shown
	sitting map[view.Seat]marks.Pupil
}

// namerOf notes the names that are taken. Pupils have first call on theirs, and a
// spectator holds none, unless it is in charge.
func namerOf(st *step) namer {
	roll := st.game.Roll()
	n := namer{st, make(names, len(st.game.Seats())), map[marks.Pupil]string{}, map[view.Seat]marks.Pupil{}}
	first, published := map[marks.Pupil]view.Seat{}, map[marks.Pupil]string{}
	for _, p := range roll.Names {
		if !st.game.Settings().MadeUpNames {
			published[p.Pupil] = p.Name
		}
	}
	for _, s := range roll.Register.Sittings {
		n.sitting[s.Seat], first[s.Pupil] = s.Pupil, cmp.Or(first[s.Pupil], s.Seat)
	}
	// A pupil's name is held for their first seat, so a made-up one follows them to the next.
	for _, s := range roll.Register.Sittings {
		if s.Pupil != marks.Nobody && first[s.Pupil] == s.Seat && published[s.Pupil] != "" {
			n.pupils[s.Pupil] = n.taken.claim(s.Seat, published[s.Pupil])
		}
	}
	for _, seat := range st.game.Seats() {
		key := text.Skeleton(seat.Name)
		if n.taken[key] == 0 && (seat.Role != view.Watching || n.inCharge(seat)) {
			n.taken[key] = cmp.Or(n.holder(seat.ID, first), seat.ID)
		}
	}
	for _, s := range roll.Register.Sittings {
		if s.Pupil != marks.Nobody && n.pupils[s.Pupil] == "" {
			n.pupils[s.Pupil] = n.taken.claim(s.Seat, "")
		}
	}
	return n
}

func (n namer) holder(seat view.Seat, first map[marks.Pupil]view.Seat) view.Seat {
	if pupil := n.sitting[seat]; pupil != marks.Nobody {
		return first[pupil]
	}
	return 0
}

func (n namer) inCharge(seat state.Seat) bool {
	return seat.Founder || seat.Owner || !seat.Runs() && seat.ID == n.game.Control().Head
}

// rename returns a seat under the name that it gets for a wish: its own, or a referee's.
func (n namer) rename(seat state.Seat, wish string, by view.Seat) state.Seat {
	wish = text.Clean(wish, view.MaxName)
	if by == seat.ID {
		by = 0
	}
	was, wished := seat, n.wishOf(seat)
	seat.NamedBy = by
	seat = n.grant(seat, wish)
	if was.Name != "" && (by != 0 || seat.OwnName() != was.OwnName() || wish != wished && n.hides(seat)) {
		seat.Renames++
	}
	return seat
}

// review returns a seat under the name that it should have by the settings and the roll.
func (n namer) review(seat state.Seat) state.Seat { return n.grant(seat, n.wishOf(seat)) }

// wishOf returns the name that a seat has asked for, as far as this host knows.
func (n namer) wishOf(seat state.Seat) string {
	if seat.Profile.Given {
		return n.game.TypedName(seat.ID)
	}
	return seat.OwnName()
}

// hides reports that the name which a seat has typed is for the owner's eyes only.
func (n namer) hides(seat state.Seat) bool {
	listed := n.game.Roll().HasClass && seat.Role != view.Botting
	return seat.NamedBy == 0 && !n.inCharge(seat) && (listed || n.game.Settings().MadeUpNames)
}

func (n namer) grant(seat state.Seat, wish string) state.Seat {
	pupil, chosen := n.pupils[n.sitting[seat.ID]], seat.NamedBy != 0 || n.inCharge(seat)
	seat.Profile.Wish, seat.Profile.Suspect = "", false
	seat.Profile.Given = n.hides(seat) || pupil != "" && seat.NamedBy == 0
	switch {
	case seat.Profile.Given:
		n.noteTyped(seat.ID, wish)
		seat.Name = cmp.Or(pupil, n.playerBeside(seat))
		if seat.Name == "" {
			seat.Name = n.taken.claim(seat.ID, "")
		}
	case !chosen && wish != seat.Ruling.Allowed && text.Suspect(wish):
		seat.Name, seat.Profile.Wish, seat.Profile.Suspect = n.taken.claim(seat.ID, ""), wish, true
	case wish != "" && wish == n.playerBeside(seat):
		seat.Name = wish
	default:
		seat.Name = n.taken.claim(seat.ID, wish)
	}
	if seat.Profile.Given {
		seat.Ruling.Allowed = ""
	}
	return seat
}

func (n namer) noteTyped(seat view.Seat, name string) {
	if name != "" && name != n.game.TypedName(seat) {
		n.emit(state.Typed{Seat: seat, Name: name})
	}
}

// playerBeside returns the name of the latest player on a spectator's device, or "".
func (n namer) playerBeside(spectator state.Seat) (name string) {
	if spectator.Role != view.Watching {
		return ""
	}
	for _, seat := range n.game.Seats() {
		if seat.ID != spectator.ID && seat.Role == view.Playing && sameUser(seat, spectator.Machine, spectator.Profile.Account) {
			name = seat.Name
		}
	}
	return name
}

// ReviewNames brings every name into step with the settings and the roll.
type ReviewNames struct{}

func (ReviewNames) decide(st *step) {
	if roll := st.game.Roll(); st.game.Settings().MadeUpNames && len(roll.Names) > 0 {
		roll.Names, roll.Signature = nil, nil
		st.emit(state.RollChanged{Roll: roll})
	}
	n := namerOf(st)
	for _, was := range st.game.Seats() {
		if seat := n.review(was); seat != was {
			st.emit(state.SeatChanged{Seat: seat})
		}
	}
}

// MadeUpName returns a name that no seat has. Each n in turn gives another.
func MadeUpName(s *state.State, n uint64) string {
	return namerOf(&step{game: s}).taken.claim(view.Seat(n), "")
}
