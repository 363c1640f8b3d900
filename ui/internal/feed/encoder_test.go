package feed

import (
	"strings"
	"testing"

	"maze/maps"
	"maze/session"
)

func TestEachModeAddsItsOwnFields(t *testing.T) {
	const ann = `"players":[{"name":"ann","x":3,"y":1,"score":2,"stale":false,"total":5,"bot":true`
	for mode, want := range map[session.Mode]string{
		session.Classic:  ann + `}],"pigeons":[],"mode":"classic","map"`,
		session.Together: ann + `}],"pigeons":[],"mode":"together","goal":{"target":9,"caught":2},"map"`,
		session.Flee:     ann + `,"fleeing":false,"safe":false}],"pigeons":[],"mode":"flee","map"`,
		session.Carry: ann + `,"carrying":true,"safe":false}],"pigeons":[],"mode":"carry",` +
			`"lofts":[{"x":1,"y":1,"owner":"ann"},{"x":2,"y":1,"owner":"Bees"}],"map"`,
	} {
		view := newGame(t).view
		view.Mode, view.Goal = mode, session.Goal{Target: 9, Caught: 2}
		view.Players[0].Total, view.Players[0].Bot, view.Players[0].Carrying = 5, true, true
		view.Lofts = []session.Loft{{At: maps.Point{X: 1, Y: 1}, Seat: 1}, {At: maps.Point{X: 2, Y: 1}, Team: 2}}
		var got strings.Builder

		if err := NewEncoder(&got).Encode(view); err != nil || !strings.Contains(got.String(), want) {
			t.Errorf("%v: got %s, %v", mode, &got, err)
		}
	}
}
