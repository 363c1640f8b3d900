package gradebook

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/session/marks"
)

func (r *room) handIn(pupil marks.Pupil, task, source string, minutes time.Duration) HandIn {
	r.t.Helper()
	program := Program{task, "python", source, monday.Add(minutes * time.Minute)}
	must(r.t, r.SaveDraft(pupil, Draft{Program: program}, true))
	return HandIn{program, LevelMark{Verdict: "solved", Seed: 1<<63 + 7, Steps: 34, Best: 30}}
}

func (r *room) programsOf(pupil marks.Pupil) Programs {
	r.t.Helper()
	programs, err := r.ProgramsOf(pupil)
	must(r.t, err)
	return programs
}

func TestMarkOutlastsTypingAndHandingInTheSame(t *testing.T) {
	r := newRoom(t)
	h := r.handIn(r.zoe, "step", "right", 0)
	must(t, r.MarkHandIn(r.zoe, h))

	r.handIn(r.zoe, "step", "right", 1)
	must(t, r.SaveDraft(r.zoe, Draft{Program: Program{"step", "python", "wrong", monday}}, false))

	if got := r.programsOf(r.zoe); got.HandIn("step").Mark != h.Mark || got.Drafts[0].Source != "wrong" {
		t.Errorf("Zoe has %+v", got)
	}
}

func TestMarkOfAnEarlierHandInIsNotGivenToALaterOne(t *testing.T) {
	r := newRoom(t)
	earlier := r.handIn(r.zoe, "step", "right", 0)
	must(t, r.MarkHandIn(r.zoe, earlier))
	r.handIn(r.zoe, "step", "wrong", 1)

	must(t, r.MarkHandIn(r.zoe, earlier))

	if got := r.programsOf(r.zoe).HandIn("step"); got.Source != "wrong" || got.Mark.Verdict != "" {
		t.Errorf("the hand-in is %+v", got)
	}
}

func TestMergedPupilHasTheLaterProgramForEachTask(t *testing.T) {
	r := newRoom(t)
	r.handIn(r.zoe, "step", "old", 0)
	r.handIn(r.ann, "step", "step", 1)
	r.handIn(r.ann, "wall", "old", 2)
	r.handIn(r.zoe, "wall", "wall", 3)
	r.handIn(r.ann, "plan", "plan", 4)

	must(t, r.MergePupils(r.ann, r.zoe))

	got := r.programsOf(r.zoe)
	for i, task := range []string{"plan", "wall", "step"} {
		if len(got.HandIns) != 3 || len(got.Drafts) != 3 || got.HandIns[i].Source != task || got.Drafts[i].Source != task {
			t.Fatalf("Zoe has %+v", got)
		}
	}
}

func TestDeletedPupilLeavesNoProgramInTheFile(t *testing.T) {
	r := newRoom(t)
	r.handIn(r.zoe, "step", "# a secret of Zoe's", 0)

	must(t, r.DeletePupil(r.zoe))

	file, err := os.ReadFile(r.Path())
	must(t, err)
	if bytes.Contains(file, []byte("a secret")) {
		t.Error("the file still has the program")
	}
}

func TestOnlyLongProgramsCountAsIdentical(t *testing.T) {
	r := newRoom(t)
	r.handIn(r.zoe, "plan", strings.Repeat("x = 1\n", minCopied), 0)
	r.handIn(r.cy, "wall", strings.Repeat("x=1\r\n", minCopied), 0)
	r.handIn(r.zoe, "step", `return "right"`, 0)
	r.handIn(r.ann, "step", `return "right"`, 0)

	_, class, err := r.Programs(r.class.ID)

	must(t, err)
	if got := Twins(class)[0]; !slices.Equal(got, []string{"Cy"}) {
		t.Errorf("Zoe's twins are %q", got)
	}
}
