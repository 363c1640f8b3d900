package screen

import (
	"slices"
	"time"

	"maze/session/view"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

const (
	// askAgain is how long the owner has to answer. A change of host loses requests.
	askAgain = 3 * time.Second
	// device describes this seat to the teacher.
	device = "terminal"
)

// A petition is a request to the owner that has had no last word. The zero value is none.
type petition struct {
	order view.Order
	name  string // of the pupil who was picked
	sent  time.Time
	clash bool // the owner has it, and waits for the teacher
}

// picking is how far this seat has got in saying which pupil is at it.
type picking struct {
	petition petition
	picker   *namePicker // the only place that holds the class list; nil unless it is open
	wanted   string      // from --name, until it has been looked up
	offered  bool        // the question has been put unasked
}

// mustPick reports whether this seat's name comes from the class list.
func (p *play) mustPick() bool {
	v := &p.view
	return v.HasClass && !v.Owning && !v.Founder && !v.NameChosen && p.seatInfo(v.Self).Role == view.Playing
}

// updatePicking follows a new view. Nothing opens under the fingers of one who is running.
func (p *play) updatePicking(before *view.View) {
	v := &p.view
	if before.Unlisted && !v.Unlisted { // which the teacher can also see to
		p.closePicker()
		p.petition = petition{}
	}
	if v.Unlisted && !before.Unlisted {
		p.offered = false
	}
	for len(p.game.Replies()) > 0 {
		p.hear(<-p.game.Replies())
	}
	if v.OwnerHere && !before.OwnerHere { // a keeper that has come back knows of no clash
		p.petition.sent, p.petition.clash = time.Time{}, false
	}
	idle := len(p.app.dialogs) == 0 && (p.moved.IsZero() || v.Phase != view.Play && !p.slipped())
	if p.mustPick() && !p.offered && idle && (v.OwnerHere || !v.Unlisted) {
		p.offered = true
		p.greet()
	}
	if q := &p.petition; q.order.Verb != "" && !q.clash && v.OwnerHere && time.Since(q.sent) >= askAgain {
		q.sent = time.Now()
		_ = p.game.Give(q.order) // one that cannot go is repeated, like one that is lost
	}
}

// greet finds out who has sat down. A seat that has a pupil already is one that this
// account had earlier in the lesson, perhaps for another child.
func (p *play) greet() {
	switch {
	case p.view.Unlisted:
		p.openPicker()
	case p.wanted == "":
		p.askWhetherSame()
	case fold(p.wanted) != fold(p.view.Name):
		p.takeNewTurn(p.wanted)
	default:
		p.wanted = ""
	}
}

func (p *play) hear(reply view.Reply) {
	switch reply.Kind {
	case view.ClassListed:
		if p.picker != nil && p.petition.order.Verb == view.AskForClass {
			p.petition = petition{}
			p.picker.fill(reply.Class)
		}
	case view.Clash:
		p.petition.clash = p.petition.order.Verb == view.Pick
	case view.Granted:
		p.settled(p.app.t("You are playing as %s.", reply.Name), messageTime)
	case view.Dismissed:
		p.settled(p.app.t("Your teacher says that you are not %s. Press r to pick again.", reply.Name), warningTime)
	case view.KeptOut:
		p.settled(p.app.t("%s has been removed from this lesson. Talk to your teacher.", reply.Name), warningTime)
	}
}

func (p *play) settled(text string, d time.Duration) {
	if p.petition.order.Verb == view.Pick {
		p.petition = petition{}
	}
	p.app.showMessage(text, d)
}

// waitingFor says what keeps this seat from its pupil, or is "".
func (p *play) waitingFor() string {
	switch q := p.petition; {
	case q.clash && p.view.OwnerHere:
		return p.app.t("%s is playing on another device. Wait for your teacher.", q.name)
	case (p.view.Unlisted || q.order.Verb != "") && !p.view.OwnerHere:
		return p.app.t("Waiting for the teacher's computer. You can play meanwhile.")
	case q.order.Verb == view.Pick:
		return p.app.t("Asking to be %s…", q.name)
	}
	return ""
}

func (p *play) openPicker() {
	p.picker = &namePicker{play: p, wanted: p.wanted}
	p.picker.search.Text, p.wanted = p.wanted, ""
	p.petition = petition{order: view.Order{Verb: view.AskForClass, Name: device}}
	p.app.open(p.picker)
}

func (p *play) closePicker() {
	if p.petition.order.Verb == view.AskForClass {
		p.petition = petition{}
	}
	p.app.dialogs = slices.DeleteFunc(p.app.dialogs, func(l layer) bool { return l == layer(p.picker) })
	p.picker = nil
}

func (p *play) pick(pupil view.ListedPupil) {
	p.closePicker()
	p.petition = petition{order: view.Order{Verb: view.Pick, Pupil: pupil.ID, Name: device}, name: pupil.Name}
}

// A namePicker offers the class list, once the owner has sent it.
type namePicker struct {
	finder[view.ListedPupil]
	play   *play
	class  []view.ListedPupil
	wanted string // is picked unasked, if just one pupil has that name
}

func (n *namePicker) fill(class []view.ListedPupil) {
	n.class = class
	same := slices.DeleteFunc(slices.Clone(class), func(p view.ListedPupil) bool { return fold(p.Name) != fold(n.wanted) })
	if len(same) == 1 {
		n.play.pick(same[0])
	}
}

func (n *namePicker) entries() (all []entry[view.ListedPupil]) {
	for _, pupil := range n.class {
		all = append(all, entry[view.ListedPupil]{id: pupil, Row: draw.Row{Label: pupil.Name, About: n.play.app.t("Type the start of your name.")}})
	}
	return all
}

func (n *namePicker) draw(a canvas.Area) {
	page := n.page(a.T("Who are you?"), n.entries())
	page.Keys = []draw.Hint{{Key: "Enter", Does: "that's me"}, {Key: "↑↓", Does: "choose"}, closeHint}
	if n.play.petition.order.Verb == view.AskForClass {
		page.Problem = a.T("Waiting for the class list…")
	} else if len(page.Rows) == 0 {
		page.Problem = a.T("No such name is on the class list. Ask your teacher.")
	}
	page.Draw(a)
}

func (n *namePicker) press(key keys.Key) {
	pupil, ok := n.finder.press(key, n.entries())
	if key == keys.Escape {
		n.play.closePicker()
	} else if key == keys.Enter && ok {
		n.play.pick(pupil)
	}
}
