package teach

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/internal/message"
	"maze/session/marks"
	"maze/ui/words"
)

// A pendingList is the latest class list that was posted. It is only in memory, until
// the teacher has seen how it was read.
type pendingList struct {
	id   string
	data []byte
}

func (l pendingList) read(v *visit) (classlist.List, error) {
	if l.id != v.PathValue("list") {
		return classlist.List{}, message.As(gradebook.ErrNotFound, "that list is no longer here; add it again")
	}
	return classlist.Read(bytes.NewReader(l.data), classlist.Options{Reading: v.reading()})
}

func (v *visit) reading() int { return parse[int](cmp.Or(v.FormValue("reading"), "0")) }

func (l pendingList) path(name string, reading int) string {
	return home + "/lists/" + l.id + "?" + url.Values{"name": {name}, "reading": {strconv.Itoa(reading)}}.Encode()
}

// upload returns a form's one field as a stream, so that no part of it lands in a temporary folder.
func (v *visit) upload() (*multipart.Part, error) {
	parts, err := v.MultipartReader()
	if err != nil {
		return nil, err
	}
	return parts.NextPart()
}

func (p *Page) receiveList(v *visit) (string, error) {
	file, err := v.upload()
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(file, classlist.MaxSize+1)) // Read refuses one that is too long
	p.pending = pendingList{rand.Text(), data}
	stem := strings.TrimSuffix(file.FileName(), path.Ext(file.FileName()))
	return p.pending.path(cmp.Or(v.URL.Query().Get("name"), stem), 0), err
}

type listScreen struct {
	frame
	pending  pendingList
	Name     string
	Reading  int
	Readings []classlist.Reading
	Warnings []*classlist.Message
	Class    gradebook.Class // the one that it would bring up to date, if any
	Pupils   []gradebook.Pupil
	Leaving  []gradebook.Pupil
}

// Path returns this screen's address with the reading at an index.
func (s listScreen) Path(index int) string { return s.pending.path(s.Name, index+1) }

// IsShown reports that the pupils on the screen are those of the reading at an index.
func (s listScreen) IsShown(index int) bool { return s.Pupils != nil && index == max(s.Reading-1, 0) }

func (p *Page) showList(v *visit) error {
	p.changing.Lock()
	pending := p.pending
	p.changing.Unlock()
	v.Title = v.T("Check the list")
	list, err := pending.read(v)
	s := listScreen{frame: v.frame, pending: pending, Name: v.FormValue("name"), Reading: v.reading(), Readings: list.Readings}
	if doubt, ok := errors.AsType[*classlist.Doubt](err); ok {
		s.Readings = doubt.Readings
		return v.render(http.StatusOK, "list", s)
	} else if err != nil {
		return err
	}
	if s.Class, err = p.classNamed(s.Name); err != nil {
		return err
	}
	s.Warnings, s.Pupils = list.Warnings, s.Class.Match(list.Pupils)
	stays := map[marks.Pupil]bool{}
	for _, pupil := range s.Pupils {
		stays[pupil.ID] = true
	}
	s.Leaving = slices.DeleteFunc(s.Class.Listed(), func(pupil gradebook.Pupil) bool { return stays[pupil.ID] })
	return v.render(http.StatusOK, "list", s)
}

// classNamed returns the zero Class for a name that is new.
func (p *Page) classNamed(name string) (gradebook.Class, error) {
	class, err := p.book.ClassNamed(name)
	if errors.Is(err, gradebook.ErrNotFound) {
		err = nil
	}
	return class, err
}

// saveList never changes a class that the teacher has not seen it compared with.
func (p *Page) saveList(v *visit) (string, error) {
	list, err := p.pending.read(v)
	if err != nil {
		return "", err
	}
	name := v.FormValue("name")
	class, err := p.classNamed(name)
	if err != nil || class.ID != gradebook.NoClass && class.ID != parse[gradebook.ClassID](v.FormValue("class")) {
		return p.pending.path(name, v.reading()), err
	}
	var ticked []classlist.Pupil
	for i, pupil := range list.Pupils {
		if slices.Contains(v.Form["keep"], strconv.Itoa(i)) {
			ticked = append(ticked, pupil)
		}
	}
	if len(ticked) == 0 {
		return "", message.Errorf("tick at least one name")
	}
	if class, err = p.book.SaveClass(name, ticked); err == nil {
		p.pending = pendingList{}
	}
	return classPath(class.ID), err
}

// An uploader is the forms that post a list, for the class with a name or for a new one.
type uploader struct {
	words.Language
	Class string
}

func (f frame) Uploader(class string) uploader { return uploader{f.Language, class} }
