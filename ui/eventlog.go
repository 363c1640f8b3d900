package ui

import (
	"fmt"
	"slices"
	"strings"

	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/web"
	"maze/ui/words"
)

// podiumPlaces is how many players the line on a finished round names.
const podiumPlaces = 3

// events returns what has happened between two views, one sentence to a line.
// The zero View stands before the game.
func events(l words.Language, before, now view.View) []string {
	var lines []string
	if before.Map == nil {
		lines = append(lines, l.T("Serving %q at %v. Ctrl-C leaves it.", now.Title, now.Address))
	} else if now.Host != before.Host && now.Host != "" {
		lines = append(lines, l.T("%s is the host, at %v.", now.Host, now.Address))
	}
	if page := web.Address(now); page != "" && page != web.Address(before) {
		lines = append(lines, l.T("Browsers join at %s", page))
	}
	if now.Unreachable && !before.Unreachable {
		lines = append(lines, l.T("Newcomers cannot reach the host. A firewall on its machine may block UDP."))
	}
	lines = append(lines, playerEvents(l, before, now)...)
	if warning := phrase.TooSmall(l, &now); warning != "" && phrase.TooSmall(l, &before) == "" {
		lines = append(lines, warning)
	}
	if now.Referee != before.Referee && now.Referee != "" {
		lines = append(lines, l.T("%s is the referee.", now.Referee))
	}
	for _, result := range now.Results {
		if !slices.ContainsFunc(before.Results, func(r view.Result) bool { return r.ID == result.ID }) {
			lines = append(lines, resultEvent(l, result))
		}
	}
	if now.Lesson.Final && !before.Lesson.Final {
		var all []view.Standing
		for _, total := range now.Lesson.Totals {
			all = append(all, total.Standing)
		}
		lines = append(lines, l.T("The lesson is over: %s.", leaders(l, all)))
	}
	if before.Map == nil || now.Phase != before.Phase || now.Round != before.Round {
		lines = append(lines, phaseEvents(l, now)...)
	}
	return lines
}

func playerEvents(l words.Language, before, now view.View) []string {
	gone := make(map[view.Seat]string, len(before.Players))
	for _, p := range before.Players {
		gone[p.Seat] = p.Name
	}
	var lines []string
	for _, p := range now.Players {
		if name, known := gone[p.Seat]; !known {
			lines = append(lines, l.T("%s joined.", p.Name))
		} else if name != p.Name {
			lines = append(lines, l.T("%s is now %s.", name, p.Name))
		}
		delete(gone, p.Seat)
	}
	for _, p := range before.Players {
		if _, left := gone[p.Seat]; left {
			lines = append(lines, l.T("%s left.", p.Name))
		}
	}
	return lines
}

func phaseEvents(l words.Language, now view.View) []string {
	switch now.Phase {
	case view.Waiting:
		return []string{l.T("Waiting for the referee to press p.")}
	case view.Play:
		return []string{l.T("Round %d is under way, on %s.", now.Round, now.MapName)}
	case view.Paused:
		return []string{l.T("Round %d is paused.", now.Round)}
	default:
		return nil
	}
}

func resultEvent(l words.Language, result view.Result) string {
	if len(result.Standings) == 0 {
		return l.T("Round %d is over.", result.Round)
	}
	return l.T("Round %d is over: %s.", result.Round, leaders(l, result.Standings))
}

// leaders names the first few, and all who tie with them for a score.
func leaders(l words.Language, all []view.Standing) string {
	var places []string
	for i, s := range all {
		if i >= podiumPlaces && (s.Rank > podiumPlaces || s.Score == 0) {
			break
		}
		name := phrase.Name(l, s)
		if s.Team != 0 {
			name += " (" + phrase.Team(l, s.Team) + ")"
		}
		places = append(places, fmt.Sprintf("%s %d", name, s.Score))
	}
	return strings.Join(places, ", ")
}
