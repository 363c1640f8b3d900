package feed

import (
	"strings"
	"testing"

	"maze/maps"
	"maze/session/view"
)

func TestEachModeAddsItsOwnFields(t *testing.T) {
	const ann = `"players":[{"name":"ann","x":3,"y":1,"score":2,"stale":false,"total":5,"bot":true`
	for mode, want := range map[view.Mode]string{
		view.Classic:  ann + `}],"pigeons":[],"mode":"classic","map"`,
		view.Together: ann + `}],"pigeons":[],"mode":"together","goal":{"target":9,"caught":2},"map"`,
		view.Flee:     ann + `,"fleeing":false,"safe":false}],"pigeons":[],"mode":"flee","map"`,
		view.Carry: ann + `,"carrying":true,"safe":false}],"pigeons":[],"mode":"carry",` +
			`"lofts":[{"x":1,"y":1,"owner":"ann"},{"x":2,"y":1,"owner":"Bees"}],"map"`,
	} {
		v := newGame(t).view
		v.Mode, v.Goal = mode, view.Goal{Target: 9, Caught: 2}
		v.Players[0].Total, v.Players[0].Bot, v.Players[0].Carrying = 5, true, true
		v.Lofts = []view.Loft{{At: maps.Point{X: 1, Y: 1}, Seat: 1}, {At: maps.Point{X: 2, Y: 1}, Team: 2}}
		var got strings.Builder

		if err := NewEncoder(&got).Encode(v); err != nil || !strings.Contains(got.String(), want) {
			t.Errorf("%v: got %s, %v", mode, &got, err)
		}
	}
}
