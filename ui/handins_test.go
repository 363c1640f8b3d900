package ui

import (
	"os/exec"
	"testing"

	"maze/internal/contest/program"
	"maze/internal/gradebook"
)

// handInWithMark has Zoe hand in a program that solves the first level, and returns a way to read its verdict.
func handInWithMark(t *testing.T, verdict string) func() string {
	t.Helper()
	if _, err := exec.LookPath(program.Python); err != nil {
		t.Skip(err)
	}
	keepLesson(t)
	const zoe = 1
	book := gradebook.Default()
	p := gradebook.Program{Task: "step", Language: "python", Source: "def move(game): return 'right'"}
	if err := book.SaveDraft(zoe, gradebook.Draft{Program: p}, true); err != nil {
		t.Fatal(err)
	}
	if err := book.MarkHandIn(zoe, gradebook.HandIn{Program: p, Mark: gradebook.LevelMark{Verdict: verdict}}); err != nil {
		t.Fatal(err)
	}
	return func() string {
		programs, err := book.ProgramsOf(zoe)
		if err != nil {
			t.Fatal(err)
		}
		return programs.HandIns[0].Mark.Verdict
	}
}

func TestLevelsGivesTheGradebookAMarkThatItLacks(t *testing.T) {
	verdict := handInWithMark(t, "")

	wantPrinted(t, success, "Zoe: 1 of 12 solved", "levels", "--class", "7b", "--trust", "--timeout", "20s")

	if got := verdict(); got != "solved" {
		t.Errorf("the gradebook has %q", got)
	}
}

func TestLevelsReplacesNoMarkAndSaysWhereItDiffers(t *testing.T) {
	verdict := handInWithMark(t, "not caught")

	wantPrinted(t, success, "Zoe, step: the gradebook keeps its earlier mark", "levels", "--class", "7b", "--trust", "--timeout", "20s")

	if got := verdict(); got != "not caught" {
		t.Errorf("the gradebook has %q", got)
	}
}
