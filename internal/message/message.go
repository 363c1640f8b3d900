// Package message marks what a person reads, so that it can be shown in their
// language. A message is written in English where it is used, and that English is
// its key in every catalogue. A test finds each constant of type Text.
package message

import (
	"fmt"
	"regexp"
	"strings"
)

// A Text is English, with the verbs of package fmt or with {Fields}. A note for
// translators may stand before it in brackets, as in "[key] space". That also tells
// apart two uses of one word.
type Text string

// String returns the English without its note.
func (t Text) String() string {
	if _, english, noted := strings.Cut(string(t), "] "); noted && t[0] == '[' {
		return english
	}
	return string(t)
}

// Fields fills in {Names} in place of verbs, as the only argument of a message.
type Fields map[string]any

var field = regexp.MustCompile(`\{\w+\}`)

// Fill returns a format, in any language, with its arguments in it. One that is given
// none is left as it is.
func Fill(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	if fields, ok := args[0].(Fields); ok {
		return field.ReplaceAllStringFunc(format, func(name string) string { return fmt.Sprint(fields[strings.Trim(name, "{}")]) })
	}
	return fmt.Sprintf(strings.NewReplacer("%w", "%v", "]w", "]v").Replace(format), args...)
}

// A Message is a Text and its arguments, for a reader whose language is not yet known.
// An argument that is a Text or an error is translated with it.
type Message struct {
	Text Text
	Args []any
	kind error
}

// New returns a message.
func New(text Text, args ...any) *Message { return &Message{Text: text, Args: args} }

// Plain returns text that is the same in every language, such as a number.
func Plain(text string) *Message { return New("%s", text) }

// A Name is a player's, as an argument. One that the game made up is translated.
type Name string

// Errorf is fmt.Errorf, and errors.New, for an error that a person may read. Whatever
// fmt.Errorf wraps stays English.
func Errorf(text Text, args ...any) error { return New(text, args...) }

// As is Errorf for an error that errors.Is takes for kind, whose hint it has
// and whose own text it leaves out.
func As(kind error, text Text, args ...any) error { return &Message{text, args, kind} }

// Error returns the message in English.
func (m *Message) Error() string { return Fill(m.Text.String(), m.Args) }

// Unwrap leads to the arguments that have the verb %w, and to the kind that As was given.
func (m *Message) Unwrap() (causes []error) {
	if strings.Contains(string(m.Text), "%w") {
		causes = append(causes, fmt.Errorf(m.Text.String(), m.Args...))
	}
	if m.kind != nil {
		causes = append(causes, m.kind)
	}
	return causes
}

// A Worded is an error of a type of its own, whose text is a message's.
type Worded interface {
	error
	Wording() error
}

// Errors returns warnings of one type as errors.
func Errors[E error](warnings []E) (all []error) {
	for _, warning := range warnings {
		all = append(all, warning)
	}
	return all
}
