package saved

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/maps"
	"maze/session/deck"
	"maze/session/internal/pigeon"
	"maze/session/internal/protocol"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/marks"
	"maze/session/view"
)

// ErrLaterFormat is why a game that a later program stored cannot be read.
var ErrLaterFormat = errors.New("the game is stored in a later format")

// Decode returns a stored game as a host would send it, so that it is checked as that is.
func Decode(stored []byte) (whole *protocol.Update, inherited Inheritance, err error) {
	var g game
	switch body, versioned := bytes.CutPrefix(stored, []byte(magic)); {
	case !versioned:
		g, inherited, err = readUnversioned(stored)
	case len(body) == 0:
		err = packed.ErrMalformed
	case body[0] != version:
		err = ErrLaterFormat
	default:
		err = cbor.Unmarshal(body[1:], &g)
	}
	if err != nil {
		return nil, inherited, err
	}
	var l loader
	l.load(g)
	if l.err != nil {
		return nil, inherited, l.err
	}
	return protocol.NewCodec(&l.state).Snapshot(), inherited, nil
}

// A loader builds the state of a stored game, and keeps the first thing that is wrong with it.
type loader struct {
	state state.State
	err   error
}

func (l *loader) fail(err error) { l.err = cmp.Or(l.err, err) }

func (l *loader) load(g game) {
	settings, c := l.settings(g.Settings), g.Control
	board := cmp.Or(l.board(g.Board), settings.Custom)
	if board == nil {
		l.fail(errors.New("the game has no map"))
		return
	}
	sheets, err := quiz.Unpack(g.Answers)
	l.fail(err)
	events := []state.Event{
		state.Loaded{Title: g.Title, BotSeed: g.BotSeed},
		state.SettingsChanged{Settings: settings, Revision: state.Revision{By: view.Seat(g.Settings.By), At: g.Settings.At}},
		state.StageSet{Round: l.round(g.Round), Map: board},
		state.Totalled{Ledger: l.ledger(g.Old)},
		state.Scored{Tally: l.tally(g.Recent)},
		state.ControlChanged{Control: state.Control{Head: view.Seat(c.Head), By: view.Seat(c.By), At: c.At, Key: c.Key, Proof: c.Proof, FromOwner: c.FromOwner}},
		state.OwnershipChanged{Ownership: state.Ownership{Key: g.Owner.Key, Keeper: view.Seat(g.Owner.Keeper)}},
		state.Marked{Sheets: sheets},
		state.QuestionsKept{Questions: each(g.Kept, func(q question) questions.Question { return questions.Question(q) })},
		state.RollChanged{Roll: loadRoll(g.Owner)},
		state.HoldsChanged{Holds: each(g.Holds, func(h hold) state.Hold {
			return state.Hold{Seat: view.Seat(h.Seat), Pigeon: tally.Pigeon(h.Pigeon), Since: h.Since}
		})},
	}
	for _, o := range g.Offers {
		events = append(events, state.Offered{Offer: state.Offer{Seat: view.Seat(o.Seat), Title: o.Name, Map: l.board(o.Map)}})
	}
	for _, e := range events {
		l.state.Apply(e)
	}
	for _, s := range g.Seats {
		l.seat(s)
	}
	l.motion(g)
}

func (l *loader) board(data []byte) *maps.Map {
	if len(data) == 0 {
		return nil
	}
	m, err := maps.Decode(data)
	l.fail(err)
	return m
}

func (l *loader) word(words []string, word string) int {
	if !slices.Contains(words, word) {
		l.fail(fmt.Errorf("%q is none of %q", word, words))
	}
	return max(slices.Index(words, word), 0)
}

// values reads settings by name. One that a stored game lacks has its default.
func (l *loader) values(values map[string]string) view.Settings {
	s := view.DefaultSettings()
	l.fail(s.SetValues(values))
	return s
}

func (l *loader) settings(in settings) view.Settings {
	s := l.values(in.Values)
	s.Map, s.Custom = in.Map, l.board(in.Custom)
	if len(in.Questions) > 0 {
		s.Questions = deck.New(in.QuestionsName, in.Questions)
	}
	if len(in.Playlist) > 0 {
		s.Playlist = &view.Playlist{Mazes: each(in.Playlist, func(m maze) view.Maze { return view.Maze{Name: m.Name, Map: l.board(m.Map)} })}
	}
	l.fail(s.Check())
	return s
}

func (l *loader) round(r round) state.Round {
	words := l.values(map[string]string{"speed": r.Speed, "mode": r.Mode})
	return state.Round{
		ID: view.RoundID(r.ID), Number: r.Number, Stage: r.Stage, MapName: r.MapName, Status: state.Status(l.word(statuses, r.Status)),
		Speed: words.Speed, Mode: words.Mode, Length: r.Length, Start: r.Start, Stopped: r.Stopped,
		Solo: r.Solo, Maze: r.Maze, Goal: r.Goal, GoalsMet: r.GoalsMet, Held: r.Held,
	}
}

func (l *loader) seat(s seat) {
	l.state.Apply(state.SeatChanged{Seat: state.Seat{
		ID: view.Seat(s.ID), Machine: state.Machine(s.Machine), Name: s.Name, Role: view.Role(l.word(roles, s.Role)), Founder: s.Founder, Owner: s.Owner,
		Team: view.Team(s.Team), Place: s.Place, Renames: s.Renames, NamedBy: view.Seat(s.NamedBy), RemovedBy: view.Seat(s.RemovedBy), Barred: s.Barred,
		Profile: state.Profile{Account: state.Account(s.Account), Wish: s.Suspect, Suspect: s.Suspect != "", Given: s.Given},
		Ruling: state.Ruling{
			By: view.Seat(s.RuledBy), At: s.RuledAt, Deputy: s.Deputy, Helped: s.Helped, Allowed: s.Allowed, Team: view.Team(s.ChosenTeam), Retired: s.Retired,
		},
	}})
}

// motion puts the runners and pigeons back. Others may have played on with those pigeons,
// so each counts as another reign's, and points for it add to theirs.
func (l *loader) motion(g game) {
	const anotherReign = 0x9e3779b9 << 32
	if runners, ok := protocol.UnpackState(nil, g.Round.Stage, l.state.Map(), g.Runners); ok {
		l.state.Apply(state.RunnersMoved{Runners: runners})
	}
	for _, f := range g.Flights {
		if plan, err := pigeon.Unpack(l.state.Map(), f.Plan); err == nil {
			l.state.Apply(state.PigeonHatched{Pigeon: state.Pigeon{ID: tally.Pigeon(f.Pigeon + anotherReign), Plan: plan}})
		}
	}
}

func (l *loader) heading(s scores) tally.Heading {
	return tally.Heading{
		ID: view.RoundID(s.ID), Number: s.Number, Map: s.Map, Mode: l.values(map[string]string{"mode": s.Mode}).Mode,
		Solo: s.Solo, Over: s.Over, Ended: s.Ended,
	}
}

func (l *loader) tally(rounds []scores) *tally.Tally {
	t := &tally.Tally{}
	for _, r := range rounds {
		heading := l.heading(r)
		t.Open(heading)
		for _, e := range r.Entries {
			in, last := packed.NewReader(e.Pigeons), uint64(0)
			var pigeons []tally.Pigeon
			for in.More() {
				last += in.Uint(math.MaxUint64 - last)
				pigeons = append(pigeons, tally.Pigeon(last))
			}
			l.fail(in.Err())
			t.Note(heading, view.Seat(e.Seat), view.Team(e.Team), pigeons...)
		}
	}
	return t
}

func (l *loader) ledger(rounds []scores) *tally.Ledger {
	ledger := &tally.Ledger{}
	ledger.Add(each(rounds, func(r scores) tally.Summary {
		return tally.NewSummary(l.heading(r), each(r.Entries, func(e entry) tally.Counter {
			return tally.Counter{Seat: view.Seat(e.Seat), Source: tally.Source(e.Source), Team: view.Team(e.Team), Points: e.Points}
		}))
	})...)
	return ledger
}

func loadRoll(o owner) state.Roll {
	return state.Roll{
		HasClass: o.HasClass, Version: o.Version,
		Names: each(o.Names, func(s sitting) state.PupilName { return state.PupilName{Pupil: marks.Pupil(s.Pupil), Name: s.Name} }),
		Register: marks.Register{
			Sittings: each(o.Sittings, func(s sitting) marks.Sitting {
				return marks.Sitting{Seat: view.Seat(s.Seat), Pupil: marks.Pupil(s.Pupil)}
			}),
			Moves: each(o.Moves, func(s sitting) marks.Move {
				return marks.Move{Round: view.RoundID(s.Round), Seat: view.Seat(s.Seat), Pupil: marks.Pupil(s.Pupil)}
			}),
			Struck: each(o.Struck, func(id uint64) view.RoundID { return view.RoundID(id) }),
		},
	}
}
