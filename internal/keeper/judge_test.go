package keeper

import (
	"slices"
	"testing"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

const (
	zoe, ann, gone marks.Pupil = 1, 2, 3
	holder, asker  view.Seat   = 10, 20
)

// roomWith has Zoe at the holder's seat, in some state, and the asker here. It is 60 s into the game.
func roomWith(state view.SeatInfo) room {
	state.Seat = holder
	return room{
		class:    gradebook.Class{Pupils: []gradebook.Pupil{{ID: zoe, Name: "Zoe"}, {ID: ann, Name: "Ann"}, {ID: gone, Name: "Gone", Left: true}}},
		register: marks.Register{Sittings: []marks.Sitting{{Seat: holder, Pupil: zoe}}},
		seats:    []view.SeatInfo{state, {Seat: asker}},
		now:      time.Minute,
	}
}

func TestWhoMayBeWhom(t *testing.T) {
	for name, c := range map[string]struct {
		holder view.SeatInfo
		seat   view.Seat
		pupil  marks.Pupil
		want   view.ReplyKind
	}{
		"a free name":              {view.SeatInfo{}, asker, ann, view.Granted},
		"one's own name again":     {view.SeatInfo{}, holder, zoe, view.Granted},
		"one who is playing":       {view.SeatInfo{}, asker, zoe, view.Clash},
		"one who is briefly away":  {view.SeatInfo{Away: true, Since: 30 * time.Second}, asker, zoe, view.Clash},
		"one who is long away":     {view.SeatInfo{Away: true, Since: 29 * time.Second}, asker, zoe, view.Granted},
		"one who has just left":    {view.SeatInfo{Away: true, Left: true, Since: time.Minute}, asker, zoe, view.Granted},
		"one whose seat's retired": {view.SeatInfo{Retired: true}, asker, zoe, view.Granted},
		"one who was removed":      {view.SeatInfo{Away: true, Left: true, Removed: true}, asker, zoe, view.KeptOut},
		"one no longer listed":     {view.SeatInfo{}, asker, gone, view.ClassListed},
		"a stranger":               {view.SeatInfo{}, asker, 99, view.ClassListed},
		"nobody":                   {view.SeatInfo{}, asker, marks.Nobody, view.ClassListed},
	} {
		got, sittings := roomWith(c.holder).judge(marks.Sitting{Seat: c.seat, Pupil: c.pupil})

		if got != c.want || (len(sittings) == 1) != (got == view.Granted) {
			t.Errorf("%s: got %d with %v, want %d", name, got, sittings, c.want)
		}
	}
}

func TestTwoWhoAskForEachOthersNamesSwap(t *testing.T) {
	r := roomWith(view.SeatInfo{})
	r.register.Sittings = append(r.register.Sittings, marks.Sitting{Seat: asker, Pupil: ann})
	r.waiting = []marks.Sitting{{Seat: holder, Pupil: ann}}

	got, sittings := r.judge(marks.Sitting{Seat: asker, Pupil: zoe})

	if want := []marks.Sitting{{Seat: asker, Pupil: zoe}, {Seat: holder, Pupil: ann}}; got != view.Granted || !slices.Equal(sittings, want) {
		t.Errorf("got %d with %v", got, sittings)
	}
}

func TestAPupilKeepsOneSeat(t *testing.T) {
	for name, c := range map[string]struct {
		earlier, later view.SeatInfo
		want           []view.Seat
	}{
		"both here":            {view.SeatInfo{}, view.SeatInfo{}, []view.Seat{holder}},
		"both away":            {view.SeatInfo{Away: true}, view.SeatInfo{Away: true}, []view.Seat{holder}},
		"the earlier is away":  {view.SeatInfo{Away: true}, view.SeatInfo{}, []view.Seat{holder}},
		"the later is away":    {view.SeatInfo{}, view.SeatInfo{Away: true}, []view.Seat{asker}},
		"the later has left":   {view.SeatInfo{}, view.SeatInfo{Left: true}, nil},
		"one is retired, once": {view.SeatInfo{Retired: true}, view.SeatInfo{}, nil},
	} {
		r := roomWith(c.earlier)
		c.later.Seat = asker
		r.seats[1], r.register.Sittings = c.later, append(r.register.Sittings, marks.Sitting{Seat: asker, Pupil: zoe})

		if got := r.surplus(); !slices.Equal(got, c.want) {
			t.Errorf("%s: retires %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyALiveSeatIsTakenForAnImpostor(t *testing.T) {
	for name, c := range map[string]struct {
		holder view.SeatInfo
		want   []view.Seat
	}{
		"playing":      {view.SeatInfo{}, []view.Seat{holder}},
		"briefly away": {view.SeatInfo{Away: true, Since: 30 * time.Second}, []view.Seat{holder}},
		"long away":    {view.SeatInfo{Away: true, Since: 29 * time.Second}, nil},
		"retired":      {view.SeatInfo{Retired: true}, nil},
	} {
		if got := roomWith(c.holder).impostors(marks.Sitting{Seat: asker, Pupil: zoe}); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestPupilWhoComesAgainOnTheSameDeviceDoesNotWait(t *testing.T) {
	const third view.Seat = 30
	const hers, another = "iPad, 10.0.4.7", "iPad, 10.0.4.8"
	for name, c := range map[string]struct {
		away                 bool
		holder, asker, third string
		want                 view.ReplyKind
	}{
		"the same device":         {true, hers, hers, another, view.Granted},
		"another device":          {true, hers, another, "", view.Clash},
		"a second window":         {false, hers, hers, another, view.Clash},
		"one address for a class": {true, hers, hers, hers, view.Clash},
		"two terminals":           {true, "terminal", "terminal", another, view.Clash},
	} {
		r := roomWith(view.SeatInfo{Away: c.away, Since: 55 * time.Second})
		r.seats = append(r.seats, view.SeatInfo{Seat: third})
		r.devices = map[view.Seat]string{holder: c.holder, asker: c.asker, third: c.third}

		if got, _ := r.judge(marks.Sitting{Seat: asker, Pupil: zoe}); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
