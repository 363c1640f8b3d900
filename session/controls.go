package session

import "maze/session/internal/rules"

// controls are the orders that a seat can give.
type controls struct {
	give func(rules.Order) error
}

// Start begins a round. Like the other orders below it returns an *OrderError
// if it cannot be given. If it can, a later View shows its effect, or has a Notice
// of why the host refused it.
func (c controls) Start() error { return c.give(rules.Order{Verb: rules.Start}) }

// Pause stops every runner, the pigeons and the timer.
func (c controls) Pause() error { return c.give(rules.Order{Verb: rules.Pause}) }

// Resume ends a pause.
func (c controls) Resume() error { return c.give(rules.Order{Verb: rules.Resume}) }

// EndRound goes to the podium, once the last touches have been judged.
func (c controls) EndRound() error { return c.give(rules.Order{Verb: rules.End}) }

// Rename names a seat. Anyone may rename their own, until the referee has.
func (c controls) Rename(seat Seat, name string) error {
	return c.give(rules.Order{Verb: rules.Rename, Seat: seat, Name: name})
}

// Remove puts a seat out of the game for good, and bars its machine unless the
// referee shares that.
func (c controls) Remove(seat Seat) error {
	return c.give(rules.Order{Verb: rules.Remove, Seat: seat})
}

// Configure replaces the settings.
func (c controls) Configure(settings Settings) error {
	if err := (Setup{Settings: settings}).check(); err != nil {
		return err
	}
	return c.give(rules.Order{Verb: rules.Configure, Settings: &settings})
}
