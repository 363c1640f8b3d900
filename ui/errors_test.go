package ui

import (
	"errors"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/internal/contest/program"
	"maze/internal/find"
	"maze/internal/gradebook/classlist"
	"maze/internal/gradebook/results"
	"maze/internal/message"
	"maze/internal/store/playlist"
	"maze/internal/store/resume"
	"maze/maps"
	"maze/session"
	"maze/session/view"
	"maze/ui/words"
)

func TestHintFitsTheError(t *testing.T) {
	noAnswerFrom := func(address string) error {
		return &session.NoAnswerError{Address: netip.MustParseAddrPort(address)}
	}
	for want, err := range map[string]error{
		`run "maze doctor 10.0.4.7:7000"`: noAnswerFrom("10.0.4.7:7000"),
		"no game on this machine":         noAnswerFrom("127.0.0.1:6293"),
		"--passcode":                      errors.Join(session.ErrNeedPasscode),
		"leave out --port":                &session.PortTakenError{Port: 6293},
		"by its title":                    &find.SeveralError{},
		"name the language first":         message.As(program.ErrStart, "cannot run %q: %w", "bot", fs.ErrNotExist),
		"close scores.csv":                &results.Error{Path: "scores.csv", Err: fs.ErrPermission},
		"delete some files":               &results.Error{Path: "scores.csv", Err: results.ErrFull},
		"the caller's":                    message.WithHint(session.ErrFull, "the caller's"),
	} {
		if got := words.English.Hint(err); !strings.Contains(got, want) {
			t.Errorf("hint %q lacks %q", got, want)
		}
	}
}

func TestHintIgnoresTheTextOfAnError(t *testing.T) {
	if got := words.English.Hint(errors.New(session.ErrFull.Error())); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestProblemKeepsTheSpellingOfAName(t *testing.T) {
	if got := words.English.Problem(&view.OrderError{Denial: view.CannotHost, Name: "ann"}); got != "ann cannot host the game now." {
		t.Errorf("got %q", got)
	}
}

func TestEveryKindOfWrappedErrorIsWhollyPolish(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("1", 0o700), os.WriteFile("2", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	_, _, emptyMap := maps.Load("2", maps.Options{})
	_, _, emptyFolder := playlist.Load("1", maps.Options{})
	_, emptyList := classlist.Load("2", classlist.Options{})
	_, missing := os.Open(filepath.Join("3", "4"))
	word := regexp.MustCompile(`\pL{3,}`)
	alsoPolish := []string{"host", "folder", "maze"}
	for _, err := range []error{
		emptyMap, emptyFolder, emptyList, missing,
		os.Rename("3", "4"),
		errors.Join(emptyMap, session.ErrFull),
		usagef("%s is a folder", "1"),
		message.WithHint(missing, ""),
		&playlist.FileWarning{Path: "2", Err: results.ErrFolder},
		&resume.Error{Path: "2", Err: resume.ErrDamaged},
		&results.Error{Path: "2", Err: missing},
		&session.VersionError{Host: 1, Own: 2},
	} {
		polish := words.First("pl").Error(err)
		for _, english := range word.FindAllString(err.Error(), -1) {
			if !slices.Contains(alsoPolish, english) && regexp.MustCompile(`(^|\PL)`+english+`($|\PL)`).MatchString(polish) {
				t.Errorf("%q has the English %q", polish, english)
			}
		}
	}
}
