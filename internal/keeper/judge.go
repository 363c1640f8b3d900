package keeper

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// dropOut is how long a seat that has fallen silent stays its pupil's live one.
const dropOut = 30 * time.Second

// A room is all that decides who may be whom.
type room struct {
	class    gradebook.Class
	register marks.Register
	seats    []view.SeatInfo
	now      time.Duration   // on the game's clock
	waiting  []marks.Sitting // the picks that have clashed
	devices  map[view.Seat]string
}

func (r room) seat(id view.Seat) view.SeatInfo {
	if i := slices.IndexFunc(r.seats, func(s view.SeatInfo) bool { return s.Seat == id }); i >= 0 {
		return r.seats[i]
	}
	return view.SeatInfo{Away: true, Left: true}
}

func isOut(s view.SeatInfo) bool { return s.Left || s.Removed || s.Retired }

func isHere(s view.SeatInfo) bool { return !isOut(s) && !s.Away }

func (r room) isLive(s view.SeatInfo) bool { return isHere(s) || !isOut(s) && r.now-s.Since <= dropOut }

// succeeds reports that a seat is on the very device on which another has fallen silent, as
// after scanning a new address. Where a router gives many devices one address, none does.
func (r room) succeeds(seat view.Seat, silent view.SeatInfo) bool {
	device := r.devices[seat]
	isThird := func(s view.SeatInfo) bool {
		return r.devices[s.Seat] == device && s.Seat != seat && s.Seat != silent.Seat && r.isLive(s)
	}
	_, unaddressed := netip.ParseAddr(device[strings.LastIndex(device, " ")+1:]) // every terminal says just "terminal"
	return silent.Away && unaddressed == nil && r.devices[silent.Seat] == device && !slices.ContainsFunc(r.seats, isThird)
}

// seatsOf returns a pupil's seats, oldest first.
func (r room) seatsOf(pupil marks.Pupil) (seats []view.SeatInfo) {
	for _, sitting := range r.register.Sittings {
		if sitting.Pupil == pupil {
			seats = append(seats, r.seat(sitting.Seat))
		}
	}
	return seats
}

// judge answers a pick, and returns the sittings that a grant makes. They are two where
// two seats each ask for the other's pupil. A name that is not listed gets the list again.
func (r room) judge(pick marks.Sitting) (view.ReplyKind, []marks.Sitting) {
	if p := r.class.Pupil(pick.Pupil); p.ID == marks.Nobody || p.Left {
		return view.ClassListed, nil
	}
	seats, present := r.seatsOf(pick.Pupil), r.register.PupilAt(pick.Seat)
	if slices.ContainsFunc(seats, func(s view.SeatInfo) bool { return s.Removed }) {
		return view.KeptOut, nil
	}
	granted := []marks.Sitting{pick}
	for _, holder := range seats {
		swap := marks.Sitting{Seat: holder.Seat, Pupil: present}
		switch {
		case present == pick.Pupil || !r.isLive(holder) || r.succeeds(pick.Seat, holder):
		case slices.Contains(r.waiting, swap):
			granted = append(granted, swap)
		default:
			return view.Clash, nil
		}
	}
	return view.Granted, granted
}

// impostors returns the seats that a pick clashes with.
func (r room) impostors(pick marks.Sitting) (seats []view.Seat) {
	for _, holder := range r.seatsOf(pick.Pupil) {
		if holder.Seat != pick.Seat && r.isLive(holder) {
			seats = append(seats, holder.Seat)
		}
	}
	return seats
}

// surplus returns the seats to retire, so that each pupil has one: the latest that is
// here, or else the latest.
func (r room) surplus() (retire []view.Seat) {
	kept := map[marks.Pupil]view.SeatInfo{}
	for _, sitting := range r.register.Sittings {
		seat := r.seat(sitting.Seat)
		if isOut(seat) {
			continue
		}
		other, has := kept[sitting.Pupil]
		if has && (other.Away || !seat.Away) {
			retire = append(retire, other.Seat)
		} else if has {
			retire = append(retire, seat.Seat)
			continue
		}
		kept[sitting.Pupil] = seat
	}
	return retire
}
