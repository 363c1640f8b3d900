package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"maze/session/marks"
)

func TestANewListFindsItsPupilsAgain(t *testing.T) {
	for name, c := range map[string]struct {
		old, next []string
		want      []marks.Pupil // places on the old list, from 1
	}{
		"by name, in any order and case":   {[]string{"Zoe", "Ann"}, []string{"Bo", "ANN", "Zoe"}, []marks.Pupil{0, 2, 1}},
		"by the start of a long name":      {[]string{"Коваленко Олександра Воло"}, []string{"Bo", "Коваленко Олександра Володимирівна"}, []marks.Pupil{0, 1}},
		"by id, under a new name":          {[]string{"Zoe Quill=a", "Ann=b"}, []string{"Zoe Hart=a"}, []marks.Pupil{1}},
		"by name, from another register":   {[]string{"Zoe=a", "Ann=b"}, []string{"Ann=x", "Zoe=y"}, []marks.Pupil{2, 1}},
		"by name, once the list has ids":   {[]string{"Zoe=a", "Ann"}, []string{"Ann=b", "Zoe=a"}, []marks.Pupil{2, 1}},
		"a namesake with a new id is new":  {[]string{"Zoe=a", "Ann=b"}, []string{"Zoe=a", "Ann=c"}, []marks.Pupil{1, 0}},
		"namesakes that swap go by id":     {[]string{"Ann=a", "Ann 2=b"}, []string{"Ann=b", "Ann 2=a"}, []marks.Pupil{2, 1}},
		"ids that number the rows mislead": {[]string{"Ann=1", "Zoe=2"}, []string{"Abe=1", "Ann=2", "Zoe=3"}, []marks.Pupil{0, 1, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			class := Class{Pupils: Class{}.Match(list(c.old...))}
			for i := range class.Pupils {
				class.Pupils[i].ID = marks.Pupil(i + 1)
			}

			var got []marks.Pupil
			for _, p := range class.Match(list(c.next...)) {
				got = append(got, p.ID)
			}

			if !slices.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func (r *room) wantPupils(want ...string) {
	r.t.Helper()
	class, err := r.ClassNamed("7B")
	var got []string
	for _, p := range class.Pupils {
		got = append(got, fmt.Sprintf("%s=%s left:%v", p.Name, p.RegisterID, p.Left))
	}
	if err != nil || !slices.Equal(got, want) {
		r.t.Errorf("the pupils are %q, %v; want %q", got, err, want)
	}
}

func TestNextTermsListKeepsEveryHistory(t *testing.T) {
	r := newRoom(t)

	_, err := r.SaveClass("7B", list("Bo", "Ann Lee-Hart=S-17"))

	must(t, err)
	r.wantPupils("Bo= left:false", "Ann Lee-Hart=S-17 left:false", "Zoe Quill=S-9041 left:true")
	r.wantMarks("Zoe Quill [4 5], Ann Lee-Hart [1 2]")
}

func TestACorrectedNameSurvivesTheSameList(t *testing.T) {
	r := newRoom(t)
	must(t, r.CorrectPupil(Pupil{ID: r.cy, Name: " Cyrus\x1b "}))

	_, err := r.SaveClass("7b", list("Cy", "Zoe Quill", "Ann Lee"))

	must(t, err)
	r.wantPupils("Cyrus= left:false", "Zoe Quill=S-9041 left:false", "Ann Lee=S-17 left:false")
}

func TestMergingGivesOnePupilBothHistories(t *testing.T) {
	for _, keepOld := range []bool{true, false} {
		t.Run(fmt.Sprint(keepOld), func(t *testing.T) {
			r := newRoom(t)
			class, err := r.SaveClass("7b", list("Zoe Hart", "Ann Lee"))
			must(t, err)
			goes, stays := r.zoe, class.Pupils[0].ID
			must(t, r.Move(r.lesson, marks.Move{Round: first, Seat: laptop, Pupil: stays}))
			if keepOld {
				goes, stays = stays, goes
			}

			must(t, r.MergePupils(goes, stays))

			r.wantPupils("Zoe Hart=S-9041 left:false", "Ann Lee=S-17 left:false")
			r.wantMarks("Zoe Hart [5 5], Ann Lee [-1 2]")
		})
	}
}

func TestANameInUseOrBlankIsRefused(t *testing.T) {
	r := newRoom(t)
	other, err := r.SaveClass("Émile", nil)
	must(t, err)

	_, added := r.AddPupil(r.class.ID, "ann lee")
	_, blank := r.SaveClass("\u200b", nil)

	for i, err := range []error{added, blank, r.CorrectPupil(Pupil{ID: r.cy, Name: "Ann Lee"}), r.RenameClass(other.ID, "7B"), r.RenameClass(r.class.ID, "e\u0301MILE")} {
		if err == nil || errors.Is(err, ErrNotFound) || causeOf(err) != 0 {
			t.Errorf("change %d gave %v", i, err)
		}
	}
}
