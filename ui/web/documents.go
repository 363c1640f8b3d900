package web

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"sync"

	"maze/ui/words"
)

// A document is an HTML file that is sent with its styles and its script inside it. On bad
// Wi-Fi one request is far quicker than seventy, and cannot leave a page half loaded.
type document struct {
	layout *template.Template
	style  Inline
	script Inline
}

// head goes into the head of every document.
const head = `{{define "head"}}<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="/icon.svg">
<style>{{.Style}}</style>
{{if .Script}}<script id="language" type="application/json">{{.Vocabulary}}</script>
<script type="module">{{.Script}}</script>{{end}}{{end}}`

var (
	playDocument   = documentOf("index.html", "js/play.js", "base", "game", "podium", "desk", "play", "review", "quiz")
	watchDocument  = documentOf("watch.html", "js/watch.js", "base", "game", "podium", "desk", "watch", "review")
	editDocument   = documentOf("edit.html", "js/edit.js", "base", "edit")
	replayDocument = documentOf("replay.html", "js/replay.js", "base", "game", "podium", "replay")
	getDocument    = documentOf("get.html", "", "base", "get")
)

// documentOf returns a function that puts a document together when it is first wanted.
// Its module is "" if it has no script.
func documentOf(layout, module string, sheets ...string) func() (*document, error) {
	return sync.OnceValues(func() (d *document, err error) {
		d = new(document)
		for i, name := range sheets {
			sheets[i] = "css/" + name + ".css"
		}
		if d.style, err = Style(sheets...); err != nil {
			return nil, err
		}
		if module != "" {
			if d.script, err = Script(module); err != nil {
				return nil, err
			}
		}
		d.layout, err = template.Must(template.New(layout).Parse(head)).ParseFS(pageFiles(), layout)
		return d, err
	})
}

// A filling is what a document's layout is filled in from.
type filling struct {
	Style    template.CSS
	Script   template.JS
	Language words.Language
	Builds   buildList
}

// Vocabulary returns the words of the document's script.
func (f filling) Vocabulary() Vocabulary { return VocabularyOf(f.Language, Inline(f.Script)) }

// render fills the document in. Its policy lets it run its own script and nothing else.
// Its WebSockets and polls may go to any gateway, which cannot be listed ahead.
func render(load func() (*document, error), l words.Language, builds buildList) http.Handler {
	var page bytes.Buffer
	d, err := load()
	if err == nil {
		err = d.layout.Execute(&page, filling{template.CSS(d.style), template.JS(d.script), l, builds})
	}
	if err != nil {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		})
	}
	a := newAsset("text/html; charset=utf-8", page.Bytes())
	a.policy = fmt.Sprintf("%s; script-src '%s'; style-src '%s'; img-src 'self' data: blob:; connect-src http: ws:; frame-src 'self'",
		basePolicy, d.script.Hash(), d.style.Hash())
	return a
}

// serveDocument returns the handler of a document that differs only by language.
func serveDocument(load func() (*document, error)) http.HandlerFunc {
	rendered := map[words.Language]func() http.Handler{}
	for _, l := range words.All() {
		rendered[l] = sync.OnceValue(func() http.Handler { return render(load, l, buildList{}) })
	}
	return func(w http.ResponseWriter, r *http.Request) {
		rememberLanguage(w, r)
		w.Header().Set("Vary", "Accept-Language, Cookie")
		rendered[languageOf(r)]().ServeHTTP(w, r)
	}
}

func serveIcon(w http.ResponseWriter, r *http.Request) {
	icon, _ := fs.ReadFile(pageFiles(), "icon.svg") // it is embedded
	newAsset("image/svg+xml", icon).ServeHTTP(w, r)
}
