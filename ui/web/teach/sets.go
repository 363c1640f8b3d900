package teach

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	"maze/internal/gradebook"
	"maze/internal/questions"
	"maze/internal/questions/setfile"
	"maze/internal/text"
)

// A setScreen edits a set. All of a draft is in its form, so the page holds none.
type setScreen struct {
	frame
	setfile.Reading
	ID         gradebook.SetID
	Name, Text string
	Typed      bool // the skipped lines are those of Text, and not of a file
	Unsaved    bool // the teacher asked to save it, and has first to see what is skipped
	Problem    error
}

func setPath(id gradebook.SetID) string { return fmt.Sprintf("%s/questions/%d", home, id) }

func (v *visit) setID() gradebook.SetID { return parse[gradebook.SetID](v.PathValue("set")) }

func (v *visit) showDraft(s setScreen) error {
	v.Title = v.T("Your questions")
	s.frame, s.ID = v.frame, v.setID()
	s.Name = cmp.Or(s.Name, s.Set.Name, v.T("Questions")+" "+time.Now().Format("2006-01-02 15.04"))
	if s.Problem != nil {
		return v.render(http.StatusUnprocessableEntity, "set", s)
	}
	return v.render(http.StatusOK, "set", s)
}

func (p *Page) showSet(v *visit) (err error) {
	var s setScreen
	if v.setID() != gradebook.NewSet {
		if s.Set, err = p.book.Set(v.setID()); err != nil {
			return err
		}
	}
	s.Text = setfile.Text(s.Set)
	return v.showDraft(s)
}

func (p *Page) receiveSet(v *visit) error {
	file, err := v.upload()
	if err != nil {
		return err
	}
	var s setScreen
	s.Reading, s.Problem = setfile.Read(file, strings.TrimSuffix(file.FileName(), path.Ext(file.FileName())))
	s.Text = setfile.Text(s.Set)
	return v.showDraft(s)
}

// editSet shows how a text is read, or keeps it. It keeps none whose skipped lines the
// teacher has not seen, and whatever goes wrong, the text stays on the screen.
func (p *Page) editSet(v *visit) error {
	if err := v.ParseForm(); err != nil {
		return err
	}
	s := setScreen{Name: text.Clean(v.FormValue("name"), questions.MaxName), Text: v.FormValue("text"), Typed: true}
	s.Reading, s.Problem = setfile.Read(strings.NewReader(s.Text), "")
	if s.Problem != nil || v.FormValue("keep") == "" {
		return v.showDraft(s)
	}
	s.Unsaved = s.Seen() != "" && s.Seen() != v.FormValue("seen")
	if s.Unsaved {
		return v.showDraft(s)
	}
	s.Set.Name = s.Name
	if s.Problem = p.change(func(v *visit) (string, error) { return home, p.keepSet(v, s.Set) })(v); s.Problem != nil {
		return v.showDraft(s)
	}
	return nil
}

// keepSet also mends the running lesson, if that is playing this set.
func (p *Page) keepSet(v *visit, set questions.Set) error {
	old, err := p.book.Set(v.setID())
	if err != nil && !errors.Is(err, gradebook.ErrNotFound) {
		return err
	}
	if err := p.book.SaveSet(v.setID(), set); err != nil {
		return err
	}
	p.Suggest(set.Name)
	if v.Running != nil && old.Name != "" && v.Running.Questions == old.Name {
		return p.ask(set.Name)
	}
	return nil
}

// Seen stands for the skipped lines that the screen shows, or is "" if there are none.
func (s setScreen) Seen() string {
	if len(s.Skipped) == 0 {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, s.Skipped)))
}

type skip struct{ Reason, Line string }

// Skips returns each skipped question in words, with its line if that was typed.
func (s setScreen) Skips() (all []skip) {
	const longest = 200
	lines := strings.Split(s.Text, "\n")
	for _, skipped := range s.Skipped {
		told := skip{Reason: s.Say(skipped.Wording())}
		if s.Typed && skipped.Line >= 1 && skipped.Line <= len(lines) {
			told.Line = text.Clean(lines[skipped.Line-1], longest)
		}
		all = append(all, told)
	}
	return all
}

func (p *Page) sendSet(v *visit) error {
	set, err := p.book.Set(v.setID())
	if err == nil {
		v.download(gradebook.FileName(set.Name)+setfile.Extension, "text/plain; charset=utf-8", setfile.File(set))
	}
	return err
}

func (p *Page) deleteSet(v *visit) (string, error) { return home, p.book.DeleteSet(v.setID()) }
