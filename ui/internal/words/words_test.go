package words

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"maze/session"
	"maze/ui/internal/find"
	"maze/ui/internal/results"
)

func TestHintFitsTheError(t *testing.T) {
	noAnswerFrom := func(address string) error {
		return &session.NoAnswerError{Address: netip.MustParseAddrPort(address)}
	}
	for want, err := range map[string]error{
		`run "maze doctor 10.0.4.7"`:      noAnswerFrom("10.0.4.7:6293"),
		`run "maze doctor 10.0.4.7:7000"`: noAnswerFrom("10.0.4.7:7000"),
		"no game on this machine":         noAnswerFrom("127.0.0.1:6293"),
		"--passcode":                      fmt.Errorf("joining: %w", session.ErrNeedPasscode),
		"by its title":                    &find.SeveralError{},
		"close scores.csv":                &results.Error{Path: "scores.csv", Err: errors.ErrUnsupported},
		"the caller's":                    WithHint(session.ErrFull, "the caller's"),
	} {
		if got := Hint(err); !strings.Contains(got, want) {
			t.Errorf("hint %q lacks %q", got, want)
		}
	}
}

func TestUnknownErrorHasNoHint(t *testing.T) {
	if got := Hint(errors.ErrUnsupported); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestAddingAHintKeepsTheError(t *testing.T) {
	if err := WithHint(session.ErrFull, "wait"); !errors.Is(err, session.ErrFull) {
		t.Errorf("got %v", err)
	}
}

func TestHintIgnoresTheTextOfAnError(t *testing.T) {
	lookalike := errors.New("no answer from 10.0.4.7:6293 after 3 s")

	if got := Hint(lookalike); got != "" {
		t.Errorf("got %q", got)
	}
}
