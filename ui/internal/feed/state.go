package feed

import (
	"maze/maps"
	"maze/session"
	"maze/ui/internal/label"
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
}

type player struct {
	Name string `json:"name"`
	cell
	Score int    `json:"score"`
	Stale bool   `json:"stale"`
	Team  string `json:"team,omitempty"`
}

type cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func stateOf(view session.View) state {
	s := state{
		Title:   view.Title,
		Host:    view.Host,
		Referee: view.Referee,
		Round:   view.Round,
		Phase:   label.Phase(view.Phase),
		Lag:     view.Lag,
		Players: make([]player, len(view.Players)),
		Pigeons: make([]cell, len(view.Pigeons)),
	}
	for i, p := range view.Players {
		s.Players[i] = player{p.Name, cell(p.At), p.Score, p.Stale, label.Team(p.Team)}
		if p.Seat == view.Self {
			s.You = p.Name
		}
	}
	for i, at := range view.Pigeons {
		s.Pigeons[i] = cell(at)
	}
	return s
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
