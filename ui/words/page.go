package words

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"maze/internal/madeup"
	"maze/internal/message"
)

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

// MarshalJSON writes a message with one form as a string, as a catalogue does.
func (f Forms) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f["other"])
	}
	return json.Marshal(map[string]string(f))
}

// Page returns l for a page, with only the messages that its script has as string literals.
func (l Language) Page(script string) Page {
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
		if quotes(script, m.ID) {
			p.Messages[m.ID] = Forms{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
			maps.DeleteFunc(p.Messages[m.ID], func(_, form string) bool { return form == "" })
		}
	}
	return p
}

// quotes reports whether script has key in quotes. A minifier picks the kind that needs no escapes.
func quotes(script, key string) bool {
	return slices.ContainsFunc([]string{`"`, `'`, "`"}, func(quote string) bool { return strings.Contains(script, quote+key+quote) })
}

func (l Language) words(texts []message.Text) map[string]string {
	words := map[string]string{}
	for _, text := range texts {
		words[text.String()] = l.T(text)
	}
	return words
}
