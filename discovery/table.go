package discovery

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	overdueAfter = announceEvery * 3 / 2 // an announcement was missed
	forgetAfter  = 3 * announceEvery

	maxHosts      = 512
	maxPerAddress = 64
)

// A table holds the hosts that have been heard lately. It is given the time,
// and touches no socket.
type table struct {
	entries map[string]entry   // by instance
	share   map[netip.Addr]int // how many entries each address has
}

type entry struct {
	game  Game
	via   link
	heard time.Time
	gone  bool // it said goodbye; kept so that a late reply cannot revive it
}

func newTable() *table {
	return &table{entries: make(map[string]entry), share: make(map[netip.Addr]int)}
}

// hear records s, and reports whether that changes the list.
func (t *table) hear(s hostRecord, via link, now time.Time) bool {
	old, known := t.entries[s.instance]
	addr := s.game.Address.Addr()
	switch {
	case !known:
		if s.goodbye || !t.makeRoom(addr) {
			return false
		}
	case old.gone:
		return false
	case addr != old.game.Address.Addr():
		// A host with several addresses stays at one until a better is heard
		// or that one falls silent.
		better := via.compare(old.via) < 0 || now.Sub(old.heard) >= overdueAfter
		if s.goodbye || !better || t.share[addr] >= maxPerAddress {
			return false
		}
	}
	t.remove(s.instance)
	t.entries[s.instance] = entry{s.game, via, now, s.goodbye}
	t.share[addr]++
	return s.goodbye || s.game != old.game
}

// makeRoom reports whether addr may have one more entry. In a full table the
// address with most gives one up, so that a flood cannot keep a real game out.
func (t *table) makeRoom(addr netip.Addr) bool {
	if len(t.entries) < maxHosts && t.share[addr] < maxPerAddress {
		return true
	}
	victim, most := "", t.share[addr]+1
	if most > maxPerAddress {
		return false
	}
	for instance, e := range t.entries {
		if n := t.share[e.game.Address.Addr()]; n > most {
			victim, most = instance, n
		}
	}
	t.remove(victim)
	return victim != ""
}

func (t *table) remove(instance string) {
	e, ok := t.entries[instance]
	if !ok {
		return
	}
	delete(t.entries, instance)
	addr := e.game.Address.Addr()
	t.share[addr]--
	if t.share[addr] == 0 {
		delete(t.share, addr)
	}
}

// expire forgets the hosts that are silent or no longer within ls, and reports
// whether that changes the list.
func (t *table) expire(ls links, now time.Time) (changed bool) {
	for instance, e := range t.entries {
		if _, near := ls.to(e.game.Address.Addr()); !near || now.Sub(e.heard) >= forgetAfter {
			t.remove(instance)
			changed = changed || !e.gone
		}
	}
	return changed
}

// status returns the instances that were heard lately, and those that were not.
func (t *table) status(now time.Time) (fresh, overdue []string) {
	for instance, e := range t.entries {
		switch {
		case e.gone:
		case now.Sub(e.heard) >= overdueAfter:
			overdue = append(overdue, instance)
		default:
			fresh = append(fresh, instance)
		}
	}
	return fresh, overdue
}

// hosts returns every host, by game, with the likeliest to last first.
func (t *table) hosts() []Game {
	var hosts []Game
	for _, e := range t.entries {
		if !e.gone {
			hosts = append(hosts, e.game)
		}
	}
	slices.SortFunc(hosts, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.Term, a.Term), cmp.Compare(b.Players, a.Players), a.Address.Compare(b.Address))
	})
	return hosts
}

// games returns one host for each game, by title.
func (t *table) games() []Game {
	games := slices.CompactFunc(t.hosts(), func(a, b Game) bool { return a.ID == b.ID })
	slices.SortStableFunc(games, func(a, b Game) int {
		return strings.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title))
	})
	return games
}
