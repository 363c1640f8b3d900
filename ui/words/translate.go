package words

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/feature/plural"

	"maze/internal/madeup"
	"maze/internal/message"
)

// T translates text, and fills in its arguments.
func (l Language) T(text message.Text, args ...any) string {
	return l.fill(l.lookUp(text, nil, text.String()), args)
}

// N is T for a message whose form depends on a count. English has two forms, and the
// second is the key to as many as another language has.
func (l Language) N(count int, one string, other message.Text, args ...any) string {
	english := other.String()
	if count == 1 {
		english = one
	}
	return l.fill(l.lookUp(other, count, english), args)
}

func (l Language) lookUp(text message.Text, count any, english string) string {
	if l == English || text == "" {
		return english
	}
	config := i18n.LocalizeConfig{MessageID: string(text), PluralCount: count, TemplateParser: template.IdentityParser{}}
	format, err := l.source.load().localizer.Localize(&config)
	if err != nil {
		return english
	}
	return format
}

func (l Language) fill(format string, args []any) string {
	translated := make([]any, len(args))
	for i, arg := range args {
		translated[i] = l.argument(arg)
	}
	return message.Fill(format, translated)
}

func (l Language) argument(arg any) any {
	switch arg := arg.(type) {
	case message.Text:
		return l.T(arg)
	case message.Name:
		return l.Player(string(arg))
	case error:
		return l.Error(arg)
	case message.Fields:
		fields := message.Fields{}
		for name, value := range arg {
			fields[name] = l.argument(value)
		}
		return fields
	}
	return arg
}

// Error returns err's text, with every message in it translated. What a library, the
// system or fmt.Errorf says in its own words stays in those.
func (l Language) Error(err error) string {
	if l == English {
		return err.Error()
	}
	switch e := err.(type) { //nolint:errorlint // this walks the tree itself
	case *message.Message:
		return l.T(e.Text, e.Args...)
	case message.Worded:
		return l.Error(e.Wording())
	case *fs.PathError:
		return l.T("%s: %w", e.Path, e.Err)
	case *os.LinkError:
		return l.T("%s: %w", e.New, e.Err)
	case interface{ Unwrap() error }:
		return l.wrapper(err, []error{e.Unwrap()})
	case interface{ Unwrap() []error }:
		return l.wrapper(err, e.Unwrap())
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return l.T("permission denied")
	}
	return err.Error()
}

// wrapper translates an error that adds no words to its causes, as errors.Join does not.
func (l Language) wrapper(err error, causes []error) string {
	if joined := errors.Join(causes...); joined == nil || joined.Error() != err.Error() {
		return err.Error()
	}
	return strings.Join(Texts(l, causes), "\n")
}

// Ordinal returns a place, such as "2nd". The four texts stand for the classes one,
// two, few and other of Unicode's ordinal rules, of which most languages use only the last.
func (l Language) Ordinal(n int) string {
	switch plural.Ordinal.MatchPlural(l.tag(), n, 0, 0, 0, 0) {
	case plural.One:
		return l.T("[place] %dst", n)
	case plural.Two:
		return l.T("[place] %dnd", n)
	case plural.Few:
		return l.T("[place] %drd", n)
	default:
		return l.T("[place] %dth", n)
	}
}

// Player translates a name that the game made up, and leaves any other as it is.
func (l Language) Player(name string) string {
	if madeUp, ok := madeup.Parse(name); ok {
		return l.Error(madeUp)
	}
	return name
}

// Title does the same for a game's title.
func (l Language) Title(title string) string {
	if name, ok := madeup.ParseTitle(title); ok {
		return l.T(madeup.TitlePattern, message.Fields{"Name": l.Player(name)})
	}
	return title
}
