package web

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"maze/internal/message"
	"maze/maps"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

var builtins = sync.OnceValue(func() (list []pagewire.Builtin) {
	for _, b := range maps.Builtins() {
		m, _ := maps.Named(b.Name)
		list = append(list, pagewire.Builtin{Name: b.Name, Description: b.Description, Map: pagewire.MapOf(m)})
	}
	return list
})

func serveBuiltins(w http.ResponseWriter, r *http.Request) {
	l, list := languageOf(r), slices.Clone(builtins())
	for i := range list {
		list[i].Description = l.T(message.Text(list[i].Description))
	}
	newAsset("application/json", encode(list)).ServeHTTP(w, r)
}

// A checker reads a file as a command would, so that the page needs no copy of
// the rules for it. It returns its answer in JSON.
type checker func(file io.Reader, r *http.Request) []byte

func (g *Gateway) serveMazeCheck(w http.ResponseWriter, r *http.Request) {
	status, answer := g.upload(r, checkMaze)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(answer) // the client has gone
}

func (g *Gateway) upload(r *http.Request, check checker) (status int, answer []byte) {
	failure := func(why message.Text, args ...any) []byte {
		return encode(pagewire.Check{Error: languageOf(r).T(why, args...)})
	}
	switch {
	case !isSameOrigin(r):
		return http.StatusForbidden, failure("only this game's own page may ask")
	case r.ContentLength < 0:
		return http.StatusLengthRequired, failure("the request must state its length")
	case r.ContentLength > maxUpload:
		return http.StatusRequestEntityTooLarge, failure("a file is at most %d MB", maxUpload>>20)
	case !connOf(r).visitor.uploads.AllowN(time.Now(), max(int(r.ContentLength), minUploadCost)):
		return http.StatusTooManyRequests, failure("too many files at once; wait a moment and try again")
	}
	file, err := io.ReadAll(r.Body)
	if err != nil {
		return http.StatusBadRequest, failure("the file did not arrive whole")
	}
	g.slowJob.Lock()
	defer g.slowJob.Unlock()
	return http.StatusOK, check(bytes.NewReader(file), r)
}

func checkMaze(file io.Reader, r *http.Request) []byte {
	m, report, err := maps.Read(file, maps.Options{Invert: r.URL.Query().Get("invert") == "1"})
	if err != nil {
		return encode(pagewire.Check{Error: languageOf(r).Error(err)})
	}
	check := pagewire.Check{Map: new(pagewire.MapOf(m)), Warnings: words.Texts(languageOf(r), report.Guesses)}
	if len(report.Sealed) > 0 {
		check.Drawn = new(pagewire.MapOf(m, report.Sealed...))
	}
	return encode(check)
}

// unpack returns the map of an order.
func (g *Gateway) unpack(packed *pagewire.Map) (*maps.Map, error) {
	g.slowJob.Lock()
	defer g.slowJob.Unlock()
	if packed != nil {
		if m, err := packed.Unpack(); err == nil {
			return m, nil
		}
	}
	return nil, errBadMap
}
