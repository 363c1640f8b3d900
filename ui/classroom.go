package ui

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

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

func (c *classroom) Start(class gradebook.ClassID, questions *view.QuestionSet) error {
	setup := c.setup
	setup.Settings.Questions = questions
	return c.begin(func(o services.Options) (*services.Seat, error) {
		o.Class = class
		return o.Host(c.config, setup)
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

func (c *classroom) Displace(seat view.Seat) error {
	return c.withSeat(func(s *services.Seat) error { return s.Displace(seat) })
}

func (c *classroom) Ask(questions *view.QuestionSet) error {
	return c.withSeat(func(s *services.Seat) error {
		settings := s.View().Settings
		settings.Questions = questions
		return giveAndAwait(s, view.Order{Verb: view.Configure, Settings: &settings}, func(v view.View) bool {
			return v.Settings.Questions.Name() == questions.Name()
		})
	})
}

func (c *classroom) Help(seat view.Seat, on bool) error {
	return c.withSeat(func(s *services.Seat) error {
		return giveAndAwait(s, view.Order{Verb: view.Help, Seat: seat, On: on}, func(v view.View) bool {
			return slices.ContainsFunc(v.Seats, func(info view.SeatInfo) bool { return info.Seat == seat && info.Helped == on })
		})
	})
}

// giveAndAwait waits a little for an order's effect, so that the teacher's next screen has it.
func giveAndAwait(s *services.Seat, order view.Order, done func(view.View) bool) error {
	const patience, step = time.Second, 20 * time.Millisecond
	err := s.Give(order)
	for waited := time.Duration(0); err == nil && waited < patience && !done(s.View()); waited += step {
		time.Sleep(step)
	}
	return err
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
	running.Questions, running.Obstacle = v.Settings.Questions.Name(), seat.Obstacle()
	progress := map[view.Seat]view.Progress{}
	for _, p := range v.Progress {
		progress[p.Seat] = p
	}
	if port := seat.PagePort(); port != 0 {
		running.Projector = fmt.Sprintf("http://localhost:%d/watch", port)
	}
	for _, s := range v.Seats {
		pupil := status.Lesson.Register.PupilAt(s.Seat)
		if s.Role == view.Playing && (!s.Left || pupil != marks.Nobody) {
			running.Seats = append(running.Seats, teach.Seat{
				ID: s.Seat, Name: s.Name, OwnName: status.Typed[s.Seat], Pupil: pupil, Device: status.Devices[s.Seat], Away: s.Away,
				Progress: progress[s.Seat], Helped: s.Helped,
			})
		}
	}
	for _, clash := range status.Clashes {
		running.Clashes = append(running.Clashes, teach.Clash{Seat: clash.Seat, Pupil: clash.Pupil})
	}
	return running
}

func (c *classroom) Crashed() *gradebook.Lesson {
	c.changing.Lock() // looking takes the slot, which Resume needs
	defer c.changing.Unlock()
	last, slot, err := c.options.Store.Last()
	slot.Close()
	if err != nil || !last.Crashed() {
		return nil
	}
	if lesson, err := c.options.Book.LessonOf(last.ID); err == nil {
		return &lesson
	}
	if class := gradebook.ClassID(last.Memory.Class); class != gradebook.NoClass {
		return &gradebook.Lesson{Class: gradebook.Class{ID: class, Name: last.Memory.ClassName}, Began: last.When}
	}
	return nil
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
