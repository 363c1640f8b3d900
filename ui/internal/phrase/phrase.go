// Package phrase puts the game's errors, hints, notices and results into a person's
// words and language. It chooses them by a value's type and fields, never by its text.
package phrase

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// Why the screen cannot take an answer or a key.
var (
	ErrNoAddress   = message.Errorf("type an address first")
	ErrNoPasscode  = message.Errorf("type the passcode first")
	ErrNoPath      = message.Errorf("type the name of a file first")
	ErrNoYesOrNo   = message.Errorf("type yes or no")
	ErrCodesDiffer = message.Errorf("the two codes differ; start again")
	ErrNoSuchPath  = message.Errorf("no file or folder begins like that")
	ErrNoTeams     = message.Errorf("the game has no teams")
	ErrNoResults   = message.Errorf("there are no results until a round has ended")
)

// Problem returns err as a sentence, or "" for nil. An error of a type that it
// does not know, such as the system's own, keeps its text.
func Problem(l words.Language, err error) string {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*view.OrderError](err); ok {
		return l.Error(e)
	}
	return Sentence(l, l.Error(err))
}

// Errors returns warnings of one type as errors.
func Errors[E error](warnings []E) (all []error) {
	for _, warning := range warnings {
		all = append(all, warning)
	}
	return all
}

// Texts returns each warning's text.
func Texts[E error](l words.Language, warnings []E) []string {
	texts := make([]string, len(warnings))
	for i, warning := range warnings {
		texts[i] = l.Error(warning)
	}
	return texts
}

// Sentence gives s a capital and a full stop. A path or an address at the start
// keeps its spelling.
func Sentence(l words.Language, s string) string {
	if s == "" {
		return ""
	}
	if first, _, _ := strings.Cut(s, " "); !strings.ContainsAny(first, `./\:`) {
		s = Capital(s)
	}
	return l.T("[ends a sentence] %s.", strings.TrimRight(s, ".。"))
}

// Capital returns s, which is not empty, with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
