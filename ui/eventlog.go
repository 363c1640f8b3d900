package ui

import (
	"fmt"
	"slices"
	"strings"

	"maze/session"
	"maze/ui/internal/label"
	"maze/ui/internal/web"
	"maze/ui/internal/words"
)

// podiumPlaces is how many players the line on a finished round names.
const podiumPlaces = 3

// events returns what has happened between two views, one sentence to a line.
// The zero View stands before the game.
func events(before, now session.View) []string {
	var lines []string
	if before.Map == nil {
		lines = append(lines, fmt.Sprintf("Serving %q at %v. Ctrl-C leaves it.", now.Title, now.Address))
	} else if now.Host != before.Host && now.Host != "" {
		lines = append(lines, fmt.Sprintf("%s is the host, at %v.", now.Host, now.Address))
	}
	if page := web.Address(now); page != "" && page != web.Address(before) {
		lines = append(lines, "Browsers join at "+page)
	}
	if now.Unreachable && !before.Unreachable {
		lines = append(lines, "Newcomers cannot reach the host. A firewall on its machine may block UDP.")
	}
	lines = append(lines, playerEvents(before, now)...)
	if warning := words.TooSmall(&now); warning != "" && words.TooSmall(&before) == "" {
		lines = append(lines, warning)
	}
	if now.Referee != before.Referee && now.Referee != "" {
		lines = append(lines, now.Referee+" is the referee.")
	}
	for _, result := range now.Results {
		if !slices.ContainsFunc(before.Results, func(r session.Result) bool { return r.ID == result.ID }) {
			lines = append(lines, resultEvent(result))
		}
	}
	if now.Lesson.Final && !before.Lesson.Final {
		var all []session.Standing
		for _, total := range now.Lesson.Totals {
			all = append(all, total.Standing)
		}
		lines = append(lines, fmt.Sprintf("The lesson is over: %s.", leaders(all)))
	}
	if before.Map == nil || now.Phase != before.Phase || now.Round != before.Round {
		lines = append(lines, phaseEvents(now)...)
	}
	return lines
}

func playerEvents(before, now session.View) []string {
	gone := make(map[session.Seat]string, len(before.Players))
	for _, p := range before.Players {
		gone[p.Seat] = p.Name
	}
	var lines []string
	for _, p := range now.Players {
		if name, known := gone[p.Seat]; !known {
			lines = append(lines, p.Name+" joined.")
		} else if name != p.Name {
			lines = append(lines, name+" is now "+p.Name+".")
		}
		delete(gone, p.Seat)
	}
	for _, p := range before.Players {
		if _, left := gone[p.Seat]; left {
			lines = append(lines, p.Name+" left.")
		}
	}
	return lines
}

func phaseEvents(now session.View) []string {
	switch now.Phase {
	case session.Waiting:
		return []string{"Waiting for the referee to press p."}
	case session.Play:
		return []string{fmt.Sprintf("Round %d is under way, on %s.", now.Round, now.MapName)}
	case session.Paused:
		return []string{fmt.Sprintf("Round %d is paused.", now.Round)}
	default:
		return nil
	}
}

func resultEvent(result session.Result) string {
	if len(result.Standings) == 0 {
		return fmt.Sprintf("Round %d is over.", result.Round)
	}
	return fmt.Sprintf("Round %d is over: %s.", result.Round, leaders(result.Standings))
}

// leaders names the first few, and all who tie with them for a score.
func leaders(all []session.Standing) string {
	var places []string
	for i, s := range all {
		if i >= podiumPlaces && (s.Rank > podiumPlaces || s.Score == 0) {
			break
		}
		name := words.Name(s)
		if s.Team != 0 {
			name += " (" + label.Team(s.Team) + ")"
		}
		places = append(places, fmt.Sprintf("%s %d", name, s.Score))
	}
	return strings.Join(places, ", ")
}
