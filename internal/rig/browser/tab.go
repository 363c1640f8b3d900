// Package browser drives a real Chromium or WebKit on a host of a sealed LAN, for
// the page's end-to-end tests and for the benchmark. The caller need not be on that LAN.
package browser

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// patience bounds each call on a tab. It only ends one that has failed.
const patience = time.Minute

// A Device is a screen, in CSS pixels.
type Device struct {
	Width, Height int64
	Scale         float64 // device pixels to a CSS pixel
	Touch         bool
}

// The devices that the page is made for.
var (
	Laptop = Device{Width: 1366, Height: 768, Scale: 1}
	Phone  = Device{Width: 360, Height: 640, Scale: 2, Touch: true}
	Tablet = Device{Width: 1024, Height: 768, Scale: 2, Touch: true}
)

// Turned returns the device on its side.
func (d Device) Turned() Device {
	d.Width, d.Height = d.Height, d.Width
	return d
}

// A Driver works one open page of some browser. What that browser cannot do is errors.ErrUnsupported.
type Driver interface {
	// Go loads url.
	Go(url string) error
	// Reload loads the page again.
	Reload() error
	// Eval runs a JavaScript expression, waits for it if it is a promise, and
	// decodes its value as JSON into result, unless that is nil.
	Eval(expression string, result any) error

	// PressLabelled presses and releases the key at a physical position, on a keyboard where that types key.
	PressLabelled(code, key string) error
	// Click waits for an element to show, and clicks it with the mouse.
	Click(selector string) error
	// Tap is Click with a finger.
	Tap(selector string) error
	// Drag puts a finger down at x, y, moves it by dx, dy, and lifts it.
	Drag(x, y, dx, dy float64) error
	// Type replaces the text of a field.
	Type(selector, text string) error
	// Upload gives a file to a file field.
	Upload(selector, path string) error

	// Emulate gives the page another screen.
	Emulate(d Device) error
	// Prefer sets a media feature, such as prefers-color-scheme to dark.
	Prefer(feature, value string) error
	// SetTextSize sets the browser's text size, in pixels. It is 16 at first.
	SetTextSize(pixels int64) error
	// Throttle makes the page's processor this many times slower.
	Throttle(times float64) error

	// Screenshot saves the screen as a PNG file.
	Screenshot(path string) error
	// Requests returns the URLs that the page has asked for.
	Requests() []string
	// Problems returns its uncaught exceptions, and its breaches of the content security policy.
	Problems() []string
	// Close closes the page.
	Close()
}

// A Tab is one open page, in either browser.
type Tab struct{ Driver }

// Text returns the text of the visible elements that match selector, a line
// each. It does not wait for any to appear.
func (t *Tab) Text(selector string) (text string, err error) {
	err = t.Eval(TextOf(selector), &text)
	return text, err
}

// TextOf returns Text as a JavaScript expression.
func TextOf(selector string) string {
	// An element that is only its contents has no box, and shows if they do.
	const script = `[...document.querySelectorAll(%q)]
		.filter((e) => [e, ...e.children].some((part) => part.checkVisibility())).map((e) => e.innerText).join("\n")`
	return fmt.Sprintf(script, selector)
}

// Runner returns the page's own runner as it is drawn, or an error if it has none.
func (t *Tab) Runner() (name string, x, y int, err error) {
	var data map[string]string
	if err := t.Eval(`({...document.getElementById("board")?.dataset})`, &data); err != nil {
		return "", 0, 0, err
	}
	if _, err := fmt.Sscan(data["x"]+" "+data["y"], &x, &y); err != nil {
		return "", 0, 0, fmt.Errorf("the page has no runner: %w", err)
	}
	return data["name"], x, y, nil
}

// aim has the page ignore a click that is not on a selector, and note that one is still owed.
const aim = `void (window.owedClick?.abort(), window.owedClick = new AbortController(), addEventListener("click", (event) => {
	if (event.target.closest(%q)) return owedClick.abort();
	event.preventDefault();
	event.stopImmediatePropagation();
}, { capture: true, signal: owedClick.signal }))`

// Click clicks again, as a person would, if the element moved or was replaced under the pointer.
func (t *Tab) Click(selector string) error {
	for end := time.Now().Add(patience / 2); time.Now().Before(end); {
		// A script fails only while one page gives way to another, and then no click is owed.
		_ = t.Eval(fmt.Sprintf(aim, selector), nil)
		if err := t.Driver.Click(selector); err != nil {
			return err
		}
		var missed bool
		_ = t.Eval(`window.owedClick?.signal.aborted === false`, &missed)
		if !missed {
			return nil
		}
	}
	return about(selector, errors.New("no click reaches it"))
}

// Press presses and releases the key at a physical position, such as "KeyD",
// "ArrowUp", "Space" or "Enter", on an English keyboard.
func (t *Tab) Press(code string) error {
	key := code
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	} else if code == "Space" {
		key = " "
	}
	return t.PressLabelled(code, key)
}

// Choose waits for a drop-down list to show, and picks the option that has this value.
func (t *Tab) Choose(selector, value string) error {
	const script = `%s.then((list) => { list.value = %q; list.dispatchEvent(new Event("change", {bubbles: true})) })`
	return about(selector, t.Eval(fmt.Sprintf(script, shown(selector), value), nil))
}

// Swipe moves a finger from the middle of the screen by so many CSS pixels.
func (t *Tab) Swipe(dx, dy float64) error {
	var middle struct{ X, Y float64 }
	if err := t.Eval(`({x: innerWidth / 2, y: innerHeight / 2})`, &middle); err != nil {
		return err
	}
	return t.Drag(middle.X, middle.Y, dx, dy)
}

// shown returns a JavaScript promise of an element, once that shows.
func shown(selector string) string {
	return fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((wake) => setTimeout(wake, 20))) {
			const element = document.querySelector(%q);
			if (element?.checkVisibility()) return element;
		}
		throw new Error("it never shows");
	})()`, patience.Milliseconds()/2, selector)
}

func about(selector string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", selector, err)
	}
	return nil
}
