//go:build linux

package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"maze/internal/rig/lan/lantest"
)

// teacher opens the projector on the game's own machine, and waits for its controls.
func (r *room) teacher() visitor {
	r.t.Helper()
	v := r.open(1, small, "/watch")
	v.sees("#next", "Start")
	return v
}

// downloads clicks something, and returns the file that it saves under a name, which may be a pattern.
func (v visitor) downloads(selector, name string) string {
	v.t.Helper()
	v.clicks(selector)
	var content []byte
	lantest.Eventually(v.t, func() (err error) {
		files, _ := filepath.Glob(filepath.Join(v.saved, name))
		if len(files) == 0 {
			return fmt.Errorf("%s is not saved", name)
		}
		if content, err = os.ReadFile(files[0]); err == nil && len(content) == 0 {
			err = fmt.Errorf("%s is empty", name)
		}
		return err
	})
	return string(content)
}

func TestAnotherProjectorHasTheControlsOnlyByConsent(t *testing.T) {
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	other := r.open(2, small, "/watch")
	other.keepsToasts()
	other.finds(`document.getElementById("qr").naturalWidth > 0`)

	other.clicks("#ask")
	teacher.clicks("#requests .refuse")
	other.sees("#toasts", "The referee keeps the controls")
	other.seesNo("#referee, #next")

	other.clicks("#ask")
	teacher.clicks("#requests .grant")
	other.clicks("#next")
	teacher.finds(`document.body.dataset.phase != "waiting"`)
}

// manages opens a pupil's card by the keyboard.
func (v visitor) manages(name string) {
	v.t.Helper()
	v.finds(`!document.querySelector(".dialog:not([hidden])")`)
	v.does(v.Eval(`document.activeElement.blur()`, nil), v.PressLabelled("Slash", "/"), v.Type("#find", name))
	v.finds(`document.querySelectorAll("#members li").length == 1`)
	v.does(v.Press("Enter"))
}

func TestTheRefereeManagesAPupilFromTheProjector(t *testing.T) {
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	ola := r.join("Ola")

	teacher.does(teacher.Click("#referee"), teacher.Choose("#setting-teams", "3"))
	ola.sees("#teams", "Ants")
	teacher.clicks("#tab-network")
	teacher.sees("#network", "Ola")

	teacher.manages("ola")
	teacher.does(teacher.Press("Enter"), teacher.Type("#new-name", "Aleksandra"), teacher.Press("Enter"))
	ola.plays("Aleksandra")

	teacher.manages("aleks")
	teacher.does(teacher.Choose("#team", "3"))
	ola.sees("#scores .own .team", "C")

	teacher.clicks("#remove", "#prompt .primary")
	ola.sees("#gate", "removed you")

	teacher.sees("#members", "removed")
	teacher.manages("aleks")
	teacher.clicks("#restore")
	teacher.finds(`!document.getElementById("members").textContent.includes("removed")`)
	ola.does(ola.Press("Enter"))
	ola.seesNo("#gate")
	teacher.sees("#scores", "Aleksandra")
}

func TestASuspectNameReachesTheProjectorOnlyByConsent(t *testing.T) {
	const name = "Dick"
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	pupil := r.open(2, small, "/?name="+name)
	pupil.does(pupil.Press("Enter"))
	teacher.finds(`document.getElementById("referee").dataset.count == 1`)

	teacher.manages(name)
	teacher.sees("#prompt", "See their own name")
	teacher.seesNo("#allow-name")
	teacher.finds(fmt.Sprintf(`!document.body.innerText.includes(%q)`, name))
	teacher.clicks("#prompt summary")
	teacher.sees("#prompt", name)
	teacher.clicks("#allow-name")

	pupil.plays(name)
}

func TestTheCodeTakesBackTheControlsOfALockedGame(t *testing.T) {
	const code = "coo-coo-7"
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	ola := r.join("Ola")
	teacher.clicks("#referee", "#tab-lesson", "#set-code")
	teacher.does(teacher.Type("#code", code), teacher.Press("Enter"))
	teacher.sees("#about-code", "Your code is set")
	teacher.does(teacher.Choose("#setting-locked", "true"))

	teacher.manages("Ola")
	teacher.clicks("#give", "#prompt .primary")
	ola.sees("#next", "Start")

	elsewhere := r.open(3, small, "/")
	elsewhere.does(elsewhere.Press("Enter"))
	elsewhere.sees("#gate", "locked")
	elsewhere.clicks("#use-code")
	elsewhere.sees("#prompt", "Referee's code")
	elsewhere.keepsToasts()
	elsewhere.does(elsewhere.Type("#code", "a wrong guess"), elsewhere.Press("Enter"))
	elsewhere.sees("#toasts", "not the referee's code")
	elsewhere.does(elsewhere.Click("#use-code"), elsewhere.Type("#code", code), elsewhere.Press("Enter"))
	elsewhere.sees("#next", "Start")
	ola.seesNo("#referee")
	teacher.sees("#next", "Start")
}

func TestAFileThatIsNoMazeIsRefusedWithItsCause(t *testing.T) {
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	teacher.does(teacher.Click("#referee"), teacher.Click("#tab-mazes"))

	teacher.does(teacher.Upload("#map-file", r.file("empty.txt", "")))

	teacher.sees("#prompt", "will not load. It is empty")
}
