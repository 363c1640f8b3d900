package replay

import (
	"time"

	"maze/internal/text"
	"maze/session/view"
)

// tables are what is shown between rounds. In play each catch would change them all,
// and tell nothing that the players' scores do not.
type tables struct {
	Standings []standing `cbor:"Standings"`
	Results   []result   `cbor:"Results"` // the newest alone
	Lesson    lesson     `cbor:"Lesson"`
}

// A standing has no place for the name that a made-up one hides.
type standing struct {
	Seat    uint64 `cbor:"Seat"`
	Name    string `cbor:"Name"`
	Team    uint8  `cbor:"Team,omitempty"`
	Score   int    `cbor:"Score"`
	Rank    int    `cbor:"Rank"`
	Bot     bool   `cbor:"Bot,omitempty"`
	Crashed bool   `cbor:"Crashed,omitempty"`
}

type result struct {
	ID        uint64        `cbor:"ID"`
	Round     int           `cbor:"Round"`
	Ended     time.Duration `cbor:"Ended"`
	Map       string        `cbor:"Map"`
	Standings []standing    `cbor:"Standings"`
}

type lesson struct {
	Rounds []int       `cbor:"Rounds"`
	Totals []total     `cbor:"Totals"`
	Teams  []teamScore `cbor:"Teams"`
	Final  bool        `cbor:"Final"`
	Awards []award     `cbor:"Awards"`
}

type total struct {
	standing
	Climb  int   `cbor:"Climb"`
	Scores []int `cbor:"Scores"` // -1 for a round that they did not play
}

type award struct {
	Kind  uint8  `cbor:"Kind"`
	Seat  uint64 `cbor:"Seat"`
	Name  string `cbor:"Name"`
	Value int    `cbor:"Value"`
}

type teamScore struct {
	Team  uint8 `cbor:"Team"`
	Score int   `cbor:"Score"`
}

func tablesOf(v view.View) tables {
	return tables{
		Standings: convert(v.Standings, standingOf),
		Results: convert(v.Results[max(len(v.Results)-1, 0):], func(r view.Result) result {
			return result{uint64(r.ID), r.Round, r.Ended, r.Map, convert(r.Standings, standingOf)}
		}),
		Lesson: lesson{
			Rounds: v.Lesson.Rounds, Teams: convert(v.Lesson.Teams, teamScoreOf), Final: v.Lesson.Final,
			Totals: convert(v.Lesson.Totals, func(t view.Total) total { return total{standingOf(t.Standing), t.Climb, t.Scores} }),
			Awards: convert(v.Lesson.Awards, func(a view.Award) award { return award{uint8(a.Kind), uint64(a.Seat), a.Name, a.Value} }),
		},
	}
}

func standingOf(s view.Standing) standing {
	return standing{uint64(s.Seat), s.Name, uint8(s.Team), s.Score, s.Rank, s.Bot, s.Crashed}
}

func teamScoreOf(t view.TeamScore) teamScore { return teamScore{uint8(t.Team), t.Score} }

func (s standing) view() view.Standing {
	return view.Standing{
		Seat: view.Seat(s.Seat), Name: cleanName(s.Name), Team: view.Team(s.Team), Score: s.Score, Rank: s.Rank, Bot: s.Bot, Crashed: s.Crashed,
	}
}

func (r result) view() view.Result {
	return view.Result{
		ID: view.RoundID(r.ID), Round: r.Round, Ended: r.Ended, Map: text.Clean(r.Map, view.MaxTitle), Standings: convert(r.Standings, standing.view),
	}
}

func (l lesson) view() view.Lesson {
	return view.Lesson{
		Rounds: l.Rounds, Teams: convert(l.Teams, teamScore.view), Final: l.Final,
		Totals: convert(l.Totals, func(t total) view.Total { return view.Total{Standing: t.view(), Climb: t.Climb, Scores: t.Scores} }),
		Awards: convert(l.Awards, func(a award) view.Award {
			return view.Award{Kind: view.AwardKind(a.Kind), Seat: view.Seat(a.Seat), Name: cleanName(a.Name), Value: a.Value}
		}),
	}
}

func (t teamScore) view() view.TeamScore {
	return view.TeamScore{Team: view.Team(t.Team), Score: t.Score}
}

func (s standing) valid() bool  { return s.Team <= view.MaxTeams && areCounts(s.Score, s.Rank) }
func (r result) valid() bool    { return all(r.Standings, standing.valid) }
func (t teamScore) valid() bool { return t.Team >= 1 && t.Team <= view.MaxTeams && areCounts(t.Score) }

func (l lesson) valid() bool {
	return all(l.Teams, teamScore.valid) &&
		all(l.Totals, func(t total) bool { return t.valid() && len(t.Scores) == len(l.Rounds) }) &&
		all(l.Awards, func(a award) bool { return a.Kind >= uint8(view.MostImproved) && a.Kind <= uint8(view.BestFinish) })
}

// shownTables are tables as a view has them, with safe text. Many frames share one.
type shownTables struct {
	standings []view.Standing
	results   []view.Result
	lesson    view.Lesson
}

func (t tables) shown() shownTables {
	return shownTables{convert(t.Standings, standing.view), convert(t.Results, result.view), t.Lesson.view()}
}
