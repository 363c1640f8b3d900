package phrase

import (
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"strings"
	"testing"

	"maze/internal/find"
	"maze/internal/gradebook/results"
	"maze/session"
	"maze/ui/words"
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
		"close scores.csv":                &results.Error{Path: "scores.csv", Err: fs.ErrPermission},
		"delete some files":               &results.Error{Path: "scores.csv", Err: results.ErrFull},
		"the caller's":                    WithHint(session.ErrFull, "the caller's"),
	} {
		if got := Hint(words.English, err); !strings.Contains(got, want) {
			t.Errorf("hint %q lacks %q", got, want)
		}
	}
}

func TestUnknownErrorHasNoHint(t *testing.T) {
	if got := Hint(words.English, errors.ErrUnsupported); got != "" {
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

	if got := Hint(words.English, lookalike); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 22: "22nd", 112: "112th"} {
		if got := words.English.Ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
