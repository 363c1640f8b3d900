package web

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// A poll is a transport made of plain requests, for a page whose proxy refuses
// WebSockets. Each answer is one whole message, so a proxy may hold it until it ends.
type poll struct {
	ctx      context.Context // its cause is why the poll ended
	end      context.CancelCauseFunc
	deadline *time.Timer
	in, out  chan []byte
	longest  int

	fetching sync.Mutex
	fetched  int    // how many messages the page has been given
	last     []byte // the newest of them, since a proxy may ask twice
}

func newPoll() *poll {
	p := &poll{in: make(chan []byte), out: make(chan []byte)}
	p.ctx, p.end = context.WithCancelCause(context.Background())
	p.deadline = time.AfterFunc(helloWithin, func() { p.end(os.ErrDeadlineExceeded) })
	return p
}

func (p *poll) read() ([]byte, error) {
	select {
	case message := <-p.in:
		if len(message) > p.longest {
			return nil, bufio.ErrTooLong
		}
		return message, nil
	case <-p.ctx.Done():
		return nil, context.Cause(p.ctx)
	}
}

// write waits for the page to ask, so frames never queue up behind a slow proxy.
func (p *poll) write(message []byte) error { return p.pass(p.out, message) }

func (p *poll) pass(to chan<- []byte, message []byte) error {
	select {
	case to <- bytes.Clone(message):
		return nil
	case <-p.ctx.Done():
		return context.Cause(p.ctx)
	}
}

func (p *poll) allow(d time.Duration) { p.deadline.Reset(d) }
func (p *poll) limit(length int)      { p.longest = length }

func (p *poll) close(string) {
	p.end(io.EOF)
	p.deadline.Stop()
	p.fetching.Lock() // until the last message is on its way
	defer p.fetching.Unlock()
	p.last = nil
}

// fetch answers with the message of a number, once there is one.
func (p *poll) fetch(w http.ResponseWriter, r *http.Request) {
	p.fetching.Lock()
	defer p.fetching.Unlock()
	number, _ := strconv.Atoi(r.URL.Query().Get("n")) // 0 is no message's
	if number == p.fetched+1 {
		select {
		case p.last = <-p.out:
			p.fetched++
		case <-p.ctx.Done():
		case <-r.Context().Done():
		}
	}
	if number != p.fetched || p.last == nil {
		w.WriteHeader(http.StatusGone)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(p.last)))
	_, _ = w.Write(p.last) // the page will ask again, or fall silent
	_ = http.NewResponseController(w).Flush()
}

// deliver takes the page's messages, one to a line, and then any close code.
func (p *poll) deliver(w http.ResponseWriter, r *http.Request) {
	lines := bufio.NewScanner(r.Body)
	lines.Buffer(nil, maxInput+1)
	for lines.Scan() {
		if lines.Err() != nil || p.pass(p.in, lines.Bytes()) != nil {
			break
		}
	}
	if code, err := strconv.Atoi(r.URL.Query().Get("close")); err == nil {
		p.end(websocket.CloseError{Code: websocket.StatusCode(code)})
	} else if lines.Err() != nil {
		p.end(lines.Err())
	}
	w.WriteHeader(http.StatusNoContent)
}

// polls are those that are open, by ids that only their pages know.
type polls struct{ byID sync.Map }

// drain gives the pages a moment to fetch their refusals.
func (ps *polls) drain() {
	until := time.Now().Add(farewellWithin)
	for id := range ps.byID.Range {
		for ps.find(id.(string)) != nil && time.Now().Before(until) {
			time.Sleep(time.Millisecond)
		}
	}
}

func (ps *polls) find(id string) *poll {
	found, _ := ps.byID.Load(id)
	p, _ := found.(*poll)
	return p
}

func allowPolling(w http.ResponseWriter) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Access-Control-Allow-Origin", "*") // opening checks the Origin, and all else takes the id
}

// servePoll opens a poll for a request with no id, and otherwise carries its messages.
func (g *Gateway) servePoll(w http.ResponseWriter, r *http.Request) {
	allowPolling(w)
	id := r.URL.Query().Get("id")
	switch p := g.polls.find(id); {
	case id == "" && r.Method == http.MethodPost:
		g.openPoll(w, r, func(p *poll, from *conn) { g.converse(p, from, false, func() { p.end(io.EOF) }) })
	case p == nil:
		w.WriteHeader(http.StatusGone)
	case r.Method == http.MethodPost:
		p.deliver(w, r)
	default:
		p.fetch(w, r)
	}
}

// openPoll answers with an id, and leaves the poll to serve. The poll counts as one connection of its address.
// It is never this machine's, since a proxy here need not say that it is one.
func (g *Gateway) openPoll(w http.ResponseWriter, r *http.Request, serve func(*poll, *conn)) {
	allowPolling(w)
	if !g.welcome(w, r) {
		return
	}
	from := *connOf(r)
	from.proxied = true
	counted := g.visitors.enter(addressOf(from.RemoteAddr()).Addr())
	if counted == nil {
		g.workers.Done()
		http.Error(w, "Too many connections from this address.", http.StatusTooManyRequests)
		return
	}
	id, p := rand.Text(), newPoll()
	g.polls.byID.Store(id, p)
	go func() {
		defer g.workers.Done()
		defer g.visitors.leave(counted)
		defer g.polls.byID.Delete(id)
		serve(p, &from)
	}()
	_, _ = io.WriteString(w, id) // unanswered, it ends by its deadline
}
