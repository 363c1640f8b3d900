// Package keeper holds a running lesson for the account that started it. It records each
// finished round and each answer in the gradebook, decides which seat may be which pupil, and tells the
// game who sits where. Real names go no further than it sends them.
//
// It has no goroutine and no clock of its own: its caller steps it.
package keeper

import (
	"maps"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/results"
	"maze/internal/store/resume"
	"maze/session/marks"
	"maze/session/view"
)

// A Game is the owner's seat, in a session or in a simulation.
type Game interface {
	View() view.View
	Give(view.Order) error
	FinishedRounds(seen int) (rounds []view.FinishedRound, edition int)
	// NewAnswers returns at least those that it has not returned before.
	NewAnswers() []view.JudgedAnswer
	TypedNames() map[view.Seat]string
	// Publish is given the whole class's names, and passes on only those that may be shown.
	Publish(hasClass bool, register marks.Register, names map[marks.Pupil]string) error
	// Picks returns where the game was last told that some pupils sit.
	Picks([]marks.Pupil) []marks.Sitting
}

// Options say which lesson to keep, and where.
type Options struct {
	Book  *gradebook.Book
	Files *results.Recorder // is given the lesson whenever that changes; may be nil

	New   bool            // the game has only just begun, so the gradebook has nothing of it
	Class gradebook.Class // of a New game
	// Listed puts a lesson with no class in the gradebook at once, and not with its first round.
	Listed bool
	Memory resume.Memory // as an earlier keeper of the game left it
}

// A Keeper keeps one lesson. Its methods are safe to call from any goroutine, and all
// but Status may wait for the disk.
type Keeper struct {
	game   Game
	files  *results.Recorder
	status atomic.Pointer[Status]

	mu        sync.Mutex
	journal   journal
	now       time.Time // of the last Step
	edition   int
	published *gradebook.Lesson
	exported  gradebook.Lesson
	waiting   []marks.Sitting // the picks that have clashed, oldest first
	devices   map[view.Seat]string
	typed     map[view.Seat]string
	settleAt  time.Time // until when no seat is retired
}

// New returns the keeper of a game that has taken the owner's secret, after its first Step.
func New(game Game, o Options, now time.Time) *Keeper {
	v := game.View()
	k := &Keeper{game: game, files: o.Files, devices: map[view.Seat]string{}, journal: journal{
		book: o.Book, game: game, lesson: gradebook.Lesson{Game: v.Game, Class: o.Class, Title: v.Title, Began: now},
		earlier: gradebook.Class{ID: gradebook.ClassID(o.Memory.Class), Name: o.Memory.ClassName}, changes: slices.Clone(o.Memory.Unwritten),
		loaded: o.New, wanted: o.Listed || o.Class.ID != gradebook.NoClass,
		live: map[view.RoundID]gradebook.Round{}, unsaved: map[view.RoundID]bool{}, answers: map[answerID]gradebook.Answer{},
	}}
	maps.Copy(k.devices, o.Memory.Devices)
	if j := &k.journal; !o.New && j.load() == nil { // a Step tries again, and says why not
		// The files were last given this, so they take only what has happened since.
		finished, _ := game.FinishedRounds(0)
		for _, round := range finished {
			j.live[round.ID] = gradebook.Round{Clock: round.Clock}
		}
		j.lesson.Rounds = j.rounds()
		k.export()
	}
	k.Step(now)
	return k
}

// Step records what is new in the game, and acts on who has come and gone. Call it a few
// times a second.
func (k *Keeper) Step(now time.Time) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.now = now
	k.step()
}

func (k *Keeper) step() {
	var finished []view.FinishedRound
	finished, k.edition = k.game.FinishedRounds(k.edition)
	k.journal.take(finished)
	answers := k.game.NewAnswers() // before the view, so that this has their seats
	v := k.game.View()
	k.typed = k.game.TypedNames()
	for _, answer := range answers {
		k.journal.answer(gradebook.Answer{JudgedAnswer: answer, Name: k.room(v).seat(answer.Seat).Name, OwnName: k.typed[answer.Seat]})
	}
	k.journal.sync(k.now)
	v = k.game.View() // the disk may have taken a while
	if k.journal.loaded || !v.HasClass {
		k.publish()
		k.reviewClashes(v)
		k.retireSurplus(v)
		k.export()
	}
	k.report()
}

func (k *Keeper) publish() {
	l := k.journal.lesson
	if was := k.published; was != nil && was.Register.Equal(l.Register) && reflect.DeepEqual(was.Class, l.Class) {
		return
	}
	names := map[marks.Pupil]string{}
	for _, p := range l.Class.Pupils {
		names[p.ID] = p.Name
	}
	if k.journal.loaded && k.game.Publish(l.Class.ID != gradebook.NoClass, l.Register, names) == nil {
		k.published = &l
	}
}

func (k *Keeper) export() {
	if l := k.journal.lesson; k.files != nil && !reflect.DeepEqual(l, k.exported) {
		k.exported = l
		k.files.Keep(l)
	}
}

// Memory returns what to save with the game, for the keeper that follows a crash.
func (k *Keeper) Memory() resume.Memory {
	k.mu.Lock()
	defer k.mu.Unlock()
	class := k.journal.lesson.Class
	if !k.journal.loaded {
		class = k.journal.earlier
	}
	return resume.Memory{Class: int64(class.ID), ClassName: class.Name, Unwritten: slices.Clone(k.journal.changes), Devices: maps.Clone(k.devices)}
}

// Strike strikes a round out, or lets it count again.
func (k *Keeper) Strike(round view.RoundID, struck bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.journal.change(resume.Change{Round: round, Struck: struck})
	k.step()
}

// Reload takes up at once what has been corrected in the gradebook.
func (k *Keeper) Reload() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.journal.due = time.Time{}
	k.step()
}

// Close records what is left, once the session has ended, and with over notes that the
// lesson is. It returns an error only if the gradebook lacks some of the lesson.
func (k *Keeper) Close(over bool, now time.Time) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	j := &k.journal
	k.now, j.due = now, time.Time{}
	k.step()
	if j.isBehind() || len(j.answers) > 0 {
		return j.trouble
	}
	if over && j.begun {
		_ = j.book.End(j.lesson.ID, now) // no mark depends on it
	}
	return nil
}
