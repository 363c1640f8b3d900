package state

import (
	"slices"

	"maze/internal/packed"
	"maze/internal/questions"
	"maze/session/deck"
	"maze/session/internal/quiz"
	"maze/session/view"
)

const (
	// maxKept bounds, in bytes, the questions that a game keeps from sets that it has given up.
	maxKept = 64 << 10
	// maxOldDecks bounds the whole sets that a peer remembers beside those.
	maxOldDecks = 8
)

// answers are the log, with the texts of the questions that it names.
type answers struct {
	log      quiz.Log
	kept     []questions.Question
	keptAt   map[deck.ID]int
	keptSize int
	oldDecks []*deck.Deck // on this peer only, the latest last
}

// Answers returns every seat's.
func (s *State) Answers() *quiz.Log { return &s.answers.log }

// Metered reports that running takes energy.
func (s *State) Metered() bool { return s.settings.Questions != nil && s.round.Status != Waiting }

// Ask returns a seat's next question, if the game has any.
func (s *State) Ask(seat view.Seat) (quiz.Asking, bool) {
	return quiz.Ask(s.settings.Questions, s.Answers().Sheet(seat), s.botSeed)
}

// Kept returns the questions of earlier sets that were answered.
func (s *State) Kept() []questions.Question { return s.answers.kept }

// Question returns one that an answer names.
func (s *State) Question(id deck.ID) (q questions.Question, found bool) {
	if i, kept := s.answers.keptAt[id]; kept {
		return s.answers.kept[i], true
	}
	return find(append(slices.Clip(s.answers.oldDecks), s.settings.Questions), id)
}

func find(decks []*deck.Deck, id deck.ID) (q questions.Question, found bool) {
	for _, d := range slices.Backward(decks) {
		if i, found := deck.Find(d, id); found {
			q, _ = deck.At(d, i)
			return q, true
		}
	}
	return q, false
}

// Unkept returns the answered questions that this peer has in an earlier set, and that
// there is room to keep.
func (s *State) Unkept() (unkept []questions.Question) {
	seen, room := map[deck.ID]bool{}, maxKept-s.answers.keptSize
	for _, sheet := range s.Answers().Sheets() {
		for _, a := range sheet.Answers {
			if _, kept := s.answers.keptAt[a.Question]; kept || seen[a.Question] {
				continue
			}
			seen[a.Question] = true
			if q, found := find(s.answers.oldDecks, a.Question); found && sizeOf(q) <= room {
				unkept, room = append(unkept, q), room-sizeOf(q)
			}
		}
	}
	return unkept
}

func sizeOf(q questions.Question) int { return len(packed.CBOR(&q)) }

func (a *answers) changeDeck(old, next *deck.Deck) {
	if old != nil && old != next {
		a.oldDecks = append(a.oldDecks[max(len(a.oldDecks)+1-maxOldDecks, 0):], old)
	}
}

// Marked adds answers: a new one, or those that a peer has brought from another host.
type Marked struct{ Sheets []quiz.Sheet }

func (e Marked) apply(s *State) { s.answers.log.Merge(e.Sheets) }

// QuestionsKept adds questions of earlier sets, while there is room.
type QuestionsKept struct{ Questions []questions.Question }

func (e QuestionsKept) apply(s *State) {
	a := &s.answers
	if a.keptAt == nil {
		a.keptAt = map[deck.ID]int{}
	}
	for _, q := range e.Questions {
		id := deck.IDOf(q)
		if _, kept := a.keptAt[id]; !kept && a.keptSize+sizeOf(q) <= maxKept {
			a.keptAt[id], a.kept, a.keptSize = len(a.kept), append(a.kept, q), a.keptSize+sizeOf(q)
		}
	}
}

// Energised gives a runner energy, on the host. Clients hear of it with the runners.
type Energised struct {
	Seat  view.Seat
	Steps int
}

func (e Energised) apply(s *State) {
	r := s.runner(e.Seat)
	r.Energy = min(r.Energy+e.Steps, view.MaxEnergy)
}
