//go:build linux

package browser_test

import (
	"fmt"
	"strings"
	"testing"
)

// ownRunner is the box on the screen of the ring around the player's runner, and of its bubble.
const ownRunner = `(() => {
	const board = document.getElementById("board"), { width, height } = board, at = board.getBoundingClientRect();
	const { data } = board.getContext("2d").getImageData(0, 0, width, height), rows = [];
	for (let i = 0; i < data.length; i += 4) {
		if (data[i] == 0xe0 && data[i + 1] == 0x15 && data[i + 2] == 0x6f) rows.push(at.top + Math.floor(i / 4 / width) * at.height / height);
	}
	return { top: rows[0], bottom: rows.pop() };
})()`

// seesOwnRunner waits for all of the runner to be in sight, below every notice.
func (v visitor) seesOwnRunner() {
	v.t.Helper()
	const edges = `({ ...` + ownRunner + `, floor: document.getElementById("stage").getBoundingClientRect().bottom,
		ceiling: Math.max(...[...document.querySelectorAll("#rule, #hint, #task, #news p")].map((e) => e.getBoundingClientRect().bottom)) })`
	v.awaits(`((e) => e.top >= e.ceiling - 1 && e.bottom <= e.floor)`+edges, edges)
}

func TestNoticesNeverCoverThePupilsRunner(t *testing.T) {
	r := newRoom(t)
	r.maze(1, "serve", "--round", "0", "--map", r.file("shaft.txt", "###\n"+strings.Repeat("#.#\n", 30)+"###\n"))
	v := r.open(2, plainPhone, "/")
	v.does(v.Tap("#gate .primary"))
	v.keepsToasts()
	runsUp := func() {
		v.t.Helper()
		v.does(v.Press("ArrowUp"))
		v.finds(runner + ".y == 1")
	}
	v.sees("#rule", "pigeons")
	v.sees("#hint", "Swipe")
	runsUp()
	v.seesOwnRunner()

	v.clicks("#next")
	v.finds(`document.body.dataset.phase == "play"`)
	v.does(v.Reload())
	v.sees("#rule", "pigeons") // for a latecomer
	v.keepsToasts()
	v.renames("Ola")
	v.sees("#toasts", "You are now Ola")
	runsUp()

	v.seesOwnRunner()
	v.does(v.Emulate(plainPhone.Turned()), v.SetTextSize(32))
	v.finds(`parseFloat(getComputedStyle(document.getElementById("toasts")).fontSize) > 15`) // from 14
	v.seesOwnRunner()
}

func (v visitor) renames(name string) {
	v.t.Helper()
	v.clicks("#menu", "#rename")
	v.does(v.Type("#new-name", name), v.Press("Enter"))
}

func TestOnlyAnAcceptedNameOutlastsAReload(t *testing.T) {
	r := newRoom(t)
	r.serve()
	v := r.join("Ola")
	v.keepsToasts()
	v.renames("Ada")
	v.plays("Ada")
	v.finds(`localStorage["maze.name"] == "Ada"`)

	v.renames("\u200b")
	v.sees("#toasts", "one visible character")
	v.does(v.Reload())

	v.plays("Ada")
}

func TestTheKeysStayInADialogAndThenReturnToTheGame(t *testing.T) {
	inEachBrowser(t, func(r *room) {
		r.serve()
		v := r.join("Ola")
		v.does(v.Eval(`void document.getElementById("menu").focus()`, nil), v.Press("Enter"))
		v.sees("#prompt", "Change my name")
		var controls int
		v.does(v.Eval(`document.querySelectorAll("#prompt :is(button, a, select)").length`, &controls))

		v.does(v.Eval(`(document.activeElement.blur(), window.focused = new Set(), addEventListener("focusin", (e) => focused.add(e.target)))`, nil))
		for range controls + 2 {
			v.does(v.Press("Tab"))
		}
		v.finds(fmt.Sprintf(`focused.size == %d && [...focused].every((e) => e.closest("#prompt"))`, controls))
		v.does(v.Press("Escape"))
		v.finds(`document.activeElement.id == "menu"`)
		v.does(v.Eval(`void (Client.prototype.steer = (way) => { window.steered = way })`, nil), v.Press("Space"))

		v.finds(`window.steered === 0`)
		v.seesNo("#prompt")
	})
}

func TestAPupilWhoIsLetInIsToldAndPlays(t *testing.T) {
	r := newRoom(t)
	r.serve()
	teacher := r.teacher()
	teacher.does(teacher.Click("#referee"), teacher.Click("#tab-lesson"), teacher.Choose("#setting-locked", "true"))
	teacher.sees("#entry", "locked")
	ola := r.open(2, small, "/?name=Ola")
	ola.keepsToasts()
	ola.does(ola.Press("Enter"))
	ola.sees("#gate", "locked")

	teacher.does(teacher.Choose("#setting-locked", "false"))
	ola.sees("#toasts", "You have been let in")
	ola.plays("Ola")
	teacher.manages("Ola")
	teacher.clicks("#remove", "#prompt .primary")
	ola.sees("#gate", "removed you")
	teacher.sees("#members", "removed")
	teacher.manages("Ola")
	teacher.clicks("#restore")

	ola.seesNo("#gate")
	ola.runsTo(rightEnd, ola.key("KeyD"))
}
