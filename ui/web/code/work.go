package code

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"maze/internal/contest/level"
	"maze/internal/gradebook"
	"maze/internal/message"
	"maze/session/marks"
	"maze/session/view"
	"maze/ui/words"
)

// MaxSource is the longest program, in bytes.
const MaxSource = 32 << 10

// ErrTooLong refuses a draft.
var ErrTooLong = message.Errorf("a program has at most %d kB", MaxSource>>10)

var errTask = errors.New("there is no such task or language")

// A Keeper knows whose seat is whose, and where their programs are kept.
type Keeper interface {
	// Programs returns marks.Nobody unless this process keeps the lesson, and the seat is a pupil's now.
	Programs(view.Seat) (*gradebook.Book, marks.Pupil)
}

// A Request asks for a pupil's work, after any change to it.
type Request struct {
	// Secret and Turn are what the page's seat is made from, and so prove it.
	Secret string `json:"secret"`
	Turn   string `json:"turn"`
	// Pupil is whose the Draft is. If the seat has since passed to another, it is not kept.
	Pupil  marks.Pupil `json:"pupil"`
	Draft  *Draft      `json:"draft"`
	HandIn bool        `json:"handIn"` // the Draft
}

// A Draft is a gradebook.Draft.
type Draft struct {
	Task     string `json:"task"`
	Language string `json:"language"`
	Source   string `json:"source"`
	Solved   bool   `json:"solved"`
	Saved    int64  `json:"saved"` // in seconds since 1970, by the teacher's clock
}

// Work is one pupil's, and nobody else's.
type Work struct {
	Pupil   marks.Pupil       `json:"pupil"`
	Folder  string            `json:"folder"` // names what waits on a device, where another teacher's pupil may have the same id
	Now     int64             `json:"now"`
	Drafts  []Draft           `json:"drafts,omitempty"` // latest first; only for a Request with no Pupil
	HandIns map[string]handIn `json:"handIns"`          // by task
}

type handIn struct {
	Waiting  bool   `json:"waiting"` // to be marked
	Solved   bool   `json:"solved"`
	Feedback string `json:"feedback"`
}

// Answer carries out a request from a pupil's seat.
func (r Request) Answer(book *gradebook.Book, pupil marks.Pupil, now time.Time, l words.Language) (Work, error) {
	if r.Draft != nil && r.Pupil == pupil {
		if err := r.keep(book, now); err != nil {
			return Work{}, err
		}
	}
	programs, err := book.ProgramsOf(pupil)
	folder := sha256.Sum256(fmt.Append(nil, pupil, programs.Pupil.Class, programs.Pupil.Name))
	work := Work{Pupil: pupil, Folder: hex.EncodeToString(folder[:8]), Now: now.Unix(), HandIns: map[string]handIn{}}
	for _, d := range programs.Drafts {
		if r.Pupil == marks.Nobody {
			work.Drafts = append(work.Drafts, Draft{d.Task, d.Language, d.Source, d.Solved, d.At.Unix()})
		}
	}
	for _, h := range programs.HandIns {
		work.HandIns[h.Task] = handIn{AwaitsMark(h), Solves(h), Feedback(l, h.Mark)}
	}
	return work, err
}

func (r Request) keep(book *gradebook.Book, now time.Time) error {
	d := r.Draft
	if _, isLevel := level.Named(d.Task); !isLevel && d.Task != Match || d.Language != "python" && d.Language != "javascript" {
		return errTask
	}
	if len(d.Source) > MaxSource {
		return ErrTooLong
	}
	program := gradebook.Program{Task: d.Task, Language: d.Language, Source: d.Source, At: now}
	return book.SaveDraft(r.Pupil, gradebook.Draft{Program: program, Solved: d.Solved}, r.HandIn)
}

// AwaitsMark reports that a hand-in is for a level, and has not been run on the teacher's side.
func AwaitsMark(h gradebook.HandIn) bool { return h.Task != Match && h.Mark.Verdict == "" }

// Solves reports that a hand-in is marked, and has solved its level.
func Solves(h gradebook.HandIn) bool { return h.Mark.Verdict == string(level.Solved) }

// MarkOf returns a result as the gradebook keeps it.
func MarkOf(r level.Result, seed uint64) gradebook.LevelMark {
	mark := gradebook.LevelMark{Verdict: string(r.Verdict), Seed: seed, Steps: r.Steps, Best: r.Best, Looked: r.Looked, MostLooks: r.MostLooks}
	if r.Err != nil {
		mark.Error = r.Err.Error()
	}
	return mark
}

// Feedback words a mark, as "solved in 34 steps, best 30". It is "" for none.
func Feedback(l words.Language, m gradebook.LevelMark) string {
	if m.Verdict == "" {
		return ""
	}
	result := level.Result{Verdict: level.Verdict(m.Verdict), Steps: m.Steps, Best: m.Best, Looked: m.Looked, MostLooks: m.MostLooks, Err: errors.New(m.Error)}
	return words.Texts(l, []*message.Message{result.Wording()})[0]
}
