package ui

import (
	"fmt"
	"sync"
	"sync/atomic"

	"maze/internal/gradebook"
	"maze/session"
	"maze/session/marks"
	"maze/session/view"
	"maze/ui/internal/services"
	"maze/ui/web"
	"maze/ui/web/teach"
)

// A classroom runs the lessons of the teacher's page, one after another, at one address.
// It is the page's teach.Live.
type classroom struct {
	config session.Config
	setup  session.Setup
	began  func(*session.Session)
	quit   func()

	changing sync.Mutex // held while a lesson begins or ends
	options  services.Options
	seat     atomic.Pointer[services.Seat] // of the last lesson, which may have ended
}

func (c *classroom) Start(class gradebook.ClassID) error {
	return c.begin(func(o services.Options) (*services.Seat, error) {
		o.Class = class
		return o.Host(c.config, c.setup)
	})
}

func (c *classroom) Resume() error {
	return c.begin(func(o services.Options) (*services.Seat, error) { return o.Resume(c.config) })
}

func (c *classroom) begin(enter func(services.Options) (*services.Seat, error)) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	if last := c.seat.Load(); last != nil {
		last.Close() // it still has the page's port, if it was ended on the projector
	}
	seat, err := enter(c.options)
	if err != nil {
		return err
	}
	c.options.WebPort = seat.PagePort()
	c.seat.Store(seat)
	c.began(seat.Session)
	return nil
}

func (c *classroom) End() error {
	c.changing.Lock()
	defer c.changing.Unlock()
	return c.withSeat(func(seat *services.Seat) error {
		if err := seat.End(); err != nil {
			return err
		}
		return seat.Status().Trouble // which the page would otherwise show no more
	})
}

// leave leaves a running lesson as one that was cut short.
func (c *classroom) leave() {
	c.changing.Lock()
	defer c.changing.Unlock()
	if seat := c.seat.Load(); seat != nil {
		seat.Close()
	}
}

func (c *classroom) Quit() { c.quit() }

// running returns the seat of the lesson that is running, or nil.
func (c *classroom) running() *services.Seat {
	seat := c.seat.Load()
	if seat == nil {
		return nil
	}
	select {
	case <-seat.Done():
		return nil
	default:
		return seat
	}
}

func (c *classroom) withSeat(do func(*services.Seat) error) error {
	if seat := c.running(); seat != nil {
		return do(seat)
	}
	return nil
}

func (c *classroom) Seat(seat view.Seat, pupil marks.Pupil) error {
	return c.withSeat(func(s *services.Seat) error { return s.Assign(seat, pupil) })
}

func (c *classroom) Dismiss(seat view.Seat) {
	_ = c.withSeat(func(s *services.Seat) error { return s.Settle(seat, false) }) // only a keeper has clashes
}

func (c *classroom) Changed() {
	if seat := c.running(); seat != nil {
		seat.Reload()
	}
}

func (c *classroom) Current() *teach.Running {
	seat := c.running()
	if seat == nil {
		return nil
	}
	v, status := seat.View(), seat.Status()
	running := &teach.Running{Lesson: status.Lesson.ID, Join: web.Address(v), Passcode: seat.Passcode(), Trouble: status.Trouble}
	if port := seat.PagePort(); port != 0 {
		running.Projector = fmt.Sprintf("http://localhost:%d/watch", port)
	}
	for _, s := range v.Seats {
		pupil := status.Lesson.Register.PupilAt(s.Seat)
		if s.Role == view.Playing && (!s.Left || pupil != marks.Nobody) {
			running.Seats = append(running.Seats, teach.Seat{ID: s.Seat, Name: s.Name, Pupil: pupil, Device: status.Devices[s.Seat], Away: s.Away})
		}
	}
	for _, clash := range status.Clashes {
		running.Clashes = append(running.Clashes, teach.Clash{Seat: clash.Seat, Pupil: clash.Pupil})
	}
	return running
}

func (c *classroom) Crashed() gradebook.LessonID {
	c.changing.Lock() // looking takes the slot, which Resume needs
	defer c.changing.Unlock()
	last, slot, err := c.options.Store.Last()
	slot.Close()
	if err != nil || !last.Crashed() {
		return 0
	}
	lesson, _ := c.options.Book.LessonOf(last.ID) // the page says what is wrong with the gradebook
	return lesson.ID
}

func (c *classroom) Elsewhere() (titles []string) {
	var own uint64
	if seat := c.seat.Load(); seat != nil {
		own = seat.View().Game
	}
	for _, game := range c.options.Store.Games() {
		if game.Secret != nil && game.ID != own && game.IsRecent() && !game.Left && game.IsRunning() {
			titles = append(titles, game.Title)
		}
	}
	return titles
}
