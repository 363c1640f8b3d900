package session

import (
	"crypto/ed25519"

	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/view"
)

// controls are the orders that a seat can give.
type controls struct {
	give func(rules.Order) error
	// challenge returns the game's salt for a code, and what this seat must sign with it.
	challenge func() (salt, claim []byte)
}

// Start begins a round. Like the other orders below it returns an *OrderError
// if it cannot be given. If it can, a later View shows its effect, or has a Notice
// of why the host refused it.
func (c *controls) Start() error { return c.give(rules.Order{Verb: rules.Start}) }

// Pause stops every runner, the pigeons and the timer.
func (c *controls) Pause() error { return c.give(rules.Order{Verb: rules.Pause}) }

// Resume ends a pause.
func (c *controls) Resume() error { return c.give(rules.Order{Verb: rules.Resume}) }

// EndRound goes to the podium, once the last touches have been judged.
func (c *controls) EndRound() error { return c.give(rules.Order{Verb: rules.End}) }

// Configure replaces the settings.
func (c *controls) Configure(settings view.Settings) error {
	if err := (Setup{Settings: settings}).check(); err != nil {
		return err
	}
	return c.give(rules.Order{Verb: rules.Configure, Settings: &settings})
}

// Rename names a seat. Anyone may rename their own, until the referee has.
func (c *controls) Rename(seat view.Seat, name string) error {
	return c.give(rules.Order{Verb: rules.Rename, Seat: seat, Name: name})
}

// AllowName shows a seat under the suspect name that it asked for.
func (c *controls) AllowName(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.AllowName, Seat: seat})
}

// Remove puts a seat out of the game. Its account on its machine gets no new seat,
// unless the referee shares that.
func (c *controls) Remove(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.Remove, Seat: seat})
}

// Restore lets a seat that was removed join again, with its points.
func (c *controls) Restore(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.Restore, Seat: seat})
}

// Help gives a player a hand, or stops. Only the Desk shows it.
func (c *controls) Help(seat view.Seat, on bool) error {
	return c.give(rules.Order{Verb: rules.Help, Seat: seat, On: on})
}

// MoveToTeam moves a player, with their points. The teams are then no longer kept
// equal in size, until their number is changed.
func (c *controls) MoveToTeam(seat view.Seat, team view.Team) error {
	return c.give(rules.Order{Verb: rules.MoveToTeam, Seat: seat, Team: team})
}

// ShuffleTeams deals the players into teams at random.
func (c *controls) ShuffleTeams() error { return c.give(rules.Order{Verb: rules.ShuffleTeams}) }

// EvenTeams deals the players into teams of about equal points so far.
func (c *controls) EvenTeams() error { return c.give(rules.Order{Verb: rules.EvenTeams}) }

// AskForControls puts this seat among the Desk's Requests.
func (c *controls) AskForControls() error { return c.give(rules.Order{Verb: rules.AskForControls}) }

// Grant shares the controls with a person, or refuses or ends that.
func (c *controls) Grant(seat view.Seat, allow bool) error {
	return c.give(rules.Order{Verb: rules.Grant, Seat: seat, On: allow})
}

// GiveControls makes another person the referee, in place of this seat.
func (c *controls) GiveControls(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.GiveControls, Seat: seat})
}

// SetCode sets the code with which TakeControls works. The code itself is never
// sent or stored. Like TakeControls, it takes some tens of milliseconds.
func (c *controls) SetCode(code string) error {
	salt, _ := c.challenge()
	key, err := rules.CodeKey(code, salt)
	if err != nil {
		return err
	}
	return c.give(rules.Order{Verb: rules.SetCode, Code: key[ed25519.SeedSize:]})
}

// TakeControls makes this seat the referee, whoever is now, if the code is right.
func (c *controls) TakeControls(code string) error {
	salt, claim := c.challenge()
	var signature []byte
	if key, err := rules.CodeKey(code, salt); err == nil { // one that is too short is merely wrong
		signature = ed25519.Sign(key, claim)
	}
	return c.give(rules.Order{Verb: rules.TakeControls, Code: signature})
}

// Offer puts a maze before the referee, in place of any that this seat has offered.
func (c *controls) Offer(title string, m *maps.Map) error {
	return c.give(rules.Order{Verb: rules.Offer, Name: title, Map: m})
}

// Decline takes a seat's offer off the Desk. To play one, Configure with its map first.
func (c *controls) Decline(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.Decline, Seat: seat})
}

// ChooseHost moves the hosting to a seat whose Connection says that it can host.
func (c *controls) ChooseHost(seat view.Seat) error {
	return c.give(rules.Order{Verb: rules.ChooseHost, Seat: seat})
}
