package client

import (
	"cmp"
	"slices"

	"maze/internal/madeup"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/marks"
	"maze/session/view"
)

// A holder is whom a line of marks is for: a pupil, or else a seat.
type holder struct {
	pupil marks.Pupil
	seat  view.Seat
}

func holderAt(pupil marks.Pupil, seat view.Seat) holder {
	if pupil != marks.Nobody {
		return holder{pupil: pupil}
	}
	return holder{seat: seat}
}

func holderOf(line marks.Line) holder { return holderAt(line.Pupil, line.Seat) }

// A scorer puts a game's rounds to package marks, and names the lines that come back.
type scorer struct {
	game     *state.State
	register marks.Register
	whose    func(view.RoundID, view.Seat) marks.Pupil
	pupilAt  map[view.Seat]marks.Pupil
	seatOf   map[marks.Pupil]state.Seat // the one that is on the board, or else the latest
}

func scorerOf(game *state.State) scorer {
	register := game.Roll().Register
	s := scorer{game, register, register.Whose(), map[view.Seat]marks.Pupil{}, map[marks.Pupil]state.Seat{}}
	for _, sitting := range register.Sittings {
		s.pupilAt[sitting.Seat] = sitting.Pupil
		if seat := game.Seat(sitting.Seat); seat.ID != 0 && (seat.Place != 0 || s.seatOf[sitting.Pupil].Place == 0) {
			s.seatOf[sitting.Pupil] = seat
		}
	}
	return s
}

// holderAt returns who sits at a seat.
func (s scorer) holderAt(seat view.Seat) holder { return holderAt(s.pupilAt[seat], seat) }

func (s scorer) struck(round view.RoundID) bool { return slices.Contains(s.register.Struck, round) }

func (s scorer) rounds(summaries ...tally.Summary) []marks.Round {
	rounds := make([]marks.Round, len(summaries))
	for i, summary := range summaries {
		if summary.ID != 0 {
			rounds[i] = marks.Round{ID: summary.ID, Number: summary.Number}
		}
		for score := range summary.Scores() {
			if seat := s.game.Seat(score.Seat); seat.ID != 0 {
				rounds[i].Scores = append(rounds[i].Scores, marks.Score{Seat: seat.ID, Points: score.Points, Bot: seat.Role == view.Botting})
			}
		}
	}
	return rounds
}

func (s scorer) standing(line marks.Line) view.Standing {
	seat := s.game.Seat(line.Seat)
	if line.Pupil != marks.Nobody {
		seat = cmp.Or(s.seatOf[line.Pupil], s.unseated(line.Pupil))
	}
	return view.Standing{Seat: seat.ID, Name: seat.Name, Team: seat.Team, Score: line.Total, Rank: line.Rank, Bot: line.Bot, Crashed: seat.Report.Crashed}
}

// unseated stands for the seat of a pupil who has none, and was given another's points.
func (s scorer) unseated(pupil marks.Pupil) state.Seat {
	names := s.game.Roll().Names
	if i := slices.IndexFunc(names, func(p state.PupilName) bool { return p.Pupil == pupil }); i >= 0 {
		return state.Seat{ID: view.Seat(pupil), Name: names[i].Name}
	}
	return state.Seat{ID: view.Seat(pupil), Name: madeup.Name(int(uint64(pupil) % uint64(madeup.Count)))}
}

// standings returns those who played a round, best first, and the same by holder. It shows
// even a round that is struck out. A nil round has none.
func (s scorer) standings(r *tally.Round) (all []view.Standing, byHolder map[holder]view.Standing) {
	if r == nil {
		return nil, nil
	}
	summary, register, teams := s.game.Ledger().Summary(r), s.register, map[holder]view.Team{}
	for score := range summary.Scores() {
		teams[holderAt(s.whose(r.ID, score.Seat), score.Seat)] = min(score.Team, view.MaxTeams)
	}
	register.Struck, byHolder = nil, map[holder]view.Standing{}
	for _, line := range marks.Of(s.rounds(summary), register).Lines {
		standing := s.standing(line)
		standing.Team = teams[holderOf(line)]
		if e := r.Entry(standing.Seat); e != nil {
			standing.Team = min(e.Team, view.MaxTeams)
		}
		all, byHolder[holderOf(line)] = append(all, standing), standing
	}
	slices.SortStableFunc(all, bestFirst)
	return all, byHolder
}

func bestFirst(a, b view.Standing) int {
	return cmp.Or(b.Score-a.Score, a.Rank-b.Rank, cmp.Compare(a.Name, b.Name))
}
