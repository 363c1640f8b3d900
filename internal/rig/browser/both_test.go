//go:build linux

package browser_test

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/lantest"
)

func TestAMazeIsDrawnDownToItsLastRow(t *testing.T) {
	const width, height = 7, 12
	inEachBrowser(t, func(r *room) {
		r.serve()
		v := r.open(2, small, "/edit")
		v.sees("#verdict", "Ready to play")
		rows := "#######\n"
		for range height - 2 {
			rows += "#.....#\n"
		}
		v.does(v.Upload("#open", r.file("tall.txt", rows+"#######\n")))
		v.sees("#verdict", fmt.Sprintf("%d×%d", width, height))
		var board struct{ X, Y, Width, Height float64 }
		v.does(v.Eval(`document.getElementById("board").getBoundingClientRect().toJSON()`, &board))
		v.finds(fmt.Sprintf(`document.elementFromPoint(%f, %f)?.id == "board"`, board.X+board.Width/2, board.Y+board.Height-2))
		cell := board.Height / height

		// A hedge across the last row but one shuts the last in.
		v.clicks("#hedge")
		v.does(v.Drag(board.X+board.Width/2-2*cell, board.Y+board.Height-2.5*cell, 4*cell, 0))
		v.sees("#verdict", "Nobody can reach the 5 cells")
		v.does(v.Drag(board.X+board.Width/2-2*cell, board.Y+board.Height-1.5*cell, 4*cell, 0))

		v.sees("#verdict", "Ready to play")
		v.fits("editor")
		v.clicks("#offer")
		v.sees("#offer-status", "Sent")
	})
}

// startTeaching runs maze teach on host 1, and returns the teacher's address.
func (r *room) startTeaching(flags ...string) (teachersPage string) {
	r.t.Helper()
	cmd := r.command(1, append([]string{"teach", "--map", r.file("corridor.txt", corridor), "--round", "0"}, flags...)...)
	opener := r.file("xdg-open", "#!/bin/sh\n") // in place of the system's browser
	cmd.Env = append(cmd.Env, "PATH="+r.folder+":"+os.Getenv("PATH"))
	output, err := cmd.StdoutPipe()
	lantest.Must(r.t, err, os.Chmod(opener, 0o700))
	lantest.Start(r.t, cmd)
	for lines := bufio.NewScanner(output); teachersPage == "" && lines.Scan(); {
		teachersPage = regexp.MustCompile(`http://localhost:\d+/teach\S*`).FindString(lines.Text())
	}
	return teachersPage
}

func TestAClassIsAddedTaughtAndMarked(t *testing.T) {
	inEachBrowser(t, func(r *room) {
		teachersPage := r.startTeaching()
		teacher := r.openURL(1, browser.Device{Width: 800, Height: 600, Scale: 1}, teachersPage)
		teacher.does(teacher.Type(`[name="names"]`, "Ola Berg\nAda Lund"), teacher.Click(`form:has([name="names"]) button`))
		teacher.sees(".names", "Ada Lund")
		teacher.does(teacher.Type(`[name="name"]`, "7b"), teacher.Click(".primary"))
		teacher.seesNo(".names")
		teacher.does(teacher.Go(teachersPage))
		teacher.sees("#classes", "7b")
		// The projector opens in this window, and not beside it.
		teacher.does(teacher.Eval(`void (document.querySelector("#classes form").target = "")`, nil), teacher.Click("#classes .primary"))
		teacher.sees("#missing", "Ola Berg")

		pupil := r.open(2, small, "/#passcode="+teacher.passcode(""))
		pupil.is("Ada Lund")
		points := pupil.winsRound(teacher)

		const marks = `[...document.querySelectorAll("#table tbody tr")].map(({ cells }) => cells[0].innerText + "=" + cells[cells.length - 1].innerText).join()`
		// The round is written a moment after its podium shows, and this page does not follow by itself.
		lantest.Eventually(r.t, func() error {
			teacher.does(teacher.Go(teachersPage), teacher.Click(`#classes a.button`))
			teacher.sees("#table", "Ada Lund")
			var got string
			teacher.does(teacher.Eval(marks, &got))
			if want := fmt.Sprint("Ola Berg=–,Ada Lund=", points); got != want {
				return fmt.Errorf("the marks are %q, not %q", got, want)
			}
			return nil
		})
	})
}
