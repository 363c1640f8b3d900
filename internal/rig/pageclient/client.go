// Package pageclient speaks the page's protocol without a browser. It stands in
// for pages in tests and in the benchmark, and sends what a page would.
package pageclient

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"maze/ui/web/pagewire"
)

const (
	// ackEvery is how long a page leaves frames unacknowledged.
	ackEvery = 150 * time.Millisecond
	maxFrame = 64 << 20
)

// A Refusal is a gateway's reason to end a connection.
type Refusal pagewire.Refusal

func (r Refusal) Error() string { return "refused: " + string(r.Code) }

// A Client is one page. Its methods are safe to call from any goroutine.
type Client struct {
	Greeting pagewire.Greeting

	ws    *websocket.Conn
	epoch time.Time
	done  chan struct{}

	mu        sync.Mutex
	hello     pagewire.Hello
	state     State
	heardAt   time.Time
	sentAt    time.Time
	roundTrip pagewire.Millis
	pending   []pagewire.Command
	changed   chan struct{} // closed and replaced by each frame
	err       error
}

// Dial takes a seat from the gateway whose page is at a URL, and waits for the first
// frame. It fills in the hello's version, role, secret and run, where they are
// zero. The options may be nil. A refusal is returned as a Refusal.
func Dial(ctx context.Context, page string, hello pagewire.Hello, options *websocket.DialOptions) (*Client, error) {
	hello.Version, hello.Role = cmp.Or(hello.Version, pagewire.Version), cmp.Or(hello.Role, pagewire.Play)
	hello.Secret, hello.Run = cmp.Or(hello.Secret, cryptorand.Text()), cmp.Or(hello.Run, rand.Uint32())
	ws, _, err := websocket.Dial(ctx, page+"ws", options)
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(maxFrame)
	c := &Client{ws: ws, epoch: time.Now(), hello: hello, done: make(chan struct{}), changed: make(chan struct{})}
	if c.Greeting, err = read[pagewire.Greeting](ctx, ws); err == nil {
		err = write(ws, hello)
	}
	if err != nil {
		return nil, errors.Join(err, ws.CloseNow())
	}
	go c.readFrames()
	if _, err := c.Wait(ctx, func(s State) bool { return s.Number > 0 }); err != nil {
		c.Drop()
		return nil, err
	}
	return c, nil
}

// FailOver carries on this page's run at another gateway, or at the same one.
func (c *Client) FailOver(ctx context.Context, page string, options *websocket.DialOptions) (*Client, error) {
	c.mu.Lock()
	hello, pending := c.hello, slices.Clone(c.pending)
	c.mu.Unlock()
	next, err := Dial(ctx, page, hello, options)
	if err != nil {
		return nil, err
	}
	next.mu.Lock()
	defer next.mu.Unlock()
	next.pending = pending
	return next, next.send(pending...)
}

// Hello returns what the client said, with what it filled in.
func (c *Client) Hello() pagewire.Hello {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.hello
}

func read[T any](ctx context.Context, ws *websocket.Conn) (value T, err error) {
	_, message, err := ws.Read(ctx)
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(message, &value)
	return value, err
}

func write[T any](ws *websocket.Conn, value T) error {
	message, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return ws.Write(context.Background(), websocket.MessageText, message)
}

func (c *Client) readFrames() {
	defer close(c.done)
	for c.err == nil {
		frame, err := read[pagewire.Frame](context.Background(), c.ws)
		c.mu.Lock()
		if c.err = err; err == nil {
			c.err = c.take(frame)
		}
		close(c.changed)
		c.changed = make(chan struct{})
		c.mu.Unlock()
	}
	_ = c.ws.CloseNow() // it may be closed already
}

func (c *Client) take(frame pagewire.Frame) error {
	if frame.Refusal != nil {
		return Refusal(*frame.Refusal)
	}
	c.state.apply(frame)
	if frame.Echo != 0 {
		c.roundTrip = max(c.clock()-frame.Echo-frame.Held, 0)
	}
	c.heardAt, c.hello.Acked = time.Now(), frame.Acked
	c.pending = slices.DeleteFunc(c.pending, func(command pagewire.Command) bool { return command.Number <= frame.Acked })
	if time.Since(c.sentAt) >= ackEvery {
		_ = c.send() // the next read fails too, and may bring a refusal first
	}
	return nil
}

func (c *Client) send(commands ...pagewire.Command) error {
	c.sentAt = time.Now()
	input := pagewire.Input{Seen: c.state.Number, Sent: c.clock(), Commands: commands}
	if len(commands) == 0 {
		input.RoundTrip = c.roundTrip
	}
	return write(c.ws, input)
}

// clock is the page's own, which never reads zero.
func (c *Client) clock() pagewire.Millis { return 1 + pagewire.MillisOf(time.Since(c.epoch)) }

// Command numbers a command and sends it.
func (c *Client) Command(command pagewire.Command) (number uint32, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.command(command)
}

func (c *Client) command(command pagewire.Command) (number uint32, err error) {
	command.Number = c.hello.Acked + uint32(len(c.pending)) + 1
	c.pending = append(c.pending, command)
	return command.Number, c.send(command)
}

// State returns all that the frames so far have said.
func (c *Client) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// Wait returns the first State that passes a test, or why the connection ended.
func (c *Client) Wait(ctx context.Context, test func(State) bool) (State, error) {
	for {
		c.mu.Lock()
		state, changed, err := c.state, c.changed, c.err
		c.mu.Unlock()
		if test(state) {
			return state, nil
		} else if err != nil {
			return state, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return state, fmt.Errorf("waiting for a frame: %w", ctx.Err())
		}
	}
}

// Close leaves as a tab does that is closed.
func (c *Client) Close() {
	_ = c.ws.Close(websocket.StatusGoingAway, "") // it may be closed already
	<-c.done
}

// GiveUp leaves as a page does for a new turn.
func (c *Client) GiveUp() {
	_ = c.ws.Close(pagewire.GivingUp, "") // it may be closed already
	<-c.done
}

// Drop breaks the connection off, with no word.
func (c *Client) Drop() {
	_ = c.ws.CloseNow() // it may be closed already
	<-c.done
}
