package keeper

import (
	"slices"
	"time"

	"maze/internal/gradebook"
	"maze/session/marks"
	"maze/session/view"
)

// reseating is how long after the teacher's Assign no seat is retired. Halfway through a
// swap, one pupil has both seats.
const reseating = 2 * time.Second

func (k *Keeper) room(v view.View) room {
	return room{k.journal.lesson.Class, k.journal.lesson.Register, v.Seats, v.Time, k.waiting, k.devices}
}

// Answer replies to a player's request. One that it cannot answer yet is asked again.
func (k *Keeper) Answer(request view.Request) {
	k.mu.Lock()
	defer k.mu.Unlock()
	v := k.game.View()
	seat := k.room(v).seat(request.Seat)
	if !k.journal.loaded || isOut(seat) || seat.Role != view.Playing {
		return
	}
	if request.Device != "" {
		k.devices[request.Seat] = request.Device
	}
	if request.Verb == view.Pick {
		pick := marks.Sitting{Seat: request.Seat, Pupil: marks.Pupil(request.Pupil)}
		k.forget(pick.Seat)
		if !k.decide(v, pick) {
			k.waiting = append(k.waiting, pick)
			k.reply(pick, view.Clash)
		}
		k.retireSurplus(v)
	} else {
		k.reply(marks.Sitting{Seat: request.Seat}, view.ClassListed)
	}
	k.report()
}

// decide acts on a pick, unless it clashes.
func (k *Keeper) decide(v view.View, pick marks.Sitting) (decided bool) {
	kind, sittings := k.room(v).judge(pick)
	if kind == view.Clash {
		return false
	}
	if kind == view.Granted {
		k.grant(sittings...)
		return true
	}
	k.forget(pick.Seat)
	k.reply(pick, kind)
	if kind == view.KeptOut && k.journal.lesson.Register.PupilAt(pick.Seat) == marks.Nobody {
		_ = k.game.Give(view.Order{Verb: view.Remove, Seat: pick.Seat}) // with no link, the reply is lost too
	}
	return true
}

// grant tells the gradebook first, then the game, and last the seats.
func (k *Keeper) grant(sittings ...marks.Sitting) {
	for _, s := range sittings {
		k.forget(s.Seat)
		k.journal.seat(s)
	}
	k.journal.sync(k.now)
	k.publish()
	for _, s := range sittings {
		if s.Pupil != marks.Nobody {
			k.reply(s, view.Granted)
		}
	}
}

func (k *Keeper) reply(pick marks.Sitting, kind view.ReplyKind) {
	class, reply := k.journal.lesson.Class, view.Reply{Kind: kind}
	if kind == view.ClassListed {
		for _, p := range class.Listed() {
			reply.Class = append(reply.Class, view.ListedPupil{ID: view.PupilID(p.ID), Name: p.Name})
		}
	} else {
		reply.Name = class.Pupil(pick.Pupil).Name
	}
	_ = k.game.Give(view.Order{Verb: view.Answer, Seat: pick.Seat, Reply: &reply}) // the seat asks again
}

// forget ends a seat's wait.
func (k *Keeper) forget(seat view.Seat) {
	k.waiting = slices.DeleteFunc(k.waiting, func(pick marks.Sitting) bool { return pick.Seat == seat })
}

// reviewClashes ends those whose asker or holder has gone.
func (k *Keeper) reviewClashes(v view.View) {
	for _, pick := range slices.Clone(k.waiting) {
		switch r := k.room(v); {
		case !r.isLive(r.seat(pick.Seat)):
			k.forget(pick.Seat)
		case isHere(r.seat(pick.Seat)) && slices.Contains(k.waiting, pick):
			k.decide(v, pick)
		}
	}
}

// retireSurplus is repeated with each step, so it also catches a seat that comes back, and
// an order that was lost.
func (k *Keeper) retireSurplus(v view.View) {
	if k.now.Before(k.settleAt) {
		return
	}
	for _, seat := range k.room(v).surplus() {
		_ = k.game.Give(view.Order{Verb: view.Retire, Seat: seat})
	}
}

// Assign gives a seat, with its points, to a pupil of the class or to marks.Nobody.
func (k *Keeper) Assign(seat view.Seat, pupil marks.Pupil) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.journal.lesson.Class.Pupil(pupil).ID != pupil {
		return gradebook.ErrNotFound
	}
	sitting := marks.Sitting{Seat: seat, Pupil: pupil}
	if !slices.Contains(k.waiting, sitting) {
		k.settleAt = k.now.Add(reseating)
	}
	k.grant(sitting)
	k.step()
	return nil
}

// Settle ends a seat's clash, for it or against it. Without one it does nothing.
func (k *Keeper) Settle(seat view.Seat, allow bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	i := slices.IndexFunc(k.waiting, func(pick marks.Sitting) bool { return pick.Seat == seat })
	if i < 0 {
		return
	}
	if pick := k.waiting[i]; allow {
		k.grant(pick)
	} else {
		k.forget(seat)
		k.reply(pick, view.Dismissed)
	}
	k.step()
}

// Displace ends a seat's clash for it, because the first device is someone else. That one
// plays on with its points and answers, which are nobody's until it says who it is.
func (k *Keeper) Displace(seat view.Seat) {
	k.mu.Lock()
	defer k.mu.Unlock()
	i := slices.IndexFunc(k.waiting, func(pick marks.Sitting) bool { return pick.Seat == seat })
	if i < 0 {
		return
	}
	for _, impostor := range k.room(k.game.View()).impostors(k.waiting[i]) {
		k.journal.seat(marks.Sitting{Seat: impostor})
	}
	k.grant(k.waiting[i])
	k.step()
}
