package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// A transport carries the messages of one page: a socket, or failing that a poll.
type transport interface {
	read() ([]byte, error)
	write(message []byte) error
	// allow gives every read and write so long from now.
	allow(time.Duration)
	// limit sets the length of the longest message that is read.
	limit(length int)
	// close has a reason if the page was told one.
	close(reason string)
}

// A socket is one page's WebSocket. Its time limits are deadlines on the
// connection under it, which cost less for each message than contexts do.
type socket struct {
	ws  *websocket.Conn
	raw *conn
}

func (s socket) read() ([]byte, error) {
	_, message, err := s.ws.Read(context.Background())
	return message, err
}

func (s socket) write(message []byte) error {
	return s.ws.Write(context.Background(), websocket.MessageText, message)
}

func (s socket) allow(d time.Duration) {
	_ = s.raw.SetDeadline(time.Now().Add(d)) // if it is closed, they fail anyway
}

func (s socket) limit(length int) { s.ws.SetReadLimit(int64(length)) }

func (s socket) close(reason string) {
	if reason != "" {
		_ = s.ws.Close(websocket.StatusNormalClosure, reason) // the page need not answer
	}
	_ = s.ws.CloseNow() // it may be closed already
}

// hangUp tells the page why, if the cause is a refusal, and closes its transport.
func hangUp(t transport, cause error) {
	r, told := errors.AsType[refusal](cause)
	if told {
		t.allow(farewellWithin)
		if t.write(encode(struct {
			Refusal refusal `json:"refusal"`
		}{r})) != nil {
			r.Code = ""
		}
	}
	t.close(string(r.Code))
}

func (g *Gateway) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !g.welcome(w, r) {
		return
	}
	defer g.workers.Done()
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // welcome has checked the Origin
	if err != nil {
		return // Accept has answered
	}
	raw := connOf(r)
	g.converse(socket{ws, raw}, raw, raw.isLocal() && isSameOrigin(r), func() { _ = raw.Close() })
}
