// Package words says messages in a person's language. Each language is one file in
// the folder "languages", named by its code, for the terminal and the page alike.
package words

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"maze/internal/message"
)

//go:embed languages/*.json
var files embed.FS

const englishCode = "en"

// A Language is one catalogue. The zero value is English.
type Language struct{ source *source }

// English is the language of the source, and of all that scripts read.
var English Language

// A source is a language's file, which is read when it is first needed.
type source struct {
	tag  language.Tag
	load func() catalogue
}

type catalogue struct {
	localizer *i18n.Localizer
	messages  []*i18n.Message
}

// All returns every language, English first.
var All = sync.OnceValue(func() []Language {
	all := []Language{English}
	names, _ := fs.Glob(files, "languages/*.json") // the pattern is valid
	for _, name := range names {
		if code := strings.TrimSuffix(path.Base(name), ".json"); code != englishCode {
			all = append(all, Language{newSource(name, language.MustParse(code))})
		}
	}
	return all
})

func newSource(name string, tag language.Tag) *source {
	return &source{tag, sync.OnceValue(func() catalogue {
		bundle := i18n.NewBundle(tag)
		file, err := bundle.LoadMessageFileFS(files, name)
		if err != nil {
			panic(err) // the file is embedded, and a test reads it
		}
		return catalogue{i18n.NewLocalizer(bundle), file.Messages}
	})}
}

func (l Language) tag() language.Tag {
	if l == English {
		return language.English
	}
	return l.source.tag
}

// Code returns what --lang calls l, such as "pl".
func (l Language) Code() string { return l.tag().String() }

// Name returns what l calls itself.
func (l Language) Name() string { return l.T("[this language's own name] English") }

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range All() {
		tags = append(tags, l.tag())
	}
	return language.NewMatcher(tags)
})

// match returns the language that suits a person's list of them best, or else English and false.
func match(wanted ...language.Tag) (Language, bool) {
	tag, i, confidence := matcher().Match(wanted...)
	// The matcher offers English for many languages whose speakers often know it.
	base, _ := tag.Base()
	asked := slices.ContainsFunc(wanted, func(w language.Tag) bool { own, sure := w.Base(); return own == base && sure == language.Exact })
	if confidence == language.No || !asked {
		return English, false
	}
	return All()[i], true
}

// tagOf reads a code as people and systems write one: "pl", "PL", "pt-BR" or "pt_BR.UTF-8".
func tagOf(code string) language.Tag {
	code, _, _ = strings.Cut(code, ".")
	return language.Make(code)
}

// Find returns the language for a code.
func Find(code string) (Language, bool) { return match(tagOf(code)) }

// Parse is Find, with an error that lists the languages.
func Parse(code string) (Language, error) {
	l, ok := Find(code)
	if ok {
		return l, nil
	}
	var known []string
	for _, l := range All() {
		known = append(known, l.Code()+" ("+l.Name()+")")
	}
	return l, message.Errorf("there is no language %q; maze speaks %s", code, strings.Join(known, ", "))
}

// First returns the language that suits some codes, the most wanted first, or else English.
func First(codes ...string) Language {
	tags := make([]language.Tag, len(codes))
	for i, code := range codes {
		tags[i] = tagOf(code)
	}
	l, _ := match(tags...)
	return l
}

// System returns the language in which the system speaks to this account.
func System() Language {
	codes, _ := displayLanguages() // with none, it is English
	return First(codes...)
}

// Accepted returns the language that a browser asks for in Accept-Language.
func Accepted(header string) Language {
	tags, _, _ := language.ParseAcceptLanguage(header) // with none, it is English
	l, _ := match(tags...)
	return l
}
