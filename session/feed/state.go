package feed

import (
	"cmp"

	"maze/maps"
	"maze/session/label"
	"maze/session/view"
)

// A line is what scripts read. Its fields may be added to, never changed.
type line struct {
	Time int64 `json:"time_ms"`
	state
	Map []string `json:"map,omitempty"`
}

// A state is the part of a line that is compared, to see if it has changed.
type state struct {
	Title   string   `json:"title"`
	Host    string   `json:"host"`
	Referee string   `json:"referee"`
	Round   int      `json:"round"`
	Phase   string   `json:"phase"`
	Lag     bool     `json:"lag"`
	You     string   `json:"you,omitempty"`
	Players []player `json:"players"`
	Pigeons []cell   `json:"pigeons"`
	Mode    string   `json:"mode"`
	Lofts   []loft   `json:"lofts,omitzero"`
	Goal    *goal    `json:"goal,omitempty"`
}

type player struct {
	Name string `json:"name"`
	cell
	Score int    `json:"score"`
	Stale bool   `json:"stale"`
	Team  string `json:"team,omitempty"`
	Total int    `json:"total"`
	Bot   bool   `json:"bot"`

	// Each is there for every player in the modes that have it, and in no other.
	Carrying *bool `json:"carrying,omitempty"`
	Fleeing  *bool `json:"fleeing,omitempty"`
	Safe     *bool `json:"safe,omitempty"`
	Energy   *int  `json:"energy,omitempty"` // likewise, in a game with questions
}

type cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type loft struct {
	cell
	Owner string `json:"owner"` // a team, or without teams a player
}

type goal struct {
	Target int `json:"target"`
	Caught int `json:"caught"`
}

func stateOf(v view.View) state {
	s := state{
		Title:   v.Title,
		Host:    v.Host,
		Referee: v.Referee,
		Round:   v.Round,
		Phase:   label.Phase(v.Phase),
		Lag:     v.Lag,
		Players: make([]player, len(v.Players)),
		Pigeons: make([]cell, len(v.Pigeons)),
		Mode:    v.Mode.String(),
	}
	for i := range v.Players {
		p := &v.Players[i]
		s.Players[i] = playerOf(p, v.Mode)
		if p.Seat == v.Self {
			s.You = p.Name
		}
	}
	for i, at := range v.Pigeons {
		s.Pigeons[i] = cell(at)
	}
	switch v.Mode {
	case view.Carry:
		s.Lofts = loftsOf(v)
	case view.Together:
		s.Goal = &goal{v.Goal.Target, v.Goal.Caught}
	default:
	}
	return s
}

func playerOf(p *view.Player, mode view.Mode) player {
	out := player{Name: p.Name, cell: cell(p.At), Score: p.Score, Stale: p.Stale, Team: label.Team(p.Team), Total: p.Total, Bot: p.Bot}
	if p.Metered {
		out.Energy = &p.Energy
	}
	switch mode {
	case view.Carry:
		out.Carrying, out.Safe = &p.Carrying, &p.Safe
	case view.Flee:
		out.Fleeing, out.Safe = &p.Fleeing, &p.Safe
	default:
	}
	return out
}

func loftsOf(v view.View) []loft {
	names := make(map[view.Seat]string, len(v.Players))
	for _, p := range v.Players {
		names[p.Seat] = p.Name
	}
	lofts := make([]loft, len(v.Lofts))
	for i, l := range v.Lofts {
		lofts[i] = loft{cell(l.At), cmp.Or(label.Team(l.Team), names[l.Seat])}
	}
	return lofts
}

func rowsOf(m *maps.Map) []string {
	rows := make([]string, m.Height())
	row := make([]byte, m.Width())
	for y := range rows {
		for x := range row {
			row[x] = '#'
			if m.Open(maps.Point{X: x, Y: y}) {
				row[x] = ' '
			}
		}
		rows[y] = string(row)
	}
	return rows
}
