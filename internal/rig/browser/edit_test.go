//go:build linux

package browser_test

import (
	"errors"
	"testing"

	"maze/internal/rig/browser"
)

func TestAMazeGoesFromASeatedPupilsEditorToALockedGame(t *testing.T) {
	const title = "<b>Our maze"
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	ola := r.join("Ola")
	teacher.clicks("#referee", "#tab-lesson")
	teacher.does(teacher.Choose("#setting-locked", "true"))
	pupil := r.open(2, browser.Phone, "/edit")
	pupil.does(pupil.Upload("#open", r.file("start.txt", "#######\n# #   #\n# #   #\n#######\n")))
	pupil.sees("#verdict", "Nobody can reach the 2 cells")
	var board struct{ Top, Height float64 }
	pupil.does(pupil.Eval(`document.getElementById("board").getBoundingClientRect().toJSON()`, &board))
	const cell = 360.0 / 7

	pupil.does(pupil.Tap("#path"), pupil.Drag(1.5*cell, board.Top+board.Height/2+cell/2, 2*cell, 0))
	pupil.sees("#verdict", "Ready to play")
	pupil.does(pupil.Tap("#resize"), pupil.Type("#width", "8"), pupil.Press("Enter"))
	pupil.sees("#verdict", "8×4")
	pupil.clicks("#undo", "#undo", "#redo")
	pupil.does(pupil.Reload())
	pupil.sees("#verdict", "Ready to play: 7×4")
	if saved := pupil.downloads("#save", "start.txt"); saved != "#######\n#.#...#\n#.....#\n#######\n" {
		t.Errorf("it saved\n%s", saved)
	}
	pupil.does(pupil.Type("#maze-title", title), pupil.Tap("#offer"))
	pupil.sees("#offer-status", "Sent")
	teacher.clicks("#tab-mazes", "#offers .decline")
	pupil.seesNo("#offer-status")
	pupil.clicks("#offer")

	teacher.clicks("#offers .look")
	teacher.sees("#prompt", title)
	teacher.clicks("#prompt .primary")
	teacher.sees("#current-map", title)
	ola.runsTo(1, func() error { return errors.Join(ola.Press("KeyS"), ola.Press("KeyA")) })
	ola.finds(`document.getElementById("board").dataset.y == 2`) // a row that the corridor lacks
}
