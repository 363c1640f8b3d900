package web

import (
	"fmt"
	"net/netip"

	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// maxGateways bounds those that a page dials at once.
const maxGateways = 6

var statuses = [...]pagewire.Status{
	view.Waiting: pagewire.Waiting, view.Countdown: pagewire.Running, view.Play: pagewire.Running,
	view.Paused: pagewire.Paused, view.Podium: pagewire.Over,
}

// each converts a list. An empty one is not nil, which JSON would call null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func gameID(s *session.Scene) string { return fmt.Sprintf("%016x", s.Game) }

func gameOf(s *session.Scene) pagewire.Game {
	gateways := s.Pages
	return pagewire.Game{
		ID: gameID(s), Title: s.Title, Host: s.Host, Referee: s.Referee, Address: Address(s.View),
		Gateways: each(gateways[:min(len(gateways), maxGateways)], netip.AddrPort.String),
		Passcode: s.Passcode, HasClass: s.HasClass, OwnerHere: s.OwnerHere, Held: s.Held, Lag: s.Lag, Frozen: s.Frozen,
	}
}

func roundOf(s *session.Scene) pagewire.Round {
	t := s.Timing
	return pagewire.Round{
		Number: s.Round, Stage: t.Stage, MapName: s.MapName, Mode: s.Mode.String(), Status: statuses[s.Phase],
		Pace: pagewire.MillisOf(t.Pace), Length: pagewire.MillisOf(t.Length), Start: pagewire.MillisOf(t.Start), Stopped: pagewire.MillisOf(t.Stopped),
	}
}

func playersOf(s *session.Scene) []pagewire.Player {
	return each(s.Runners, func(r session.Runner) pagewire.Player { return pagewire.PlayerOf(r.Player) })
}

func scoresOf(s *session.Scene) pagewire.Scores {
	return pagewire.Scores{Teams: each(s.Teams, teamScoreOf), Goal: pagewire.Goal(s.Goal)}
}

func teamScoreOf(t view.TeamScore) pagewire.TeamScore {
	return pagewire.TeamScore{Team: int(t.Team), Score: t.Score}
}

func loftsOf(s *session.Scene) []pagewire.Loft {
	return each(s.Lofts, func(l view.Loft) pagewire.Loft {
		return pagewire.Loft{Cell: pagewire.CellOf(s.Map, l.At), Team: int(l.Team), Seat: pagewire.Seat(l.Seat)}
	})
}

func runnersOf(s *session.Scene) []pagewire.Runner {
	return each(s.Runners, func(r session.Runner) pagewire.Runner {
		return pagewire.RunnerOf(pagewire.CellOf(s.Map, r.At), r.Heading)
	})
}

func planOf(m *maps.Map, f session.Flight) pagewire.Plan {
	last := f.Moves[0]
	plan := pagewire.Plan{Pigeon: f.Pigeon, At: pagewire.MillisOf(last.At), Cell: pagewire.CellOf(m, last.Cell), Legs: []pagewire.Leg{}}
	for _, move := range f.Moves[1:] {
		if gap := pagewire.MillisOf(move.At - last.At); len(plan.Legs) == 0 || plan.Legs[len(plan.Legs)-1].Gap != gap {
			plan.Legs = append(plan.Legs, pagewire.Leg{Gap: gap})
		}
		plan.Legs[len(plan.Legs)-1].Path += string(rune('0' + directionTo(last.Cell, move.Cell)))
		last = move
	}
	return plan
}

func directionTo(from, to maps.Point) maps.Direction {
	for _, d := range maps.Directions() {
		if from.Next(d) == to {
			return d
		}
	}
	return maps.None
}

func flashesOf(s *session.Scene) []pagewire.Flash {
	return each(s.Catches, func(a session.Catch) pagewire.Flash {
		return pagewire.Flash{Pigeon: a.Pigeon, Cell: pagewire.CellOf(s.Map, a.At), By: pagewire.Seat(a.By), At: pagewire.MillisOf(a.Time)}
	})
}
