package code

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/ui/words"
)

func TestOnlyASoundDraftOfTheSeatsOwnPupilIsKept(t *testing.T) {
	book := gradebook.At(filepath.Join(t.TempDir(), "gradebook.sqlite"))
	class, err := book.SaveClass("7b", []classlist.Pupil{{Name: "Zoe"}, {Name: "Ann"}})
	if err != nil {
		t.Fatal(err)
	}
	zoe, ann := class.Pupils[0].ID, class.Pupils[1].ID

	for _, r := range []Request{
		{Pupil: zoe, Draft: &Draft{Task: "step", Language: "python", Source: "kept"}},
		{Pupil: ann, Draft: &Draft{Task: "wall", Language: "python", Source: "typed before the seat passed to Zoe"}},
		{Pupil: zoe, Draft: &Draft{Task: "homework", Language: "python"}},
		{Pupil: zoe, Draft: &Draft{Task: "wall", Language: "cobol"}},
		{Pupil: zoe, Draft: &Draft{Task: "wall", Language: "python", Source: strings.Repeat("#", MaxSource+1)}},
	} {
		_, _ = r.Answer(book, zoe, time.Now(), words.English) // what is kept tells
	}

	_, all, err := book.Programs(class.ID)
	if err != nil || len(all[0].Drafts) != 1 || all[0].Drafts[0].Source != "kept" || len(all[1].Drafts) != 0 {
		t.Errorf("the class has %+v (%v)", all, err)
	}
}
