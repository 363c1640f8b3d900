//go:build linux

package browser_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"maze/internal/rig/browser"
)

const projectorAddress = "http://localhost:6293/watch"

var tablet = browser.Device{Width: 800, Height: 600, Scale: 1, Touch: true}

// teach runs maze teach with the class 7b on host 1, and opens its projector. It also returns the teacher's address.
func (r *room) teach(flags ...string) (projector visitor, teachersPage string) {
	r.t.Helper()
	class := r.file("7b.csv", "Name\nOla Berg\nAda Lund\nCy Moss\n")
	teachersPage = r.startTeaching(append([]string{"--class", class}, flags...)...)
	return r.openURL(1, small, projectorAddress), teachersPage
}

// passcode reads the projector's, once it shows one other than the last lesson's.
func (v visitor) passcode(last string) string {
	v.t.Helper()
	v.finds(fmt.Sprintf(`!["", %q].includes(document.getElementById("shown-passcode").textContent)`, last))
	passcode, err := v.Text("#shown-passcode")
	v.does(err)
	return passcode
}

// picks taps a name on the class list.
func (v visitor) picks(name string) {
	v.t.Helper()
	v.clicks(fmt.Sprintf("#register [value=%q]", name))
	v.sees("#register h1", name)
}

// is picks a name, confirms it, and waits to play under it.
func (v visitor) is(name string) {
	v.t.Helper()
	v.picks(name)
	v.does(v.Press("Enter"))
	v.plays(name)
	v.seesNo("#register")
}

// winsRound has the teacher start and end a round in which the pupil scores, and returns their points.
func (v visitor) winsRound(teacher visitor) int {
	v.t.Helper()
	teacher.clicks("#next")
	v.finds(`document.body.dataset.phase == "play"`)
	v.scores()
	teacher.clicks("#referee", "#end")
	v.sees("#podium", "wins")
	return v.score()
}

func TestPupilsWhoShareATabletKeepTheirOwnMarks(t *testing.T) {
	r := newRoom(t)
	teacher, _ := r.teach()
	teacher.sees("#missing", "Ola Berg, Ada Lund and Cy Moss")
	shared := r.open(2, tablet, "/#passcode="+teacher.passcode(""))
	shared.sees("#register", "Cy Moss")
	shared.fits("picker")
	teacher.fits("projector")
	shared.is("Ola Berg")
	olas := shared.winsRound(teacher)
	shared.fits("podium")

	shared.clicks("#change-player")
	shared.picks("Cy Moss")
	shared.fits("turn")
	shared.does(shared.Press("Enter"))
	shared.plays("Cy Moss")
	shared.does(shared.Reload())
	shared.plays("Cy Moss")
	adas := shared.winsRound(teacher)
	shared.clicks("#change-player")
	shared.picks("Ada Lund")
	shared.clicks("#same-player")
	shared.plays("Ada Lund")

	teacher.sees("#scores", "Ada Lund")
	teacher.clicks("#referee", "#tab-lesson")
	teacher.fits("downloads")
	marks := teacher.downloads("#totals", "*.csv")
	for _, want := range []string{fmt.Sprintf(`Ola Berg,,%d,\d,%[1]d,\s`, olas), fmt.Sprintf(`Ada Lund,,%d,\d,,%[1]d\s`, adas), `Cy Moss,[,0]*\s`} {
		if !regexp.MustCompile(want).MatchString(marks) {
			t.Errorf("the totals lack %s:\n%s", want, marks)
		}
	}
	shared.finds(`location.hash == "" && !/Berg|Lund|Moss/.test(JSON.stringify(localStorage))`)
}

func TestTheTeacherSettlesAClashAndTheNextLessonAsksAgain(t *testing.T) {
	r := newRoom(t)
	projector, teachersPage := r.teach("--interface", "eth0")
	passcode := projector.passcode("")
	first, second := r.open(2, tablet, "/#passcode="+passcode), r.open(3, tablet, "/#passcode="+passcode)
	first.is("Ola Berg")

	second.picks("Ola Berg")
	second.does(second.Press("Enter"))
	second.sees("#register", "Wait for your teacher")
	projector.sees("#clashes", "picked twice")
	second.fits("clash")
	projector.fits("projector-clash")
	teacher := r.openURL(1, small, teachersPage)
	teacher.clicks(`[name="allow"]`)
	second.plays("Ola Berg")
	first.sees("#gate", "another device")
	first.fits("retired")

	teacher.seesNo(`[name="allow"]`)
	teacher.finds(`document.readyState == "complete" && document.querySelector('form[action$="/end"]') != null`)
	teacher.does(teacher.Eval(`document.querySelector('form[action$="/end"]').submit()`, nil))
	second.sees("#gate", "The lesson is over")
	projector.sees("#gate", "The lesson is over")
	second.seesNo("#gate button")
	teacher.seesNo(".running")
	teacher.finds(`document.readyState == "complete" && document.querySelector("#classes form") != null`)
	teacher.does(teacher.Eval(`Object.assign(document.querySelector("#classes form"), {target: ""}).submit()`, nil))

	passcode = projector.passcode(passcode)
	projector.sees("#missing", "(3)")
	second.sees("#gate", "Passcode")
	second.fits("next-lesson")
	second.finds(`!document.body.innerText.includes("Ola")`)
	second.does(second.Type("#passcode", passcode), second.Press("Enter"))
	second.is("Cy Moss")
	first.does(first.Eval(fmt.Sprintf(`location.hash = "passcode=%s"`, passcode), nil))
	first.is("Ada Lund")
	projector.sees("#missing", "(1): Ola Berg")
}

func TestChromeSavesTheWorkbookFromAnAddressOnTheLAN(t *testing.T) {
	r := newRoom(t)
	r.serve("--start", "--bots", "1")
	teacher := r.open(1, small, "/watch")
	teacher.finds(`document.body.dataset.phase == "play"`)
	teacher.clicks("#referee", "#end", "#referee", "#tab-lesson")

	if workbook := teacher.downloads("#workbook", "*.xlsx"); !strings.HasPrefix(workbook, "PK") {
		t.Errorf("it saved %q", workbook)
	}
}
