package teach

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/session/marks"
	"maze/session/view"
)

const (
	origin    = "http://localhost:6300"
	projector = "http://localhost:6293/watch"
	tablet    = view.Seat(1<<63 + 1)
	laptop    = view.Seat(2)
	// hostile is a name that must stay text.
	hostile = `<i>Cy "O'Neil"`
)

// fakeLive runs lessons with no game.
type fakeLive struct {
	book           *gradebook.Book
	running        *Running
	crashed        gradebook.LessonID
	games, changes int
	elsewhere      []string
	quit           bool
	questions      *view.QuestionSet
}

func (f *fakeLive) Start(class gradebook.ClassID, questions *view.QuestionSet) error {
	f.games++
	began := time.Date(2027, 1, 4, 9, 2, 0, 0, time.Local).AddDate(0, 0, 7*f.games)
	lesson, err := f.book.Begin(uint64(f.games), class, "Room 12", began)
	f.running = &Running{Lesson: lesson.ID, Join: "http://10.0.4.7:6293", Passcode: "plum-otter", Projector: projector}
	return errors.Join(err, f.Ask(questions))
}

func (f *fakeLive) Ask(questions *view.QuestionSet) error {
	f.running.Questions, f.questions = questions.Name(), questions
	return nil
}

func (f *fakeLive) Help(seat view.Seat, on bool) error {
	f.running.Seats[slices.IndexFunc(f.running.Seats, func(s Seat) bool { return s.ID == seat })].Helped = on
	return nil
}

func (f *fakeLive) Resume() error {
	f.running, f.crashed = &Running{Lesson: f.crashed, Projector: projector}, 0
	return nil
}

func (f *fakeLive) End() error {
	defer func() { f.running = nil }()
	return f.book.End(f.running.Lesson, time.Now())
}

func (f *fakeLive) Seat(seat view.Seat, pupil marks.Pupil) error {
	f.Dismiss(seat)
	for i := range f.running.Seats {
		if f.running.Seats[i].ID == seat {
			f.running.Seats[i].Pupil = pupil
		}
	}
	return f.book.Seat(f.running.Lesson, seat, pupil)
}

func (f *fakeLive) Displace(seat view.Seat) error {
	pupil := f.running.Clashes[0].Pupil
	return errors.Join(f.Seat(tablet, marks.Nobody), f.Seat(seat, pupil))
}

func (f *fakeLive) Dismiss(seat view.Seat) {
	f.running.Clashes = slices.DeleteFunc(f.running.Clashes, func(c Clash) bool { return c.Seat == seat })
}

func (f *fakeLive) Crashed() *gradebook.Lesson {
	if lesson, err := f.book.Lesson(f.crashed); err == nil {
		return &lesson
	}
	return nil
}

func (f *fakeLive) Current() *Running   { return f.running }
func (f *fakeLive) Elsewhere() []string { return f.elsewhere }
func (f *fakeLive) Quit()               { f.quit = true }
func (f *fakeLive) Changed()            { f.changes++ }

// A teacher uses the page as a browser does: by the links and forms that it shows.
type teacher struct {
	t      *testing.T
	page   *Page
	book   *gradebook.Book
	live   *fakeLive
	class  gradebook.Class
	at     *url.URL
	reply  *httptest.ResponseRecorder
	screen *html.Node
}

func newTeacher(t *testing.T) *teacher {
	t.Parallel()
	book := gradebook.At(filepath.Join(t.TempDir(), "gradebook.sqlite"))
	live := &fakeLive{book: book}
	at, _ := url.Parse(origin)
	return (&teacher{t: t, page: New(book, live), book: book, live: live, at: at}).open(home)
}

// inLesson returns a teacher whose 7b has played two rounds: Zoe scored 4 and 5, and Ann 1 and 2.
func inLesson(t *testing.T) *teacher {
	u := newTeacher(t)
	var err error
	u.class, err = u.book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe", ID: "0041"}, {Name: "Ann"}, {Name: hostile}})
	u.must(err)
	u.must(u.live.Start(u.class.ID, nil))
	u.live.running.Seats = []Seat{{ID: tablet, Name: "Red Fox", Device: "iPad"}, {ID: laptop, Name: "Shy Owl", Device: "Chromebook"}}
	u.must(u.live.Seat(tablet, u.class.Pupils[0].ID))
	u.must(u.live.Seat(laptop, u.class.Pupils[1].ID))
	for i, points := range [][2]int{{4, 1}, {5, 2}} {
		u.must(u.book.Record(u.live.running.Lesson, gradebook.Round{ID: 1<<63 + view.RoundID(i), Number: i + 1, Scores: []gradebook.Score{
			{Seat: tablet, Name: "Red Fox", Points: points[0]}, {Seat: laptop, Name: "Shy Owl", Points: points[1]},
		}}))
	}
	return u.open(home)
}

// afterLesson returns the same teacher weeks later, looking at the class.
func afterLesson(t *testing.T) *teacher { return inLesson(t).press("End the lesson").follow("Marks") }

func (u *teacher) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u *teacher) request(method, address string, body io.Reader) *http.Request {
	r := httptest.NewRequest(method, address, body)
	r.RemoteAddr = "127.0.0.1:50000"
	r.AddCookie(&http.Cookie{Name: "maze-teach-6300", Value: u.page.token})
	return r
}

func (u *teacher) send(method, address, kind string, body io.Reader) *teacher {
	u.t.Helper()
	var err error
	u.at, err = u.at.Parse(address)
	u.must(err)
	if address == projector {
		return u
	}
	r := u.request(method, u.at.String(), body)
	r.Header.Set("Content-Type", kind)
	u.reply = httptest.NewRecorder()
	u.page.ServeHTTP(u.reply, r)
	if next := u.reply.Header().Get("Location"); next != "" {
		return u.open(next)
	}
	u.screen, _ = html.Parse(bytes.NewReader(u.reply.Body.Bytes())) // a download is not HTML
	return u
}

func (u *teacher) open(address string) *teacher { return u.send(http.MethodGet, address, "", nil) }

func attribute(n *html.Node, name string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func value(n *html.Node, name string) string {
	v, _ := attribute(n, name)
	return v
}

func textOf(n *html.Node) string {
	var words []string
	for d := range n.Descendants() {
		if d.Type == html.TextNode && d.Parent.Data != "option" || d.Type == html.TextNode && n.Data == "option" {
			words = append(words, strings.Fields(d.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func (u *teacher) find(within *html.Node, tag, text string) *html.Node {
	u.t.Helper()
	for n := range within.Descendants() {
		if n.Type == html.ElementNode && n.Data == tag && strings.HasPrefix(textOf(n), text) && value(n, "type") != "button" {
			return n
		}
	}
	u.t.Fatalf("no %s %q in: %s", tag, text, textOf(within))
	return nil
}

func (u *teacher) follow(link string) *teacher {
	u.t.Helper()
	return u.open(value(u.find(u.screen, "a", link), "href"))
}

// press submits the first form with a button. Entries are pairs of a field's name or
// label, and what to type or choose there. A box is ticked unless its value is given.
func (u *teacher) press(button string, entries ...string) *teacher {
	u.t.Helper()
	pressed := u.find(u.screen, "button", button)
	form, fields := pressed, url.Values{value(pressed, "name"): {value(pressed, "value")}}
	for form.Data != "form" {
		form = form.Parent
	}
	for n := range form.Descendants() {
		name := value(n, "name")
		at := slices.IndexFunc(entries, func(e string) bool { return e == name || e == value(n, "aria-label") })
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch {
		case n.Data == "select" && at >= 0:
			fields.Set(name, value(u.find(n, "option", entries[at+1]), "value"))
		case n.Data == "select":
			fields.Set(name, "0")
		case selected && fields.Get(value(n.Parent, "name")) == "0" && !slices.Contains(entries, value(n.Parent, "aria-label")):
			fields.Set(value(n.Parent, "name"), value(n, "value"))
		case n.Data == "textarea" && at >= 0:
			fields.Set(name, entries[at+1])
		case n.Data == "textarea" && n.FirstChild != nil:
			fields.Set(name, n.FirstChild.Data)
		case n.Data != "input":
		case value(n, "type") == "checkbox":
			if checked && (at < 0 || entries[at+1] != value(n, "value")) {
				fields.Add(name, value(n, "value"))
			}
		case at >= 0:
			fields.Set(name, entries[at+1])
		default:
			fields.Set(name, value(n, "value"))
		}
	}
	return u.send(http.MethodPost, value(form, "action"), "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
}

// upload posts a file through the form that has some text.
func (u *teacher) upload(form, name, content string) *teacher {
	u.t.Helper()
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	file, _ := parts.CreateFormFile("file", name)
	_, _ = io.WriteString(file, content)
	u.must(parts.Close())
	return u.send(http.MethodPost, value(u.find(u.screen, "form", form), "action"), parts.FormDataContentType(), &body)
}

func (u *teacher) drop(name, content string) *teacher {
	return u.upload("Drop a class list", name, content)
}

func (u *teacher) sees(texts ...string) *teacher {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(textOf(u.screen), text) {
			u.t.Errorf("no %q in: %s", text, textOf(u.screen))
		}
	}
	return u
}

func (u *teacher) seesNo(text string) {
	u.t.Helper()
	if strings.Contains(textOf(u.screen), text) {
		u.t.Errorf("%q is in: %s", text, textOf(u.screen))
	}
}
