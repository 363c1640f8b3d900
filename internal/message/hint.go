package message

import "errors"

// A Hinted is an error that knows what to try next.
type Hinted interface {
	error
	Hint() *Message
}

// WithHint returns err with a hint, which hides any that it had.
func WithHint(err error, hint Text, args ...any) error { return &hinted{err, New(hint, args...)} }

type hinted struct {
	error
	hint *Message
}

func (h *hinted) Unwrap() error  { return h.error }
func (h *hinted) Hint() *Message { return h.hint }

// HintOf returns the outermost hint in err, or nil.
func HintOf(err error) *Message {
	if h, ok := errors.AsType[Hinted](err); ok {
		return h.Hint()
	}
	return nil
}
