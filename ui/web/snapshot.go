package web

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// networkEvery spaces out the referee's view of the network, which always changes.
const networkEvery = time.Second

// A part is one field of a frame, encoded, with the edition in which it last changed.
type part struct {
	encoded []byte
	changed uint64
}

// A snapshot is the newest scene, encoded once for all pages. Its editions count
// from 1, and a page that has had one needs only the parts that changed after it.
type snapshot struct {
	edition uint64
	scene   *session.Scene
	taken   time.Time

	game, settings, round, board, scores, runners, flock, flashes part
	lofts, results, lesson, desk, seats, network                  part

	players        []pagewire.Player
	columns, marks lists // of players
	plans          []plan
	networkAt      time.Time
	lessonSent     view.Lesson
	seatsSent      []pagewire.SeatInfo
	// diffs holds what since has returned in this edition. Most pages ask the same.
	diffs map[uint64][][]byte
}

// lists are the parts inside one field of a frame, by name.
type lists map[string]part

// A plan is a flight as it was last sent.
type plan struct {
	session.Flight
	part
}

func encode[T any](value T) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // every type of pagewire can be encoded
	}
	return encoded
}

// field encodes a field of a frame, to follow another.
func field[T any](name string, value T) []byte {
	return append([]byte(`,"`+name+`":`), encode(value)...)
}

func (s *snapshot) set(p *part, encoded []byte) {
	if !bytes.Equal(encoded, p.encoded) {
		*p = part{encoded, s.edition}
	}
}

func updated[T any](old lists, values map[string][]T, s *snapshot) lists {
	next := lists{}
	for name, list := range values {
		p := old[name]
		s.set(&p, encode(list))
		next[name] = p
	}
	return next
}

// update makes the next edition.
func (s *snapshot) update(scene *session.Scene, now time.Time) {
	last := s.scene
	s.edition, s.scene, s.taken, s.diffs = s.edition+1, scene, now, map[uint64][][]byte{}

	s.set(&s.game, field("game", gameOf(scene)))
	s.set(&s.settings, field("settings", settingsOf(scene.Settings)))
	s.set(&s.round, field("round", roundOf(scene)))
	s.set(&s.scores, field("scores", scoresOf(scene)))
	s.set(&s.runners, field("runners", runnersOf(scene)))
	s.set(&s.flashes, field("flashes", flashesOf(scene)))
	// The large parts are compared before they are encoded.
	if players := playersOf(scene); last == nil || !slices.Equal(players, s.players) {
		columns, marks := pagewire.ColumnsOf(players)
		s.players, s.columns, s.marks = players, updated(s.columns, columns, s), updated(s.marks, marks, s)
	}
	if last == nil || last.Map != scene.Map {
		s.set(&s.board, field("map", pagewire.MapOf(scene.Map)))
	}
	if last == nil || last.Map != scene.Map || !slices.Equal(last.Lofts, scene.Lofts) {
		s.set(&s.lofts, field("lofts", loftsOf(scene)))
	}
	if last == nil || !sameResults(last, scene) {
		s.set(&s.results, field("results", resultsOf(scene)))
	}
	// In a round, Player.Total says enough.
	if between := scene.Phase == view.Waiting || scene.Phase == view.Podium; last == nil || between && !sameLesson(s.lessonSent, scene.Lesson) {
		s.lessonSent = scene.Lesson
		s.set(&s.lesson, field("lesson", lessonOf(scene.Lesson)))
	}
	if last == nil || !sameDesk(last, scene) {
		s.set(&s.desk, field("desk", deskOf(scene)))
	}
	if seats := seatsOf(scene); last == nil || !slices.Equal(seats, s.seatsSent) {
		s.seatsSent = seats
		s.set(&s.seats, field("seats", seats))
	}
	if now.Sub(s.networkAt) >= networkEvery {
		s.networkAt = now
		s.set(&s.network, field("network", networkOf(scene)))
	}
	if last != nil && last.Timing.Stage != scene.Timing.Stage {
		s.plans = nil
	}
	s.updatePlans()
}

func (s *snapshot) updatePlans() {
	plans, flock := make([]plan, len(s.scene.Flights)), make([]uint32, len(s.scene.Flights))
	for i, flight := range s.scene.Flights {
		flock[i] = flight.Pigeon
		if known := slices.IndexFunc(s.plans, func(p plan) bool { return p.covers(flight) }); known >= 0 {
			plans[i] = s.plans[known]
		} else {
			plans[i] = plan{flight, part{encode(planOf(s.scene.Map, flight)), s.edition}}
		}
	}
	s.plans = plans
	s.set(&s.flock, field("flock", flock))
}

// covers reports that a flight is only what is left of this plan.
func (p plan) covers(flight session.Flight) bool {
	flown := len(p.Moves) - len(flight.Moves)
	return p.Pigeon == flight.Pigeon && flown >= 0 && slices.Equal(p.Moves[flown:], flight.Moves)
}

// since returns the parts for every page that have changed after an edition.
// Appending to the result leaves other pages' as it was.
func (s *snapshot) since(edition uint64) [][]byte {
	parts, ok := s.diffs[edition]
	if ok {
		return parts
	}
	parts = appendNew(parts, edition,
		s.game, s.settings, s.round, s.board, s.scores, s.runners, s.flock, s.flashes, s.lofts, s.results, s.lesson)
	parts = s.columns.appendNew(parts, edition, "players")
	parts = s.marks.appendNew(parts, edition, "marks")
	var plans [][]byte
	for _, p := range s.plans {
		plans = appendNew(plans, edition, p.part)
	}
	if plans != nil {
		parts = append(parts, []byte(`,"plans":[`), bytes.Join(plans, []byte(",")), []byte("]"))
	}
	s.diffs[edition] = slices.Clip(parts)
	return s.diffs[edition]
}

// appendNew appends the candidates that have changed after an edition.
func appendNew(parts [][]byte, edition uint64, candidates ...part) [][]byte {
	for _, p := range candidates {
		parts = p.appendIfNew(parts, edition, false)
	}
	return parts
}

// appendNew appends a field with the lists that have changed after an edition, if any have.
func (l lists) appendNew(parts [][]byte, edition uint64, name string) [][]byte {
	changed := map[string]json.RawMessage{}
	for key, p := range l {
		if p.changed > edition {
			changed[key] = p.encoded
		}
	}
	if len(changed) == 0 {
		return parts
	}
	return append(parts, field(name, changed))
}

// appendIfNew appends a part that has changed after an edition, or that a page was
// not entitled to until now.
func (p part) appendIfNew(parts [][]byte, edition uint64, newlyEntitled bool) [][]byte {
	if newlyEntitled || p.changed > edition {
		return append(parts, p.encoded)
	}
	return parts
}
