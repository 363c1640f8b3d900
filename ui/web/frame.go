package web

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"sync"
	"time"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

const (
	// window is how many frames may be unacknowledged. What waits in a socket is
	// lag that cannot be taken back, so beyond it nothing is sent.
	window = 8
	// heartbeatEvery is a little under four frames, so that it falls on the fourth.
	heartbeatEvery = 190 * time.Millisecond
)

// A frame is a pagewire.Frame in pieces, most of which all pages share.
type frame struct {
	number, acked   uint32
	now, echo, held pagewire.Millis
	at              pagewire.Cell
	energy          int      // or notMetered
	parts           [][]byte // each begins with its comma
}

var frameBuffers = sync.Pool{New: func() any { return new([]byte) }}

func (f frame) writeTo(s transport) error {
	buffer := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(buffer)
	*buffer = f.appendTo((*buffer)[:0])
	return s.write(*buffer)
}

func (f frame) appendTo(b []byte) []byte {
	b = strconv.AppendInt(append(b, `{"n":`...), int64(f.number), 10)
	b = strconv.AppendInt(append(b, `,"now":`...), int64(f.now), 10)
	b = strconv.AppendFloat(append(b, `,"echo":`...), float64(f.echo), 'g', -1, 64)
	b = strconv.AppendInt(append(b, `,"held":`...), int64(f.held), 10)
	b = strconv.AppendInt(append(b, `,"at":`...), int64(f.at), 10)
	b = strconv.AppendInt(append(b, `,"acked":`...), int64(f.acked), 10)
	if f.energy != notMetered {
		b = strconv.AppendInt(append(b, `,"energy":`...), int64(f.energy), 10)
	}
	for _, part := range f.parts {
		b = append(b, part...)
	}
	return append(b, '}')
}

// shown is what a page has been sent.
type shown struct {
	edition uint64 // of the snapshot
	sentAt  time.Time
	you     pagewire.You
	at      pagewire.Cell
	acked   uint32
	energy  int
	host    string
	referee string
	notes   []byte
}

// offer hands the page's writer a frame, if the page is ready for one and has
// something to learn. It never waits.
func (p *page) offer(s *snapshot) {
	you, at, acked, energy := p.standing(s.scene)
	p.mu.Lock()
	defer p.mu.Unlock()
	// A gateway that is not the host hears of a new seat a moment after its guest.
	if p.writing || p.sent-p.seen >= window || you.Name == "" {
		return
	}
	was, now := p.shown, time.Now()
	parts := s.since(was.edition)
	if you != was.you {
		parts = append(parts, field("you", you))
	}
	if p.inherited != nil && p.sent == 0 {
		parts = append(parts, field("inherited", p.inherited))
	}
	if you.Refereeing {
		parts = s.network.appendIfNew(parts, was.edition, !was.you.Refereeing)
	}
	if hasDesk(you) {
		if s.settings.changed > was.edition || !hasDesk(was.you) || p.setsAreNew {
			parts, p.setsAreNew = append(parts, field("menu", menuOf(p.language, s.scene.Settings, p.sets))), false
		}
		parts = s.desk.appendIfNew(parts, was.edition, !hasDesk(was.you))
		parts = s.seats.appendIfNew(parts, was.edition, !hasDesk(was.you))
	}
	parts = append(parts, p.quizParts(you, s.scene)...)
	notes := p.notes(you, s.scene)
	if notes != nil && !bytes.Equal(notes, was.notes) {
		parts = append(parts, notes)
	}
	if replies := p.takeReplies(); replies != nil {
		parts = append(parts, field("replies", replies))
	}
	p.takeRefusals(s.scene)
	for _, news := range was.news(you, s.scene) {
		p.notices = append(p.notices, pagewire.Notice{Text: p.language.Error(news.Wording())})
	}
	if len(p.notices) > 0 {
		parts, p.notices = append(parts, field("notices", p.notices)), nil
	}
	if len(parts) == 0 && at == was.at && acked == was.acked && energy == was.energy && now.Sub(was.sentAt) < heartbeatEvery {
		return
	}
	p.sent, p.writing = p.sent+1, true
	p.shown = shown{s.edition, now, you, at, acked, energy, cmp.Or(s.scene.Host, was.host), cmp.Or(s.scene.Referee, was.referee), notes}
	f := frame{number: p.sent, now: pagewire.MillisOf(s.scene.Time + now.Sub(s.taken)), at: at, acked: acked, energy: energy, parts: parts}
	if !p.echoAt.IsZero() {
		f.echo, f.held = p.echo, pagewire.MillisOf(now.Sub(p.echoAt))
	}
	p.outbox <- f
}

// standing returns the page's own part of a scene.
func (p *page) standing(scene *session.Scene) (you pagewire.You, at pagewire.Cell, acked uint32, energy int) {
	seat, at, energy := scene.Self, pagewire.NoCell, notMetered
	if p.guest == nil {
		acked = p.next() - 1
	} else {
		runner := scene.Find(p.guest)
		seat, acked = p.guest.Seat(), runner.Acked
		if runner.Runs {
			at = pagewire.CellOf(scene.Map, runner.At)
		}
		if runner.Runs && scene.Settings.Questions != nil && scene.Phase != view.Waiting {
			energy = runner.Energy
		}
	}
	own := scene.Occupants[seat]
	powers := own
	if p.sharesSeat(scene) {
		powers = scene.Occupants[scene.Self]
	}
	you = pagewire.You{
		Seat: pagewire.Seat(seat), Name: own.Name, Asking: own.Asking, Unlisted: own.Unlisted, NameChosen: own.NameChosen,
		Pace:       pagewire.MillisOf(own.Pace),
		Offered:    slices.ContainsFunc(scene.Offers, func(o view.Offer) bool { return o.Seat == seat }),
		Refereeing: powers.Refereeing, StandingIn: powers.StandingIn, Deputy: powers.Deputy,
		Owner: p.trusted && scene.Owning,
	}
	if p.role == pagewire.Watch && scene.Passcode {
		you.Passcode = p.gateway.options.Passcode
	}
	if hasDesk(you) {
		you.Ticket = p.ticket
	}
	return you, at, acked, energy
}

// hasDesk reports that a page may see the names that are held back, and download scores.
func hasDesk(you pagewire.You) bool { return you.Refereeing && !you.StandingIn }

// takeRefusals turns the host's new refusals of the page's orders into denials.
func (p *page) takeRefusals(scene *session.Scene) {
	for _, r := range scene.Refusals {
		own := p.guest != nil && r.Seat == p.guest.Seat() || p.sharesSeat(scene) && r.Seat == scene.Self
		if own && r.Number > p.refused && p.ordered != 0 {
			p.deny(&r.Reason)
		}
		p.refused = max(p.refused, r.Number)
	}
}

// news returns what a page should be told has changed. Its first frame has none.
func (was shown) news(you pagewire.You, scene *session.Scene) (notices []view.Notice) {
	if was.edition == 0 {
		return nil
	}
	if scene.Host != "" && scene.Host != was.host {
		notices = append(notices, view.Notice{Kind: view.NewHost, Name: scene.Host})
	}
	if you.Name != was.you.Name {
		notices = append(notices, view.Notice{Kind: view.Renamed, Name: you.Name})
	}
	if was.you.Offered && !you.Offered {
		notices = append(notices, view.Notice{Kind: view.MazeDeclined})
	}
	if you.Refereeing && !was.you.Refereeing {
		notices = append(notices, view.Notice{Kind: view.RefereeingHere})
	} else if !you.Refereeing && scene.Referee != "" && scene.Referee != was.referee {
		notices = append(notices, view.Notice{Kind: view.NewReferee, Name: scene.Referee})
	}
	return notices
}
