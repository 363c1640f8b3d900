package teach

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"strconv"
	"sync"
	"time"

	"maze/internal/gradebook"
	"maze/session/view"
	"maze/ui/web"
	"maze/ui/words"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed css
	styleFiles embed.FS
	//go:embed teach.js
	script string
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"classPath":  classPath,
		"lessonPath": lessonPath,
		"setPath":    setPath,
		"day":        func(t time.Time) string { return t.Format(time.DateOnly) },
		"clock":      func(t time.Time) string { return t.Format("15:04") },
		"points":     pointsText,
	}).ParseFS(templateFiles, "templates/*.html"))
})

func pointsText(points int) string {
	if points == view.Absent {
		return "–"
	}
	return strconv.Itoa(points)
}

func serveStyle(w http.ResponseWriter, _ *http.Request) {
	base, _ := web.Style("css/base.css") // it is embedded
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, string(base))
	names, _ := fs.Glob(styleFiles, "css/*.css")
	for _, name := range names {
		style, _ := styleFiles.ReadFile(name)
		_, _ = w.Write(style)
	}
}

func serveScript(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = io.WriteString(w, script)
}

// A frame is what every screen has.
type frame struct {
	words.Language
	Title     string
	Up        link // to the screen above, unless that is home
	Running   *Running
	SetPicker setPicker // on the screens that start a lesson
	Closed    bool      // this is the last screen
}

type link struct{ Path, Text string }

func (frame) Languages() []words.Language { return words.All() }

// Say returns an error as a sentence.
func (f frame) Say(err error) string { return f.Problem(err) }

func (f frame) PupilCount(n int) string  { return f.N(n, "%d pupil", "%d pupils", n) }
func (f frame) LessonCount(n int) string { return f.N(n, "%d lesson", "%d lessons", n) }

func (f frame) ClassName(class gradebook.Class) string {
	if class.ID == gradebook.NoClass {
		return f.T("Without a class")
	}
	return class.Name
}

func (f frame) upTo(class gradebook.Class) link { return link{classPath(class.ID), f.ClassName(class)} }

// A question is a button that asks before it posts.
type question struct {
	words.Language
	ID, Action, Button, Text string
}

// Ask returns a question. A screen has one at most for each action.
func (f frame) Ask(action, button, text string) question {
	return question{f.Language, fmt.Sprintf("ask-%x", action), action, button, text}
}

// Deletion returns the question that deletes what is at a path.
func (f frame) Deletion(path string) question {
	return f.Ask(path+"/delete", f.T("Delete for good"),
		f.T("%s: all names and marks will be deleted, and so will the gradebook's automatic copies. Backups that you downloaded stay as they are.", f.Title))
}

// render writes nothing unless the whole screen could be made.
func (v *visit) render(status int, name string, screen any) error {
	var page bytes.Buffer
	if err := templates().ExecuteTemplate(&page, name+".html", screen); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = page.WriteTo(v.w) // the browser has gone
	return nil
}

func (v *visit) showError(problem error) {
	status := http.StatusUnprocessableEntity
	if errors.Is(problem, gradebook.ErrNotFound) {
		status = http.StatusNotFound
	}
	v.Title = v.T("That did not work")
	screen := struct {
		frame
		Problem error
	}{v.frame, problem}
	if err := v.render(status, "error", screen); err != nil {
		http.Error(v.w, err.Error(), http.StatusInternalServerError)
	}
}

func (v *visit) download(name, kind string, data []byte) {
	v.w.Header().Set("Content-Type", kind)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, _ = v.w.Write(data) // the browser has gone
}
