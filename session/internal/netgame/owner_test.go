package netgame

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

// A storyBook stands in for the owner's gradebook, and notes what goes privately.
type storyBook struct {
	register marks.Register
	names    map[marks.Pupil]string
	mail     map[*pupil][]string
}

func pupilCalled(name string) marks.Pupil { return marks.Pupil(crc32.ChecksumIEEE([]byte(name))) }

// ownerVerbs are read as VERB BY ARGS.
var ownerVerbs = map[string]func(s *story, by *pupil, args []string){
	"own":     func(s *story, by *pupil, _ []string) { s.own(by, "secret", true) },
	"preside": func(s *story, by *pupil, _ []string) { s.own(by, "secret", false) },
	"usurp":   func(s *story, by *pupil, _ []string) { s.usurp(by) },
	"seat": func(s *story, by *pupil, args []string) { // SEAT=PUPIL ...
		for _, arg := range args {
			who, name, _ := strings.Cut(arg, "=")
			seat, r := s.cast[who].seat(), &s.book.register
			r.Sittings = slices.DeleteFunc(r.Sittings, func(old marks.Sitting) bool { return old.Seat == seat })
			r.Sittings = append(r.Sittings, marks.Sitting{Seat: seat, Pupil: s.listed(name)})
		}
		s.publish(by)
	},
	"credit": func(s *story, by *pupil, args []string) { // ROUND SEAT PUPIL
		move := marks.Move{Round: s.roundID(by, args[0]), Seat: s.cast[args[1]].seat(), Pupil: s.listed(args[2])}
		s.book.register.Moves = append(s.book.register.Moves, move)
		s.publish(by)
	},
	"strike": func(s *story, by *pupil, args []string) { // ROUND
		s.book.register.Struck = append(s.book.register.Struck, s.roundID(by, args[0]))
		s.publish(by)
	},
}

func (s *story) own(p *pupil, secret string, keep bool) {
	if !p.Own(p.seat(), []byte(secret), keep) {
		s.must(errors.New("the game does not take the secret"))
	}
}

// usurp sends a claim and a roll under a key of its own, as a rewritten program could.
func (s *story) usurp(p *pupil) {
	if p.Own(p.seat(), []byte("guess"), true) {
		s.must(errors.New("the game takes a guess"))
	}
	p.peer.Do(func(status peer.Status, out peer.Outbox) {
		for _, command := range forgeries(p) {
			_, err := out.Command(status.Now, command)
			s.must(err)
		}
	})
}

func (s *story) listed(name string) marks.Pupil {
	if s.book.names == nil {
		s.book.names = map[marks.Pupil]string{pupilCalled("Absent"): "Absent"}
	}
	s.book.names[pupilCalled(name)] = name
	return pupilCalled(name)
}

func (s *story) publish(by *pupil) {
	if !by.Publish(true, s.book.register, s.book.names) {
		s.must(errors.New("it may not publish"))
	}
}

func (s *story) roundID(p *pupil, number string) view.RoundID {
	rounds, _ := p.FinishedRounds(0, time.Time{})
	return rounds[slices.IndexFunc(rounds, func(r view.FinishedRound) bool { return strconv.Itoa(r.Number) == number })].ID
}

func (s *story) listen(p *pupil) {
	if s.book.mail == nil {
		s.book.mail = map[*pupil][]string{}
	}
	note := func(form string, args ...any) { s.book.mail[p] = append(s.book.mail[p], fmt.Sprintf(form, args...)) }
	p.Requested = func(r view.Request) { note("%s:%s", r.Verb, r.Device) }
	p.Replied = func(_ view.Seat, r view.Reply) { note("reply:%s", r.Name) }
}

// addOwnerFacts adds what a peer holds that is not on its screen. Leaks are the names, typed
// or listed, that its saved game, its snapshot or its view holds.
func (s *story) addOwnerFacts(facts map[string]string, p *pupil) {
	if p.state.Map() == nil {
		return
	}
	v := p.look()
	rounds, _ := p.FinishedRounds(0, time.Time{})
	points, typed := map[string]int{}, map[string]bool{}
	var kept, ownNames, leaks []string
	for _, r := range rounds {
		for _, score := range r.Scores {
			points[score.Name] += score.Points
			if score.OwnName != "" && !typed[score.OwnName] {
				typed[score.OwnName], ownNames = true, append(ownNames, score.OwnName)
			}
		}
	}
	for name, sum := range points {
		if sum > 0 {
			kept = append(kept, fmt.Sprintf("%s:%d", name, sum))
		}
	}
	held := slices.Concat(p.Store(), p.Save(true), p.Save(false), fmt.Appendf(nil, "%v", v))
	for _, name := range []string{"Absent", "Barbara", "barney", "Cyrus", "cyril", "speedy"} {
		if bytes.Contains(held, []byte(name)) {
			leaks = append(leaks, name)
		}
	}
	facts["finished"], facts["kept"], facts["typed"], facts["leaks"] = strconv.Itoa(len(rounds)), list(kept), list(ownNames), list(leaks)
	facts["mail"], facts["lines"] = list(s.book.mail[p]), strconv.Itoa(len(v.Lesson.Totals))
	facts["owning"], facts["owner-here"], facts["controls"] = strconv.FormatBool(v.Owning), strconv.FormatBool(v.OwnerHere), strconv.FormatBool(v.Refereeing)
}

func forgeries(p *pupil) [][]byte {
	key := rules.NewOwnerKey([]byte("guess"))
	stolen := key.Claim(p.state, p.seat(), true)
	stolen.Key = p.state.Ownership().Key
	return [][]byte{
		protocol.EncodeClaim(key.Claim(p.state, p.seat(), true)), protocol.EncodeClaim(stolen),
		protocol.EncodeRoll(key.Sign(p.state, state.Roll{Version: 1 << 60})),
	}
}
