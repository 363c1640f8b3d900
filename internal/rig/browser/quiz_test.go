//go:build linux

package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"maze/internal/questions"
	"maze/internal/questions/setfile"
	"maze/internal/rig/browser"
)

// smallPhone is the smallest screen that a question must fit.
var smallPhone = browser.Device{Width: 320, Height: 568, Scale: 1, Touch: true}

// questionIsWhole holds if all of the question is in the window, and clear of a maze that can still be played.
const questionIsWhole = `(() => {
	const [quiz, board] = ["quiz", "board"].map((id) => document.getElementById(id).getBoundingClientRect());
	const parts = [...document.querySelectorAll("#coach, #question legend, #question button")];
	const inside = ({ left, top, right, bottom }) => left >= quiz.left && top >= quiz.top && right <= quiz.right && bottom <= quiz.bottom;
	return parts.length == 6 && parts.every((part) => part.checkVisibility() && inside(part.getBoundingClientRect())) &&
		quiz.bottom < innerHeight + 1 && quiz.right < innerWidth + 1 &&
		(quiz.top > board.bottom - 1 || quiz.left > board.right - 1) && Math.min(board.width, board.height) >= 140;
})()`

// serveQuestion starts a game whose only question is q.
func (r *room) serveQuestion(q questions.Question, flags ...string) {
	r.t.Helper()
	file := r.file("set.txt", string(setfile.File(questions.Set{Questions: []questions.Question{q}})))
	r.serve(append(flags, "--questions", file)...)
}

// choice returns the selector and the middle of the button that has a text.
func (v visitor) choice(text string) (selector string, x, y float64) {
	v.t.Helper()
	v.sees("#question:enabled button", text)
	var found struct {
		Key  string
		X, Y float64
	}
	v.does(v.Eval(fmt.Sprintf(`(() => {
		const button = [...document.querySelectorAll("#question button")].find((b) => b.textContent == %q), box = button.getBoundingClientRect();
		return { key: button.dataset.key, x: box.x + box.width / 2, y: box.y + box.height / 2 };
	})()`, text), &found))
	return fmt.Sprintf(`#question [data-key="%s"]`, found.Key), found.X, found.Y
}

func TestPupilAnswersByTapKeyOrGamepadAndNeverByASwipe(t *testing.T) {
	r := newRoom(t)
	r.serveQuestion(questions.Question{Text: "<b>ما هو</b>؟", Answers: []string{"<i>Nile"}, Wrong: []string{"Congo", "Niger", "Volta"}})
	v := r.open(1, smallPhone, "/")
	v.does(v.Tap("#gate .primary"), v.Tap("#next"))
	v.sees("#question legend", "<b>ما هو</b>؟")

	_, x, y := v.choice("Niger")
	v.does(v.Drag(x, y, 15, 0), v.Drag(x, y, -40, 0))
	wrong, _, _ := v.choice("Congo")
	v.does(v.Tap(wrong))
	v.sees("#question .wrong", "Congo")
	v.sees("#question .right", "<i>Nile")
	right, _, _ := v.choice("<i>Nile")
	v.does(v.Eval(`window.before = document.getElementById("energy-left").value`, nil), v.Press("Digit"+right[len(right)-3:][:1]))
	v.finds(`document.getElementById("energy-left").value > window.before`)
	v.finds(`document.querySelector("#question:enabled button:not(.right, .wrong, .chosen)")`)
	right, _, _ = v.choice("<i>Nile")
	v.does(v.gamepad(fmt.Sprintf("{axes: [], buttons: {[3 + %s]: {pressed: true}}}", right[len(right)-3:][:1]))())
	v.sees("#coach", "2 in a row")
	v.clicks("#referee", "#end", "#to-revise")

	v.sees("#marks", "2 of 3")
	v.sees("#revise .wrong", "Congo")
}

func TestLongestQuestionFitsASmallPhoneInEveryLanguage(t *testing.T) {
	r := newRoom(t)
	text := func(word string, width int) string { return strings.Repeat(word, width)[:width-1] + "?" }
	r.serveQuestion(questions.Question{
		Text: text("Which of these words ", questions.MaxTextWidth), Answers: []string{text("something rather wordy ", questions.MaxAnswerWidth)},
		Wrong: []string{strings.Repeat("漢", questions.MaxAnswerWidth/2), strings.Repeat("字", questions.MaxAnswerWidth/2), text("MUCH Wider Letters ", questions.MaxAnswerWidth)},
	}, "--start")
	v := r.open(1, smallPhone, "/")
	v.does(v.Tap("#gate .primary"))
	v.sees("#question legend", "Which")

	for _, code := range languageCodes(t) {
		v.does(v.Go(site + "/?lang=" + code))
		for _, device := range []browser.Device{smallPhone, smallPhone.Turned()} {
			v.does(v.Emulate(device))
			v.finds(fmt.Sprintf("innerWidth == %d && %s", device.Width, questionIsWhole))
		}
	}
	v.does(v.Emulate(smallPhone), v.Eval(`[...document.querySelectorAll("#question button")].find((b) => b.textContent[0] == "M").click()`, nil))
	v.sees("#question .wrong", "MUCH")
	v.clicks("#referee", "#end")
	v.does(v.Emulate(plainPhone))
	for _, code := range languageCodes(t) {
		v.does(v.Go(site + "/?lang=" + code))
		v.clicks("#to-revise")
		v.fits(code + "-revise")
	}
}

func TestLessonEndsWithWhatTheClassAndEachPupilMissed(t *testing.T) {
	r := newRoom(t)
	nile := questions.Question{Text: "Which flows through Cairo?", Answers: []string{"Nile"}, Wrong: []string{"Congo", "Niger", "Volta"}}
	projector, teachersPage := r.teach("--questions", r.file("Rivers.txt", string(setfile.File(questions.Set{Questions: []questions.Question{nile}}))))
	passcode := projector.passcode("")
	ola, ada := r.open(2, smallPhone, "/#passcode="+passcode), r.open(3, smallPhone, "/#passcode="+passcode)
	ola.is("Ola Berg")
	ada.is("Ada Lund")
	projector.clicks("#next")
	for _, pupil := range []visitor{ola, ada} {
		wrong, _, _ := pupil.choice("Volta")
		pupil.does(pupil.Tap(wrong))
		pupil.sees("#question .right", "Nile")
	}

	projector.clicks("#referee", "#end")
	projector.sees("#missed", "2 of 2 wrong")
	projector.fits("missed")
	projector.clicks("#referee", "#tab-players", "#struggling")
	projector.sees("#prompt", "Nobody, just now.") // one answer is too few to judge by
	projector.does(projector.Press("Escape"), projector.Click("#next-in-menu"))
	ola.sees("#question legend", "Cairo")
	projector.seesNo("#missed")
	teacher := r.openURL(1, small, teachersPage)
	teacher.does(teacher.Eval(`document.querySelector('form[action$="/end"]').submit()`, nil))

	ola.sees("#gate .mistakes", "Nile")
	ola.fits("ended")
}
