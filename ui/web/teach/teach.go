// Package teach is the teacher's page: classes, lessons and marks, with no terminal.
// It is plain forms that the server renders, and only the teacher's own browser gets in.
package teach

import (
	"crypto/rand"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"

	"maze/internal/gradebook"
)

const home = "/teach"

// A Page serves /teach and all that is below it.
type Page struct {
	book   *gradebook.Book
	live   Live
	token  string
	routes *http.ServeMux

	changing  sync.Mutex // held by each post, so that what it has checked stays true
	pending   pendingList
	suggested atomic.Pointer[string]
}

// New returns the page, with a new token.
func New(book *gradebook.Book, live Live) *Page {
	p := &Page{book: book, live: live, token: rand.Text(), routes: http.NewServeMux()}
	p.Suggest("")
	p.routes.HandleFunc("GET /teach/teach.css", serveStyle)
	p.routes.HandleFunc("GET /teach/teach.js", serveScript)
	p.routes.Handle("GET /teach/{$}", http.RedirectHandler(home, http.StatusSeeOther))
	for path, get := range map[string]func(*visit) error{
		"":                                 p.showHome,
		"/backup":                          p.sendBackup,
		"/lists/{list}":                    p.showList,
		"/classes/{class}":                 p.showClass,
		"/classes/{class}/marks.csv":       p.sendSheet,
		"/classes/{class}/marks.xlsx":      p.sendSheet,
		"/questions/{set}":                 p.showSet,
		"/questions/{set}/file":            p.sendSet,
		"/classes/{class}/questions.csv":   p.sendReview,
		"/classes/{class}/questions.xlsx":  p.sendReview,
		"/lessons/{lesson}/questions.csv":  p.sendReview,
		"/lessons/{lesson}/questions.xlsx": p.sendReview,
		"/classes/{class}/{pupil}":         p.showPupil,
		"/lessons/{lesson}":                p.showLesson,
		"/lessons/{lesson}/rounds/{round}": p.showRound,
	} {
		p.routes.HandleFunc("GET "+home+path, p.handler(get))
	}
	for path, post := range map[string]func(*visit) (next string, err error){
		"/start":                                  p.start,
		"/resume":                                 p.resume,
		"/restore":                                p.restore,
		"/lists":                                  p.receiveList,
		"/lists/{list}":                           p.saveList,
		"/classes/{class}/rename":                 p.renameClass,
		"/classes/{class}/add":                    p.addPupil,
		"/classes/{class}/delete":                 p.deleteClass,
		"/classes/{class}/{pupil}/correct":        p.correctPupil,
		"/classes/{class}/{pupil}/merge":          p.mergePupil,
		"/classes/{class}/{pupil}/delete":         p.deletePupil,
		"/questions/{set}/delete":                 p.deleteSet,
		"/classes/{class}/mistakes":               p.keepMistakes,
		"/lessons/{lesson}/mistakes":              p.keepMistakes,
		"/lessons/{lesson}/questions":             p.changeQuestions,
		"/lessons/{lesson}/help":                  p.help,
		"/lessons/{lesson}/end":                   p.end,
		"/lessons/{lesson}/clash":                 p.settleClash,
		"/lessons/{lesson}/seats":                 p.assignSeats,
		"/lessons/{lesson}/delete":                p.deleteLesson,
		"/lessons/{lesson}/rounds/{round}/move":   p.movePoints,
		"/lessons/{lesson}/rounds/{round}/strike": p.strikeRound,
	} {
		p.routes.HandleFunc("POST "+home+path, p.handler(p.change(post)))
	}
	p.routes.HandleFunc("POST "+home+"/questions/{set}", p.handler(p.editSet))
	p.routes.HandleFunc("POST "+home+"/questions/{set}/file", p.handler(p.receiveSet))
	p.routes.HandleFunc("POST "+home+"/quit", p.handler(p.quit))
	p.programRoutes()
	return p
}

// Address returns what the teacher opens, where the page is served at a port of
// loopback. With "&lang=pl" added, it opens in that language.
func (p *Page) Address(port int) string {
	return fmt.Sprintf("http://localhost:%d%s?token=%s", port, home, p.token)
}

// A visit is one request from the teacher.
type visit struct {
	*http.Request
	w http.ResponseWriter
	frame
}

func (p *Page) handler(serve func(*visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{r, w, frame{Language: languageOf(w, r), Running: p.live.Current()}}
		if err := serve(v); err != nil {
			v.showError(err)
		}
	}
}

// change runs a post, and sends the browser on, so that reloading repeats nothing.
func (p *Page) change(post func(*visit) (string, error)) func(*visit) error {
	return func(v *visit) error {
		p.changing.Lock()
		defer p.changing.Unlock()
		v.Running = p.live.Current()
		next, err := post(v)
		p.live.Changed() // one that failed may have done a part
		if err == nil {
			http.Redirect(v.w, v.Request, next, http.StatusSeeOther)
		}
		return err
	}
}

type identifier interface {
	~int | ~int64 | ~uint32 | ~uint64
}

// parse reads an id or a count. Anything else gives one that names nothing, since 0 has a meaning.
func parse[ID identifier](digits string) ID {
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || uint64(ID(n)) != n {
		return math.MaxInt32
	}
	return ID(n)
}

func classPath(id gradebook.ClassID) string   { return fmt.Sprintf("%s/classes/%d", home, id) }
func lessonPath(id gradebook.LessonID) string { return fmt.Sprintf("%s/lessons/%d", home, id) }
