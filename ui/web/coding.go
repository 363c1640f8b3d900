package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/evanw/esbuild/pkg/api"

	"maze/session"
	"maze/session/marks"
	"maze/ui/web/code"
	"maze/ui/web/code/libraries"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

// stepAllowance is for the programs at one address, in steps of the engine. Past it they wait.
var stepAllowance = allowance{20_000, 4000}

// workCost is what reading or saving a pupil's work counts as, in steps.
const workCost = 100

// codePolicy lets the editor add its styles, and the page look for the teacher among the game's gateways.
const codePolicy = basePolicy + "; script-src 'self' '%s'; style-src 'unsafe-inline'; img-src 'self' data: blob:; connect-src http: ws:; frame-src 'self'"

func (g *Gateway) codeRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /code", g.serveCodePage())
	mux.HandleFunc("GET /code/frame", code.ServeFrame)
	mux.HandleFunc("GET /code/libraries/{version}/{file}", libraries.Serve)
	mux.HandleFunc("GET /code/run", g.serveRun)
	mux.HandleFunc("POST /code/run", g.serveRun)
	mux.HandleFunc("POST /code/work", g.serveWork)
}

// withCode has the game's files and package code's, where they lie in the source.
type withCode struct{}

func (withCode) Open(name string) (fs.File, error) {
	if rest, ok := strings.CutPrefix(name, "code/"); ok {
		return code.Files.Open(rest)
	}
	return embedded.Open(name)
}

// CodeScript is Script for a module of package code's, such as "code.js".
func CodeScript(module string) (Inline, error) {
	return bundle(withCode{}, api.LoaderJS, fmt.Sprintf("import %q;", "code/page/"+module))
}

var codeDocument = sync.OnceValues(func() (d *document, err error) {
	d = new(document)
	if d.style, err = bundle(withCode{}, api.LoaderCSS, `@import "page/css/base.css"; @import "code/page/code.css";`); err != nil {
		return nil, err
	}
	if d.script, err = CodeScript("code.js"); err != nil {
		return nil, err
	}
	d.layout, err = template.Must(template.New("code.html").Parse(head)).ParseFS(code.Files, "page/code.html")
	return d, err
})

func renderCodePage(l words.Language, hasClass bool) (*asset, error) {
	d, err := codeDocument()
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = d.layout.Execute(&page, struct {
		filling
		Course code.Course
	}{filling{Style: template.CSS(d.style), Script: template.JS(d.script), Language: l}, code.CourseIn(l, hasClass)})
	a := newAsset("text/html; charset=utf-8", page.Bytes())
	a.policy = fmt.Sprintf(codePolicy, d.script.Hash())
	return a, err
}

// serveCodePage returns a handler that makes each form of the page once.
func (g *Gateway) serveCodePage() http.HandlerFunc {
	type form struct {
		language words.Language
		hasClass bool
	}
	rendered := map[form]func() (*asset, error){}
	for _, l := range words.All() {
		for _, hasClass := range []bool{false, true} {
			rendered[form{l, hasClass}] = sync.OnceValues(func() (*asset, error) { return renderCodePage(l, hasClass) })
		}
	}
	return func(w http.ResponseWriter, r *http.Request) {
		page, err := rendered[form{languageOf(r), g.scenes.recent().HasClass}]()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		rememberLanguage(w, r)
		page.ServeHTTP(w, r)
	}
}

// serveRun plays a task with the program that a page runs: over a WebSocket, or for a POST, a poll.
func (g *Gateway) serveRun(w http.ResponseWriter, r *http.Request) {
	seed, err := strconv.ParseUint(r.FormValue("seed"), 10, 64)
	if err != nil {
		http.Error(w, "A run needs a seed.", http.StatusBadRequest)
		return
	}
	task, l, steps := r.FormValue("task"), languageOf(r), connOf(r).visitor.steps
	run := func(c code.Conn) { _ = code.NewBrowser(c, steps).Run(g.ctx, task, seed, l) } // the page sees that it has no outcome
	if r.Method == http.MethodPost {
		g.openPoll(w, r, func(p *poll, _ *conn) {
			defer p.close("")
			p.limit(code.MaxReply)
			run(runPoll{p})
		})
		return
	}
	if !g.welcome(w, r) {
		return
	}
	defer g.workers.Done()
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // welcome has checked the Origin
	if err != nil {
		return // Accept has answered
	}
	run(code.OverSocket(ws))
	socket{ws, connOf(r)}.allow(farewellWithin)
	_ = ws.Close(websocket.StatusNormalClosure, "")
}

// A runPoll is a poll as a code.Conn.
type runPoll struct{ *poll }

func (p runPoll) Read(ctx context.Context) ([]byte, error) {
	defer p.await(ctx)()
	return p.read()
}

func (p runPoll) Write(ctx context.Context, message []byte) error {
	defer p.await(ctx)()
	return p.write(message)
}

// await ends the poll if ctx ends, or the page has gone, before stop is called.
func (p runPoll) await(ctx context.Context) (stop func() bool) {
	p.allow(requestWithin)
	return context.AfterFunc(ctx, func() { p.end(ctx.Err()) })
}

// serveWork keeps and returns the work of a seat's pupil. Only the owner's gateway has any.
func (g *Gateway) serveWork(w http.ResponseWriter, r *http.Request) {
	const maxEscaped = len(`\u0000`)
	if !g.welcome(w, r) {
		return
	}
	defer g.workers.Done()
	ctx, cancel := context.WithTimeout(r.Context(), seatWithin)
	defer cancel()
	var request code.Request
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, int64(code.MaxSource*maxEscaped+maxHello))).Decode(&request)
	keeper, keeps := g.options.Keeper.(code.Keeper)
	if err != nil || !keeps || connOf(r).visitor.steps.WaitN(ctx, workCost) != nil {
		http.Error(w, "That request is malformed, or one too many.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	book, pupil := keeper.Programs(session.Invitation{Secret: request.Secret, Purpose: string(pagewire.Play) + request.Turn}.Seat())
	if pupil == marks.Nobody {
		http.NotFound(w, r)
		return
	}
	work, err := request.Answer(book, pupil, time.Now(), languageOf(r))
	if errors.Is(err, code.ErrTooLong) {
		http.Error(w, languageOf(r).Problem(err), http.StatusUnprocessableEntity)
		return
	} else if err != nil {
		g.options.Log.Warn("a program was not saved", "error", err)
		refuse(w, r, http.StatusUnprocessableEntity, "Not saved. Tell your teacher.")
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(encode(work)) // the browser has gone
}
