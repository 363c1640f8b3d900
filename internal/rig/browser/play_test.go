//go:build linux

package browser_test

import (
	"fmt"
	"testing"

	"maze/internal/rig/browser"
)

// coloursOnBoard counts the pixels of the canvas that have some colours.
const coloursOnBoard = `((...colours) => {
	const board = document.getElementById("board"), { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
	const counts = new Map(colours.map((colour) => [colour, 0]));
	for (let i = 0; i < data.length; i += 4) {
		const colour = data[i] << 16 | data[i + 1] << 8 | data[i + 2];
		if (counts.has(colour)) counts.set(colour, counts.get(colour) + 1);
	}
	return [...counts.values()];
})`

func TestARoundIsPlayedByKeyboard(t *testing.T) {
	const hedgeAndPath, ownRing = coloursOnBoard + "(0x43a35a, 0xfbf0d2)", coloursOnBoard + "(0xe0156f)"
	inEachBrowser(t, func(r *room) {
		r.serve("--start")
		ola := r.join("Ola")

		score := ola.scores()
		ola.awaits(hedgeAndPath+".every((pixels) => pixels > 2000)", hedgeAndPath)
		ola.awaits(ownRing+"[0] > 200", ownRing)
		ola.fits("play")
		ola.does(ola.Press("KeyP"))
		ola.sees("#call", "Paused")
		ola.does(ola.Press("KeyM"))
		ola.clicks("#end")

		ola.sees("#podium h2", "Ola wins!")
		ola.stillHas(score)
	})
}

// gamepad returns a way to hold one in some state.
func (v visitor) gamepad(state string) func() error {
	return func() error {
		return v.Eval(`navigator.getGamepads = () => [null, `+state+`]; dispatchEvent(new Event("gamepadconnected"))`, nil)
	}
}

func TestKeysAndGamepadsSteer(t *testing.T) {
	r := newRoom(t)
	r.serve()
	ola := r.join("Ola")

	ola.runsTo(rightEnd, func() error { return ola.PressLabelled("KeyD", "в") })
	ola.runsTo(leftEnd, func() error { return ola.PressLabelled("KeyA", "q") })
	ola.runsTo(rightEnd, ola.gamepad("{axes: [0.9, 0.2], buttons: []}"))
	ola.runsTo(leftEnd, ola.gamepad("{axes: [0, 0], buttons: {14: {pressed: true}}}"))
}

func TestAPhoneJoinsWithOneTapAndSteersByTouch(t *testing.T) {
	r := newRoom(t)
	r.serve()
	phone := r.open(2, browser.Phone, "/")
	phone.finds(`document.getElementById("name").value`)
	var name string
	phone.does(phone.Eval(`document.getElementById("name").value`, &name))

	phone.does(phone.Tap("button"))
	phone.plays(name)

	phone.runsTo(rightEnd, func() error { return phone.Swipe(80, 10) })
	phone.runsTo(leftEnd, func() error { return phone.Tap(`#pad [value="4"]`) })
	phone.does(phone.Swipe(0, 250), phone.Swipe(0, -250), phone.Tap("#menu"))
	phone.sees("#prompt", "Full screen")
	// An iPad leaves full screen at a swipe down.
	phone.does(phone.Press("Escape"), phone.Eval(`void Object.defineProperty(navigator, "userAgent", {value: "iPad"})`, nil), phone.Tap("#menu"))
	phone.sees("#prompt", "Change my name")
	phone.seesNo("#full-screen")
	phone.does(phone.Press("Escape"))
	for _, device := range []browser.Device{browser.Phone, browser.Phone.Turned()} {
		phone.does(phone.Emulate(device))
		phone.finds(fmt.Sprintf(`innerWidth == %d && scrollY == 0 && visualViewport.scale == 1`, device.Width))
		phone.finds(`[...document.querySelectorAll("#board, #pad, #clock, #menu, #scores .own")].map(e => e.getBoundingClientRect())
			.filter(b => b.width > 0 && b.left >= 0 && b.top >= 0 && b.right <= innerWidth && b.bottom <= innerHeight).length == 5`)
	}
}

func TestSoundIsOffUntilWanted(t *testing.T) {
	r := newRoom(t)
	r.serve()
	ola := r.open(2, small, "/?name=Ola")
	ola.does(ola.Eval(`window.made = 0; AudioContext = class extends AudioContext { constructor() { super(); made++ } }; 0`, nil), ola.Press("Enter"))
	ola.plays("Ola")
	ola.runsTo(rightEnd, ola.key("KeyD"))
	ola.finds("made == 0")

	ola.does(ola.Click("#sound"))

	ola.finds("made == 1")
}

func TestHostileTextStaysText(t *testing.T) {
	const name, title = `<img src=x onerror=alert(1)>`, `</title><script>alert("&amp;")</script>`
	r := newRoom(t)
	r.serve("--title", title, "--start")
	projector := r.open(2, small, "/watch")
	pupil := r.join(name)

	pupil.scores()
	pupil.does(pupil.Press("KeyM"), pupil.Click("#tab-players"))
	pupil.sees("#members", name)
	pupil.clicks("#end")

	projector.sees("#title", title)
	for _, v := range []visitor{pupil, projector} {
		v.sees("#scores", name)
		v.sees("#podium", name)
		v.finds(`!document.querySelector("img[src=x], body script")`)
	}
}

func TestPageFollowsDarkMode(t *testing.T) {
	r := newRoom(t)
	r.serve()
	v := r.join("Ola")
	const red = `parseInt(getComputedStyle(document.body).color.slice("rgb(".length))`
	v.finds(red + " < 128")

	v.does(v.Prefer("prefers-color-scheme", "dark"))

	v.finds(red + " > 128")
}
