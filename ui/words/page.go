package words

import (
	"maps"
	"strings"

	"maze/internal/madeup"
	"maze/internal/message"
)

// PagePrefix begins the keys of the page's messages, which go on with a message's
// path in js/messages.js.
const PagePrefix = "page."

// A Page is what the page needs to speak a language. js/language.js describes it.
type Page struct {
	Code      string            `json:"code"`
	Languages [][2]string       `json:"languages"`
	Messages  map[string]Forms  `json:"messages"`
	Pattern   string            `json:"pattern"`
	Title     string            `json:"title"`
	Traits    map[string]string `json:"traits"`
	Animals   map[string]string `json:"animals"`
}

// Forms are a message's plural forms. One with no count has only "other".
type Forms map[string]string

// Page returns l for the page.
func (l Language) Page() Page {
	p := Page{
		Code: l.Code(), Messages: map[string]Forms{},
		Title: l.T(madeup.TitlePattern), Pattern: l.T(madeup.Pattern), Traits: l.words(madeup.Traits[:]), Animals: l.words(madeup.Animals[:]),
	}
	for _, other := range All() {
		p.Languages = append(p.Languages, [2]string{other.Code(), other.Name()})
	}
	if l == English {
		return p
	}
	for _, m := range l.source.load().messages {
		if path, ok := strings.CutPrefix(m.ID, PagePrefix); ok {
			p.Messages[path] = Forms{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
			maps.DeleteFunc(p.Messages[path], func(_, form string) bool { return form == "" })
		}
	}
	return p
}

func (l Language) words(texts []message.Text) map[string]string {
	words := map[string]string{}
	for _, text := range texts {
		words[text.String()] = l.T(text)
	}
	return words
}
