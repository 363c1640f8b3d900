package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Press presses and releases the key at a physical position, such as "KeyD",
// "ArrowUp", "Space" or "Enter", on an English keyboard.
func (t *Tab) Press(code string) error {
	key := code
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	return t.PressLabelled(code, key)
}

// PressLabelled is Press on a keyboard where that position types key.
func (t *Tab) PressLabelled(code, key string) error {
	down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: key}
	if code == "Enter" {
		down.Text, down.WindowsVirtualKeyCode = "\r", '\r' // which is what submits a form
	}
	up := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: key}
	return t.do(call(input.DispatchKeyEvent, down), call(input.DispatchKeyEvent, up))
}

// Click waits for an element to show, and clicks it with the mouse.
func (t *Tab) Click(selector string) error {
	return about(selector, t.do(chromedp.Click(chromedp.CSS(selector))))
}

// Tap waits for an element to show, and taps it with a finger.
func (t *Tab) Tap(selector string) error {
	return about(selector, t.do(chromedp.Tap(chromedp.CSS(selector))))
}

// Type replaces the text of a field.
func (t *Tab) Type(selector, text string) error {
	return about(selector, t.do(
		chromedp.WaitVisible(chromedp.CSS(selector)),
		chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{ const e = document.querySelector(%q); e.focus(); e.select() }`, selector)),
		call(input.InsertText, input.InsertTextParams{Text: text}),
	))
}

// Choose picks the option of a drop-down list that has this value.
func (t *Tab) Choose(selector, value string) error {
	const script = `{ const e = document.querySelector(%q); e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})) }`
	return about(selector, t.do(
		chromedp.WaitVisible(chromedp.CSS(selector)),
		chromedp.Evaluate[chromedp.Void](fmt.Sprintf(script, selector, value)),
	))
}

// Upload gives a file to a file field.
func (t *Tab) Upload(selector, path string) error {
	return about(selector, t.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path})))
}

// Swipe moves a finger from the middle of the screen by so many CSS pixels.
func (t *Tab) Swipe(dx, dy float64) error {
	return t.Drag(float64(t.device.Width)/2, float64(t.device.Height)/2, dx, dy)
}

// Drag puts a finger down at x, y, moves it by dx, dy, and lifts it.
func (t *Tab) Drag(x, y, dx, dy float64) error {
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) chromedp.Action[chromedp.Void] {
		return call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	return t.do(
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y}),
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + dx/2, Y: y + dy/2}),
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + dx, Y: y + dy}),
		touch(input.DispatchTouchEventTypeTouchEnd),
	)
}

func about(selector string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", selector, err)
	}
	return nil
}
