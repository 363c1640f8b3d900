package protocol

import (
	"fmt"

	"maze/internal/questions"
	"maze/session/internal/quiz"
	"maze/session/internal/state"
)

// decodeAnswers returns the answers of an update or a handover, and the questions kept for them.
func decodeAnswers(u *Update) (sheets []quiz.Sheet, kept []questions.Question, err error) {
	for _, q := range u.Kept {
		if clean, err := questions.New(q.Text, q.Answers, q.Wrong); err == nil {
			kept = append(kept, clean)
		}
	}
	if sheets, err = quiz.Unpack(u.Answers); err != nil {
		return nil, nil, fmt.Errorf("answers from another peer: %w", err)
	}
	return sheets, kept, nil
}

func (d *decoder) readAnswers() error {
	sheets, kept, err := decodeAnswers(d.update)
	if len(kept) > 0 {
		d.emit(state.QuestionsKept{Questions: kept})
	}
	if len(sheets) > 0 {
		d.emit(state.Marked{Sheets: sheets})
	}
	return err
}
