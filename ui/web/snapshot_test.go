package web

import (
	"bytes"
	"testing"
	"time"

	"maze/session"
	"maze/session/view"
)

func TestChangeOfAPlayerSendsThoseFieldsAlone(t *testing.T) {
	ann := view.Player{Seat: 1, Name: "Ann", Score: 2, Rank: 1, Total: 9}
	bob := view.Player{Seat: 2, Name: "Bob", Score: 0, Rank: 2, Total: 5, Carrying: true}
	for want, change := range map[string]func(*view.Player){
		`,"players":{"score":[2,1],"total":[9,6]}`: func(p *view.Player) { p.Score, p.Total = 1, 6 },
		`,"players":{"name":["Ann","Rob"]}`:        func(p *view.Player) { p.Name = "Rob" },
		`,"marks":{"away":[1],"carrying":[]}`:      func(p *view.Player) { p.Stale, p.Carrying = true, false },
	} {
		v, changed := view.View{Map: mustRead(t, corridor), Settings: view.DefaultSettings()}, bob
		change(&changed)
		var s snapshot
		s.update(&session.Scene{View: v, Runners: []session.Runner{{Player: ann}, {Player: bob}}}, time.Time{})

		s.update(&session.Scene{View: v, Runners: []session.Runner{{Player: ann}, {Player: changed}}}, time.Time{})

		if got := string(bytes.Join(s.since(1), nil)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
