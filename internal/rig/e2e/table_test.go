//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// A table is some people in a round on the corridor, person i on machine i+1.
// One more machine is free, for a newcomer.
type table struct {
	*lan.LAN
	t      *testing.T
	people []*person
}

// inARound seats people in the order of their names, and starts a round.
func inARound(t *testing.T, names []string, flags ...string) *table {
	t.Helper()
	tb := &table{LAN: lantest.New(t, len(names)+1), t: t}
	tb.seat(names, flags...)
	return tb
}

func (tb *table) seat(names []string, flags ...string) {
	tb.t.Helper()
	for i, name := range names {
		if i == 0 {
			tb.people = append(tb.people, sit(tb.t, tb.Host(1), name, append([]string{"host", "--map", corridor(tb.t), "--round", "30m"}, flags...)...))
			tb.people[0].sees("Waiting room")
			continue
		}
		tb.people = append(tb.people, arrive(tb.t, tb.Host(i+1), name, tb.t.TempDir()))
	}
	tb.people[0].types("p")
	for _, p := range tb.people {
		p.sees(playing)
	}
}

// arrive runs maze, waits for a game in the list, and joins it.
func arrive(t *testing.T, host *lan.Host, name, home string) *person {
	t.Helper()
	p := sitAt(t, host.Command(binary, "--name", name), name, home)
	p.sees("› .*'s game")
	p.types(terminal.Enter)
	p.sees("@")
	return p
}

func (tb *table) freeMachine() *lan.Host { return tb.Host(len(tb.Hosts())) }

type listing struct{ Address, Host string }

// listedOnce waits for the list to show one game, at its host's address.
// Which of the candidates hosts is left open, since a busy machine can make any
// of them late.
func (tb *table) listedOnce(candidates ...*person) {
	tb.t.Helper()
	lantest.Eventually(tb.t, func() error {
		out, err := tb.freeMachine().Run(binary, "list", "--json")
		var games []listing
		lantest.Must(tb.t, err, json.Unmarshal([]byte(out), &games))
		for _, p := range candidates {
			if len(games) == 1 && games[0] == (listing{tb.addressOf(p), p.name}) {
				return nil
			}
		}
		return fmt.Errorf("want one game, at its host, but the list is %s", out)
	})
}

func (tb *table) addressOf(p *person) string {
	for i, seated := range tb.people {
		if seated.name == p.name {
			return tb.Host(i+1).Addr().String() + ":6293"
		}
	}
	return ""
}

// goesOnWith checks that the game is listed once, at one of these people, and
// that a newcomer joins them all there.
func (tb *table) goesOnWith(people ...*person) {
	tb.t.Helper()
	tb.listedOnce(people...)
	newcomer := arrive(tb.t, tb.freeMachine(), "zoe", tb.t.TempDir())
	for _, p := range people {
		p.sees("[[:alpha:]] zoe")
		newcomer.sees("[[:alpha:]] " + p.name)
	}
}
