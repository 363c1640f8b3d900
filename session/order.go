package session

import (
	"crypto/ed25519"
	"errors"

	"maze/peer"
	"maze/session/internal/rules"
	"maze/session/view"
)

// Give gives an order from this seat. It returns a *view.OrderError or a *view.SettingError
// if that cannot be done. If it can, a later View shows its effect, or has News of why the
// host refused it. An order with a Code takes some tens of milliseconds.
func (s *Session) Give(o view.Order) error {
	return s.give(view.Seat(s.keys.turn.Seat()), o, func(status peer.Status, out peer.Outbox, command []byte) error {
		_, err := out.Command(status.Now, command)
		return err
	})
}

// Give gives an order from the guest's seat, as Session.Give does.
func (g *Guest) Give(o view.Order) error {
	return g.session.give(g.Seat(), o, func(status peer.Status, _ peer.Outbox, command []byte) error {
		return g.guest.Command(status.Now, command)
	})
}

func (s *Session) give(from view.Seat, o view.Order, send func(peer.Status, peer.Outbox, []byte) error) (err error) {
	switch {
	case o.Settings != nil:
		err = Setup{Settings: *o.Settings}.check()
	case o.Verb == view.SetCode || o.Verb == view.TakeControls:
		o.Proof, err = s.prove(from, o)
	}
	if err != nil {
		return err
	}
	ended := s.peer.Do(func(status peer.Status, out peer.Outbox) {
		var command []byte
		if command, err = s.game.EncodeOrder(status, from, o); err == nil {
			err = send(status, out, command)
		}
	})
	return errors.Join(ended, err)
}

// prove returns what travels in place of an order's code. It is slow, so it runs off the game's loop.
func (s *Session) prove(from view.Seat, o view.Order) ([]byte, error) {
	var salt, claim []byte
	if err := s.peer.Look(func(peer.Status) { salt, claim = s.game.Read().BotSeed(), rules.Claim(s.game.Read(), from) }); err != nil {
		return nil, err
	}
	key, err := rules.CodeKey(o.Code, salt)
	switch {
	case err == nil && o.Verb == view.SetCode:
		return key[ed25519.SeedSize:], nil
	case err == nil:
		return ed25519.Sign(key, claim), nil
	case o.Verb == view.SetCode:
		return nil, err
	}
	return nil, nil // a guess that is too short is merely wrong
}
