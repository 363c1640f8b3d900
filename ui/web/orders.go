package web

import (
	"errors"

	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// controls are the orders, which a Session and a Guest both give.
type controls interface {
	Start() error
	Pause() error
	Resume() error
	EndRound() error
	Configure(settings view.Settings) error
	Rename(seat view.Seat, name string) error
	Remove(seat view.Seat) error
	Restore(seat view.Seat) error
	AllowName(seat view.Seat) error
	Help(seat view.Seat, on bool) error
	MoveToTeam(seat view.Seat, team view.Team) error
	ShuffleTeams() error
	EvenTeams() error
	ChooseHost(seat view.Seat) error
	AskForControls() error
	Grant(seat view.Seat, allow bool) error
	GiveControls(seat view.Seat) error
	SetCode(code string) error
	TakeControls(code string) error
	Offer(title string, maze *maps.Map) error
	Decline(seat view.Seat) error
}

// give gives an order, from the seat that the page acts as.
func (p *page) give(o pagewire.Order) error {
	if !p.orders.Allow() {
		return refusal{Code: pagewire.TooMany}
	}
	var seat controls = p.guest
	if p.sharesSeat(p.gateway.scenes.recent()) {
		seat = p.gateway.session
	}
	target := view.Seat(o.Seat)
	order, known := map[pagewire.Verb]func() error{
		pagewire.Start:          seat.Start,
		pagewire.Pause:          seat.Pause,
		pagewire.Resume:         seat.Resume,
		pagewire.End:            seat.EndRound,
		pagewire.Configure:      func() error { return p.configure(seat, o) },
		pagewire.Rename:         func() error { return seat.Rename(target, o.Name) },
		pagewire.Remove:         func() error { return seat.Remove(target) },
		pagewire.Restore:        func() error { return seat.Restore(target) },
		pagewire.AllowName:      func() error { return seat.AllowName(target) },
		pagewire.Help:           func() error { return seat.Help(target, o.On) },
		pagewire.MoveToTeam:     func() error { return seat.MoveToTeam(target, view.Team(o.Team)) },
		pagewire.ShuffleTeams:   seat.ShuffleTeams,
		pagewire.EvenTeams:      seat.EvenTeams,
		pagewire.ChooseHost:     func() error { return seat.ChooseHost(target) },
		pagewire.AskForControls: seat.AskForControls,
		pagewire.Grant:          func() error { return seat.Grant(target, true) },
		pagewire.Refuse:         func() error { return seat.Grant(target, false) },
		pagewire.GiveControls:   func() error { return seat.GiveControls(target) },
		pagewire.SetCode:        func() error { return p.useCode(seat.SetCode, o.Code) },
		pagewire.TakeControls:   func() error { return p.useCode(seat.TakeControls, o.Code) },
		pagewire.OfferMaze:      func() error { return p.offerMaze(seat, o) },
		pagewire.Decline:        func() error { return seat.Decline(target) },
	}[o.Verb]
	if !known {
		return errors.ErrUnsupported
	}
	return order()
}

// sharesSeat reports that the page's orders are those of the gateway's own seat.
func (p *page) sharesSeat(scene *session.Scene) bool {
	return p.guest == nil || p.trusted && scene.Refereeing
}

func (p *page) configure(seat controls, o pagewire.Order) (err error) {
	if o.Settings == nil {
		return refusal{Code: pagewire.BadSetting}
	}
	settings := settingsFrom(*o.Settings, p.gateway.scenes.within(0).Settings)
	if o.Map != nil {
		if settings.Custom, err = p.gateway.unpack(o.Map); err != nil {
			return err
		}
	}
	if len(o.Class) > 0 {
		settings.Class = view.NewClassList(o.Class)
	}
	if len(o.Playlist) > 0 {
		if settings.Playlist, err = p.gateway.playlistOf(o.Playlist); err != nil {
			return err
		}
	}
	return seat.Configure(settings)
}

func (g *Gateway) playlistOf(mazes []pagewire.Maze) (*view.Playlist, error) {
	playlist := &view.Playlist{}
	for _, maze := range mazes {
		m, err := g.unpack(&maze.Map)
		if err != nil {
			return nil, err
		}
		playlist.Mazes = append(playlist.Mazes, view.Maze{Name: maze.Name, Map: m})
	}
	return playlist, nil
}

// useCode gives an order whose code is slow to hash, on purpose.
func (p *page) useCode(order func(code string) error, code string) error {
	if !p.socket.raw.visitor.codes.Allow() {
		return refusal{Code: pagewire.TooMany}
	}
	p.gateway.slowJob.Lock()
	defer p.gateway.slowJob.Unlock()
	return order(code)
}

func (p *page) offerMaze(seat controls, o pagewire.Order) error {
	maze, err := p.gateway.unpack(o.Map)
	if err != nil {
		return err
	}
	return seat.Offer(o.Name, maze)
}
