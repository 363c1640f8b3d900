//go:build linux

package e2e

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// A lesson is a teacher at the projector and three pupils, each on a machine of their own.
type lesson struct {
	t                     *testing.T
	lan                   *lan.LAN
	teacher, ann, bob, cy *person
}

// The teacher uses no flag but --name: everything is done from the screen.
func TestWholeLesson(t *testing.T) {
	t.Parallel()
	l := &lesson{t: t, lan: lantest.New(t, 4)}

	l.setUp()
	l.ann, l.bob = l.arrives(2, "ann"), l.arrives(3, "bob")
	l.startRound(1)
	first := l.ann.catches()
	l.cy = l.arrives(4, "cy")
	l.cy.sees(playing)
	l.teacher.seesScore("ann", first)
	l.endRound()
	l.teacher.types("f")
	l.teacher.sees("Saved to")

	l.startRound(2)
	l.rename(l.bob, "=Rob")
	l.removeCy()
	second := l.playWithoutTheTeacher()
	l.endRound()
	l.teacher.types("x")
	l.teacher.ends()

	l.wantResult(1, "ann", first)
	l.wantResult(1, "cy", 0)
	l.wantResult(2, "'=Rob", second)
}

func (l *lesson) setUp() {
	teacher := sit(l.t, l.lan.Host(1), "teacher")
	l.teacher = teacher
	teacher.sees("Games on this network")
	teacher.types("v", "c", "owl", terminal.Enter, "n")
	teacher.sees("10.77.0.1:6293 passcode owl", "You are the referee")
	teacher.types("m")
	teacher.chooses("Map from a file")
	teacher.types(terminal.Enter, corridor(l.t), terminal.Enter)
	teacher.sees("· corridor")
	teacher.chooses("Teams")
	teacher.types(terminal.Right)
	teacher.sees("Teams +‹ 2 ›")
	teacher.escapes("Referee")
}

func (l *lesson) arrives(host int, name string) *person {
	pupil := sit(l.t, l.lan.Host(host), name)
	l.joins(pupil)
	pupil.sees("@")
	l.teacher.sees("[AB] " + name)
	return pupil
}

func (l *lesson) joins(pupil *person) {
	pupil.sees("› teacher's game")
	pupil.types(terminal.Enter)
	pupil.sees("needs a passcode")
	pupil.types("owl", terminal.Enter)
}

func (l *lesson) startRound(n int) {
	l.teacher.types("p")
	for _, p := range []*person{l.teacher, l.ann, l.bob} {
		p.sees(playing, "Round "+strconv.Itoa(n), "Ants", "Bees")
	}
}

func (l *lesson) endRound() {
	l.teacher.types("m")
	l.teacher.chooses("End the round")
	l.teacher.types(terminal.Enter)
	for _, p := range []*person{l.teacher, l.ann, l.bob} {
		p.sees(`The (Ants|Bees) win!|It's a draw!`)
	}
}

// inRoster has the teacher find one pupil, and do something to them.
func (l *lesson) inRoster(name string, do func()) {
	l.teacher.types("/", name)
	l.teacher.sees("─ Players ─", "› "+name)
	do()
	l.teacher.escapes("Players")
}

func (l *lesson) rename(pupil *person, name string) {
	l.inRoster(pupil.name, func() {
		l.teacher.types(terminal.Enter)
		l.teacher.sees("─ Rename ─")
		l.teacher.types(name, terminal.Enter)
		l.teacher.sees("─ Players ─")
	})
	pupil.name = name
	pupil.seesScore(name, 0)
}

// removeCy also has cy try again under another name.
func (l *lesson) removeCy() {
	l.inRoster("cy", func() {
		l.teacher.types(terminal.Right)
		l.teacher.sees("─ cy ─")
		l.teacher.chooses("Remove")
		l.teacher.types(terminal.Enter)
		l.teacher.sees("Remove cy")
		l.teacher.types(terminal.Enter)
		l.teacher.sees("Let back in")
		l.teacher.escapes("cy")
	})
	l.cy.sees("You are out of the game")
	l.ann.sees("2 players")
	l.cy.Close()

	again := sitAt(l.t, l.lan.Host(4).Command(binary, "--name", "not-cy"), "cy", l.cy.home)
	l.joins(again)
	again.sees("Could not get into the game", "removed")
}

// playWithoutTheTeacher returns bob's score, made while the teacher's cable was out.
func (l *lesson) playWithoutTheTeacher() int {
	lantest.Must(l.t, l.lan.Host(1).Unplug())
	l.teacher.sees("LAG")
	l.bob.types("i")
	l.bob.sees(`host (ann|=Rob) at`)
	score := l.bob.catches()
	lantest.Must(l.t, l.lan.Host(1).Plug())
	l.teacher.seesNo("LAG")
	l.teacher.seesScore(l.bob.name, score)
	l.teacher.sees("p pause")
	return score
}

func (l *lesson) wantResult(round int, name string, atLeast int) {
	l.t.Helper()
	data, err := os.ReadFile(filepath.Join(l.teacher.home, "maze-results.csv"))
	lantest.Must(l.t, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	lantest.Must(l.t, err)
	found := 0
	for _, row := range rows[1:] {
		field := func(column string) string { return row[slices.Index(rows[0], column)] }
		score, _ := strconv.Atoi(field("score"))
		if field("round") == strconv.Itoa(round) && field("name") == name && field("team") != "" && score >= atLeast {
			found++
		}
	}
	if found != 1 {
		l.t.Errorf("%d rows give %s at least %d in round %d, want one:\n%s", found, name, atLeast, round, data)
	}
}
