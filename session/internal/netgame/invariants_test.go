package netgame

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"maze/peer"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// An account is one seat's score in one round.
type account struct {
	round view.RoundID
	seat  view.Seat
}

type ledger map[account]int

// ledger returns the scores that the lesson's totals add up, and those of solo rounds.
func (p *pupil) ledger() ledger {
	l := ledger{}
	for _, r := range p.state.Lesson().Summaries() {
		for score := range r.Scores() {
			l[account{r.ID, score.Seat}] = score.Points
		}
	}
	for _, r := range p.state.Tally().Rounds() {
		for _, e := range r.Entries() {
			if r.Solo {
				l[account{r.ID, e.Seat}] = e.Score()
			}
		}
	}
	return l
}

// covers returns an error unless l has every point of other.
func (l ledger) covers(other ledger) error {
	missing := 0
	for a, points := range other {
		missing += max(points-l[a], 0)
	}
	if missing > 0 {
		return fmt.Errorf("lacks %d points", missing)
	}
	return nil
}

// An auditor checks the first invariant without relying on the tally: it notes
// each award from the event that a host sends for it.
type auditor struct {
	awards map[account]map[tally.Pigeon][]*pupil // and the hosts that made each
	shown  map[*pupil]ledger
	pruned map[view.RoundID]bool // rounds that some peer has cut down to their scores
	excess error                 // that a host has shown
}

func newAuditor() *auditor {
	return &auditor{awards: map[account]map[tally.Pigeon][]*pupil{}, shown: map[*pupil]ledger{}, pruned: map[view.RoundID]bool{}}
}

// watch has the auditor note the awards that a pupil makes as host.
func (a *auditor) watch(p *pupil) peer.Game {
	type origin struct {
		round view.RoundID
		id    tally.Pigeon
	}
	seen := map[uint32]origin{}
	p.Observed = func(events []state.Event) {
		for _, event := range events {
			if e, ok := event.(state.PigeonCaught); ok && p.host != nil {
				a.note(p, account{seen[e.Pigeon].round, e.Seat}, seen[e.Pigeon].id)
			} else if e, ok := event.(state.Scored); ok && p.host != nil && p.state.Settings().Mode == view.Flee {
				a.noteFleeing(p, e.Tally)
			}
		}
		if p.host != nil && slices.ContainsFunc(events, isPoint) {
			a.excess = cmp.Or(a.excess, a.earned(p))
		}
		for _, pigeon := range p.state.Pigeons() {
			seen[pigeon.ID.Number()] = origin{p.state.Round().ID, pigeon.ID}
		}
		for _, hold := range p.state.Holds() {
			seen[hold.Pigeon.Number()] = origin{p.state.Round().ID, hold.Pigeon}
		}
	}
	return audited{p.Game}
}

// audited shows the auditor what a host has decided, but not yet sent, when it offers to step
// down and when it does. Those points travel in its handover.
type audited struct{ *Game }

func (g audited) Save(adopt bool) []byte {
	if g.host != nil && !adopt {
		g.Observed(g.host.engine.Pending())
	}
	return g.Game.Save(adopt)
}

func (g audited) Merge(saved []byte, adopt bool) error {
	if g.host != nil {
		g.Observed(g.host.engine.Events())
	}
	return g.Game.Merge(saved, adopt)
}

func (a *auditor) note(host *pupil, key account, pigeon tally.Pigeon) {
	if a.awards[key] == nil {
		a.awards[key] = map[tally.Pigeon][]*pupil{}
	}
	a.awards[key][pigeon] = append(a.awards[key][pigeon], host)
}

// noteFleeing notes points for staying free, which have no other event. Each is
// numbered by its 2 s of the round, so one with any other number is not believed.
func (a *auditor) noteFleeing(host *pupil, points *tally.Tally) {
	const longestTrial = 5 * time.Minute
	for _, r := range points.Rounds() {
		for _, e := range r.Entries() {
			for id := range tally.Pigeon(longestTrial / (2 * time.Second)) {
				if e.Has(id) {
					a.note(host, account{r.ID, e.Seat}, id)
				}
			}
		}
	}
}

// audit checks that no score falls, and none exceeds the pigeons that its seat caught.
func (a *auditor) audit(c *class) error {
	for _, p := range c.living() {
		now := p.ledger()
		if err := now.covers(a.shown[p]); err != nil {
			return fmt.Errorf("invariant 1: %s %w that it had shown", p.name, err)
		}
		if p.host == nil { // a host's latest awards are noted only as it sends them
			a.excess = cmp.Or(a.excess, a.earned(p))
		}
		a.shown[p] = now
		for _, r := range p.state.Ledger().Summaries() {
			a.pruned[r.ID] = true
		}
	}
	return a.excess
}

func isPoint(event state.Event) bool {
	_, ok := event.(state.Scored)
	return ok
}

func (a *auditor) earned(p *pupil) error {
	for key, points := range p.ledger() {
		if points > len(a.awards[key]) {
			return fmt.Errorf("invariant 1: %s shows a score of %d for %d pigeons", p.name, points, len(a.awards[key]))
		}
	}
	return nil
}

// owed returns the least that each score must be: what any survivor has shown,
// and all that survivors have awarded between them. That sum needs a round's points
// one by one, so it is not owed for a round that has left a tally.
func (a *auditor) owed(survivors []*pupil) ledger {
	owed := ledger{}
	for key, pigeons := range a.awards {
		if a.pruned[key.round] {
			continue
		}
		for _, hosts := range pigeons {
			if slices.ContainsFunc(hosts, func(h *pupil) bool { return slices.Contains(survivors, h) }) {
				owed[key]++
			}
		}
	}
	for _, p := range survivors {
		for key, points := range p.ledger() {
			owed[key] = max(owed[key], points)
		}
	}
	return owed
}

// newsTime lets what the host has just decided reach everyone on a whole network.
const newsTime = 100 * time.Millisecond

// converged checks the second invariant, and that the first held across the faults.
func (a *auditor) converged(c *class) error {
	hosts, living := c.hosts(), c.living()
	if len(hosts) != 1 {
		return fmt.Errorf("invariant 2: %d hosts", len(hosts))
	}
	host, owed := hosts[0], a.owed(living)
	reign, round, roster := host.status.Reign, host.state.Round(), seatsOf(host)
	for _, p := range living {
		if s := p.peer.Status(); s.Reign != reign || s.Host != host.status.Self {
			return fmt.Errorf("invariant 2: %s does not follow %s", p.name, host.name)
		}
	}
	c.run(newsTime)
	for _, p := range living {
		if err := p.ledger().covers(owed); err != nil {
			return fmt.Errorf("invariant 1: %s %w that survivors have shown", p.name, err)
		}
		if p.state.Round() != round && p.state.Round() != host.state.Round() {
			return fmt.Errorf("invariant 2: %s has round %+v, and the host %+v", p.name, p.state.Round(), host.state.Round())
		}
		if got := seatsOf(p); got != roster && got != seatsOf(host) {
			return fmt.Errorf("invariant 2: %s has the roster %s, and the host %s", p.name, got, roster)
		}
		if !host.state.Runner(p.seat()).Placed {
			return fmt.Errorf("invariant 2: %s is not on the board", p.name)
		}
	}
	return nil
}

func seatsOf(p *pupil) (roster string) {
	for _, m := range p.peer.Status().Members {
		if s := p.state.Seat(view.Seat(m.Seat)); s.ID == 0 {
			roster += "nameless "
		} else {
			roster += fmt.Sprintf("%s/%d/%d ", s.Name, m.Presence, s.Place)
		}
	}
	return roster
}

// predicted stops every runner, and checks that each peer then has its own just
// where the host has it.
func predicted(c *class) error {
	for _, p := range c.living() {
		p.rest()
	}
	c.run(3 * newsTime)
	host := c.hosts()[0]
	for _, p := range c.living() {
		want := host.state.Runner(p.seat()).At
		if at, _ := p.player.Prediction.At(); at != want && p.state.Round().Stage == host.state.Round().Stage {
			return fmt.Errorf("prediction: %s is at %v, and for the host at %v", p.name, at, want)
		}
	}
	return nil
}

// soon is the time that the fourth invariant allows, and playsFor how long the
// play must then last.
const soon, playsFor = 10 * time.Second, 2 * time.Second

// mostSoonPlay checks the fourth invariant, on a network that stays as it is. Machines
// that have crashed count against a majority, since nobody can tell them from those cut off.
func (t *trial) mostSoonPlay() error {
	most, living := len(t.pupils)/2+1, t.living()
	if !slices.ContainsFunc(living, func(p *pupil) bool { return len(t.wellLinkedTo(p)) >= most }) {
		return nil
	}
	servesMost := func(host *pupil) bool {
		return len(slices.DeleteFunc(t.wellLinkedTo(host), func(p *pupil) bool {
			s := p.peer.Status()
			return s.Host != host.status.Self || s.Reign != host.status.Reign || s.Link != peer.Connected
		})) >= most
	}
	var serving *pupil
	var since time.Duration
	for deadline := t.sim.Now() + soon; t.sim.Now() < deadline || serving != nil; {
		hosts := t.hosts()
		if i := slices.IndexFunc(hosts, servesMost); i < 0 {
			serving = nil
		} else if hosts[i] != serving {
			serving, since = hosts[i], t.sim.Now()
		} else if t.sim.Now()-since >= playsFor {
			return nil
		}
		if err := t.pass(meetEvery); err != nil {
			return err
		}
	}
	return fmt.Errorf("invariant 4: %d machines could play together, but %s", most, t.whoFollowsWhom())
}

func (c *class) whoFollowsWhom() (list string) {
	for _, p := range c.living() {
		list += fmt.Sprintf("%s follows %q; ", p.name, p.state.Seat(view.Seat(p.peer.Status().Host)).Name)
	}
	return list
}
