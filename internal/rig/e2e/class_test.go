//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// A classroom is a teacher at the projector, in a lesson with the class 7b.
type classroom struct {
	t        *testing.T
	lan      *lan.LAN
	teacher  *person
	passcode string
}

func newClassroom(t *testing.T, flags ...string) *classroom {
	c := &classroom{t: t, lan: lantest.New(t, 3)}
	list := c.list("7b", "Cy Young", "Ann Lee", "Bo Chen")
	c.teacher = sit(t, c.lan.Host(1), "teacher", append([]string{"host", "--watch", "--map", corridor(t), "--class", list}, flags...)...)
	c.teacher.sees("3 missing")
	c.readPasscode()
	return c
}

func (c *classroom) list(class string, names ...string) string {
	path := filepath.Join(c.t.TempDir(), class+".txt")
	lantest.Must(c.t, os.WriteFile(path, []byte(strings.Join(names, "\n")), 0o600))
	return path
}

func (c *classroom) readPasscode() {
	c.teacher.sees(`passcode \S+`)
	c.passcode = regexp.MustCompile(`passcode (\S+)`).FindStringSubmatch(c.teacher.Screen().Line(0))[1]
}

func (c *classroom) annJoins(host int, flags ...string) *person {
	return sit(c.t, c.lan.Host(host), "Ann Lee", append([]string{"join", "10.77.0.1", "--passcode", c.passcode}, flags...)...)
}

func (p *person) picks(name string) {
	p.t.Helper()
	p.sees("Who are you", "│.* "+name)
	p.types(name, terminal.Enter)
	p.name = name
}

// useMenu chooses one of the last rows of the teacher's menu.
func (c *classroom) useMenu(row string) {
	c.teacher.types("m")
	c.teacher.chooses(row)
	c.teacher.types(terminal.Enter)
}

// playRound has one pupil score.
func (c *classroom) playRound(pupil *person) {
	c.teacher.types("p")
	pupil.sees(playing)
	pupil.catches()
	c.useMenu("End the round")
	pupil.sees("wins!")
	c.teacher.sees("wins!")
}

// wantMarks takes, for each lesson, its class and the rounds in which each pupil scored.
func (c *classroom) wantMarks(want ...string) {
	c.t.Helper()
	c.teacher.types(terminal.CtrlC)
	c.teacher.ends()
	cmd := exec.Command(binary, "marks", "--json")
	cmd.Env = append(cmd.Environ(), "HOME="+c.teacher.home, "XDG_CONFIG_HOME="+c.teacher.home)
	out, err := cmd.Output()
	var marks struct {
		Lessons []struct {
			Class  string
			Pupils []struct {
				Name   string
				Points []int
			}
		}
	}
	lantest.Must(c.t, err, json.Unmarshal(out, &marks))
	var got []string
	for _, lesson := range marks.Lessons {
		line := lesson.Class
		for _, pupil := range lesson.Pupils {
			for round, points := range pupil.Points {
				if points > 0 {
					line += fmt.Sprintf(", %s in %d", pupil.Name, round+1)
				}
			}
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("marks = %q, want %q\n%s", got, want, out)
	}
}

func TestSharedTerminalGivesEachPupilTheirOwnMarksOverTwoLessons(t *testing.T) {
	t.Parallel()
	c := newClassroom(t)
	pupil := c.annJoins(2)
	c.teacher.sees("2 missing")
	c.playRound(pupil)

	pupil.seesAfterPressing("r", "someone else's turn")
	pupil.types(terminal.Enter)
	pupil.picks("Bo Chen")
	pupil.sees("You are playing as Bo Chen")
	c.playRound(pupil)

	c.useMenu("Class list")
	c.teacher.sees("From a file")
	c.teacher.chooses("From a file")
	c.teacher.types(terminal.Enter, c.list("8a", "Eve Roy", "Ann Lee"), terminal.Enter)
	c.teacher.sees("Start a new lesson with 8a")
	c.teacher.types(terminal.Enter)
	pupil.sees("The lesson is over")
	c.teacher.sees("Waiting room", "2 missing")
	c.readPasscode()
	pupil.types(terminal.Enter, "10.77.0.1", terminal.Enter)
	pupil.sees("Wrong passcode")
	pupil.types(c.passcode, terminal.Enter)
	pupil.picks("Eve Roy")
	c.playRound(pupil)

	c.wantMarks("7b, Ann Lee in 1, Bo Chen in 2", "8a, Eve Roy in 1")
}

// seesAfterPressing presses a key again if it was taken for a slip.
func (p *person) seesAfterPressing(key, text string) {
	p.t.Helper()
	for range 20 {
		p.types(key)
		if p.Await(lantest.Patience/20, func(s terminal.Screen) bool { return strings.Contains(s.String(), text) }) == nil {
			return
		}
	}
	p.sees(text)
}

func TestTeacherWhoWasKilledReturnsToSettleAClash(t *testing.T) {
	t.Parallel()
	c := newClassroom(t)
	first := c.annJoins(2)
	first.sees("You are playing as Ann Lee")
	second := c.annJoins(3)
	second.sees("Wait for your teacher")

	lantest.Must(t, c.teacher.Process().Kill())
	second.sees("Waiting for the teacher's computer")
	c.teacher = sitAt(t, c.lan.Host(1).Command(binary, "watch", "10.77.0.2"), "teacher", c.teacher.home)
	c.teacher.sees("Press o to settle it")
	c.teacher.types("o", terminal.Enter)
	c.teacher.sees("Ann Lee is playing already")
	c.teacher.types(terminal.Enter)

	first.sees("now playing on another device")
	second.sees("› Ann Lee$")
	c.teacher.escapes("Requests")
	c.playRound(second)
	c.wantMarks("7b, Ann Lee in 1")
}

func TestPupilsTerminalStoresNoRealNameUnderMadeUpNames(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "--made-up-names")
	pupil := c.annJoins(2, "--totals", "totals.csv")
	pupil.sees("You are playing as Ann Lee", `› \S+ \S+$`)
	pupil.name = regexp.MustCompile(`(?m)› (\S+ \S+)$`).FindStringSubmatch(pupil.Screen().String())[1]
	c.playRound(pupil)

	pupil.seesAfterPressing("f", "Saved to")
	lantest.Must(t, c.teacher.Process().Kill())
	pupil.sees("p start")
	pupil.types(terminal.CtrlC)
	pupil.ends()

	var stored string
	lantest.Must(t, filepath.WalkDir(pupil.home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(path)
			stored += string(data)
		}
		return err
	}))
	if leak := regexp.MustCompile("Ann Lee|Bo Chen|Cy Young").FindString(stored); leak != "" || !strings.Contains(stored, pupil.name) {
		t.Errorf("want %s and not %q in the pupil's files:\n%q", pupil.name, leak, stored)
	}
}
