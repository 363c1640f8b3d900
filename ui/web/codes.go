package web

import (
	"context"
	"errors"

	"maze/internal/message"
	"maze/session"
	"maze/ui/web/pagewire"
)

// A refusal is an error that a page can be told.
type refusal pagewire.Refusal

func (r refusal) Error() string { return string(r.Code) }

var refusalCodes = map[error]pagewire.Code{
	session.ErrNeedPasscode:  pagewire.NeedPasscode,
	session.ErrWrongPasscode: pagewire.WrongPasscode,
	session.ErrLocked:        pagewire.Locked,
	session.ErrRemoved:       pagewire.Removed,
	session.ErrReplaced:      pagewire.Replaced,
	session.ErrRetired:       pagewire.Retired,
	session.ErrEnded:         pagewire.Ended,
	context.DeadlineExceeded: pagewire.NoHost,
}

// refusalOf says why a page has no seat.
func refusalOf(err error) refusal {
	if full, ok := errors.AsType[*session.FullError](err); ok {
		return refusal{Code: pagewire.Full, Limit: full.Limit}
	}
	for kind, code := range refusalCodes {
		if errors.Is(err, kind) {
			return refusal{Code: code}
		}
	}
	return refusal{Code: pagewire.Closing}
}

// Why a gateway does not pass an order on.
var (
	errTooManyOrders = message.Errorf("That was too many orders at once. Try again in a moment.")
	errBadMap        = message.Errorf("That maze does not load.")
)
