package words

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/internal/message"
)

// Problem returns err as a sentence, or "" for nil.
func (l Language) Problem(err error) string {
	if err == nil {
		return ""
	}
	if worded, ok := errors.AsType[message.Worded](err); ok && isSentence(worded.Wording()) {
		return l.Error(worded) // which may begin with a name in lower case
	}
	return l.Sentence(l.Error(err))
}

func isSentence(err error) bool {
	m, ok := errors.AsType[*message.Message](err)
	return ok && strings.HasSuffix(string(m.Text), ".")
}

// Texts returns each warning's text.
func Texts[E error](l Language, warnings []E) []string {
	texts := make([]string, len(warnings))
	for i, warning := range warnings {
		texts[i] = l.Error(warning)
	}
	return texts
}

// Hint returns one line that says what to try after err, or "".
func (l Language) Hint(err error) string {
	if hint := message.HintOf(err); hint != nil {
		return l.Error(hint)
	}
	return ""
}

// Sentence gives s a capital and a full stop. A path or an address at the start
// keeps its spelling.
func (l Language) Sentence(s string) string {
	if s == "" {
		return ""
	}
	if first, _, _ := strings.Cut(s, " "); !strings.ContainsAny(first, `./\:`) {
		s = l.Capital(s)
	}
	return l.T("[ends a sentence] %s.", strings.TrimRight(s, ".。"))
}

// Capital returns s, which is not empty, with its first letter in upper case.
func (Language) Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
