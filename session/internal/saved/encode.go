package saved

import (
	"slices"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/maps"
	"maze/session/deck"
	"maze/session/internal/protocol"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/marks"
	"maze/session/view"
)

// The words that are stored for numbers.
var (
	statuses = []string{state.Waiting: "waiting", state.Running: "running", state.Paused: "paused", state.Over: "over"}
	roles    = []string{view.Playing: "playing", view.Watching: "watching", view.Botting: "botting", view.Serving: "serving"}
)

// An Encoder stores one game again and again. It compresses only the maps that are new
// since the last time. The zero value is ready.
type Encoder struct{ earlier, packed map[*maps.Map][]byte }

// Encode returns a game as it is stored.
func (e *Encoder) Encode(s *state.State) []byte {
	e.earlier, e.packed = e.packed, map[*maps.Map][]byte{}
	c := s.Control()
	g := game{
		Title: s.Title(), BotSeed: s.BotSeed(), Settings: e.storeSettings(s), Round: storeRound(s.Round()), Owner: storeOwner(s),
		Control: control{uint64(c.Head), uint64(c.By), c.At, c.Key, c.Proof, c.FromOwner},
		Seats:   each(s.Seats(), storeSeat), Runners: protocol.PackState(s.Round().Stage, s.Map(), s.Runners()),
		Flights: each(s.Pigeons(), func(p state.Pigeon) flight { return flight{uint64(p.ID), p.Plan.Pack()} }),
		Recent:  each(s.Tally().Rounds(), storeRecent), Old: each(s.Ledger().Summaries(), storeOld),
		Offers:  each(s.Offers(), func(o state.Offer) maze { return maze{o.Title, e.storeMap(o.Map), uint64(o.Seat)} }),
		Holds:   each(s.Holds(), func(h state.Hold) hold { return hold{uint64(h.Seat), uint64(h.Pigeon), h.Since} }),
		Answers: quiz.Pack(s.Answers().Sheets()), Kept: each(s.Kept(), func(q questions.Question) question { return question(q) }),
	}
	if s.Map() != s.Settings().Custom {
		g.Board = e.storeMap(s.Map())
	}
	return slices.Concat([]byte(magic), []byte{version}, packed.CBOR(&g))
}

func each[A, B any](from []A, convert func(A) B) (to []B) {
	for _, a := range from {
		to = append(to, convert(a))
	}
	return to
}

func (e *Encoder) storeMap(m *maps.Map) []byte {
	data, known := e.earlier[m]
	if !known && m != nil {
		data, _ = m.MarshalBinary() // it writes to memory
	}
	e.packed[m] = data
	return data
}

func (e *Encoder) storeSettings(s *state.State) settings {
	in := s.Settings()
	out := settings{Values: in.Values(), Map: in.Map, Custom: e.storeMap(in.Custom), By: uint64(s.Revision().By), At: s.Revision().At}
	if in.Questions != nil {
		out.Questions, out.QuestionsName = deck.Packed(in.Questions), in.Questions.Name()
	}
	if in.Playlist != nil {
		out.Playlist = each(in.Playlist.Mazes, func(m view.Maze) maze { return maze{Name: m.Name, Map: e.storeMap(m.Map)} })
	}
	return out
}

func storeRound(r state.Round) round {
	return round{
		ID: uint64(r.ID), Number: r.Number, Stage: r.Stage, MapName: r.MapName, Status: statuses[r.Status],
		Speed: view.Settings{Speed: r.Speed, BotLevel: view.Normal}.Values()["speed"], Mode: r.Mode.String(),
		Length: r.Length, Start: r.Start, Stopped: r.Stopped, Solo: r.Solo, Maze: r.Maze, Goal: r.Goal, GoalsMet: r.GoalsMet, Held: r.Held,
	}
}

func storeSeat(s state.Seat) seat {
	return seat{
		ID: uint64(s.ID), Machine: uint64(s.Machine), Account: uint32(s.Profile.Account), Role: roles[min(s.Role, view.Serving)],
		Founder: s.Founder, Owner: s.Owner, Team: uint8(s.Team), Place: s.Place,
		Name: s.Name, Suspect: s.Profile.Wish, Given: s.Profile.Given, Renames: s.Renames, NamedBy: uint64(s.NamedBy),
		RemovedBy: uint64(s.RemovedBy), Barred: s.Barred, RuledBy: uint64(s.Ruling.By), RuledAt: s.Ruling.At, Deputy: s.Ruling.Deputy,
		Helped: s.Ruling.Helped, Allowed: s.Ruling.Allowed, ChosenTeam: uint8(s.Ruling.Team), Retired: s.Ruling.Retired,
	}
}

func storeHeading(h tally.Heading, entries []entry) scores {
	return scores{uint64(h.ID), h.Number, h.Map, h.Mode.String(), h.Solo, h.Over, h.Ended, entries}
}

func storeRecent(r *tally.Round) scores {
	return storeHeading(r.Heading, each(r.Entries(), func(e *tally.Entry) entry {
		out, last := entry{Seat: uint64(e.Seat), Team: uint8(e.Team)}, tally.Pigeon(0)
		for _, pigeon := range e.Pigeons() {
			out.Pigeons, last = packed.AppendUints(out.Pigeons, uint64(pigeon-last)), pigeon
		}
		return out
	}))
}

func storeOld(s tally.Summary) scores {
	return storeHeading(s.Heading, each(s.Counters, func(c tally.Counter) entry {
		return entry{Seat: uint64(c.Seat), Team: uint8(c.Team), Source: uint32(c.Source), Points: c.Points}
	}))
}

func storeOwner(s *state.State) owner {
	roll := s.Roll()
	return owner{
		Key: s.Ownership().Key, Keeper: uint64(s.Ownership().Keeper), HasClass: roll.HasClass, Version: roll.Version,
		Sittings: each(roll.Register.Sittings, func(s marks.Sitting) sitting { return sitting{Pupil: uint32(s.Pupil), Seat: uint64(s.Seat)} }),
		Moves: each(roll.Register.Moves, func(m marks.Move) sitting {
			return sitting{Pupil: uint32(m.Pupil), Seat: uint64(m.Seat), Round: uint64(m.Round)}
		}),
		Struck: each(roll.Register.Struck, func(id view.RoundID) uint64 { return uint64(id) }),
		Names:  each(roll.Names, func(p state.PupilName) sitting { return sitting{Pupil: uint32(p.Pupil), Name: p.Name} }),
	}
}
