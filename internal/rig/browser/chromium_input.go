package browser

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// typed holds the keys that the browser acts on itself: they submit a form, press a button and move the focus.
var typed = map[string]rune{"Enter": '\r', "Space": ' ', "Tab": '\t'}

func (c *chromiumTab) PressLabelled(code, key string) error {
	down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: key, WindowsVirtualKeyCode: int64(typed[code])}
	up := down
	up.Type = input.DispatchKeyEventTypeKeyUp
	if letter, ok := typed[code]; ok {
		down.Text = string(letter)
	}
	return c.do(call(input.DispatchKeyEvent, down), call(input.DispatchKeyEvent, up))
}

func (c *chromiumTab) Click(selector string) error {
	return about(selector, c.do(chromedp.Click(chromedp.CSS(selector))))
}

// atRest resolves once an element has kept its place for three frames.
const atRest = `new Promise((resolve) => {
	const look = (last, frames) => {
		const place = JSON.stringify(document.querySelector(%q)?.getBoundingClientRect());
		frames == 3 ? resolve() : requestAnimationFrame(() => look(place, place == last ? frames + 1 : 0));
	};
	look(null, 0);
})`

// Tap waits, as a finger would, for a page that is still laying itself out.
func (c *chromiumTab) Tap(selector string) error {
	err := c.do(chromedp.WaitVisible(chromedp.CSS(selector)))
	if err == nil {
		err = c.Eval(fmt.Sprintf(atRest, selector), nil)
	}
	if err == nil {
		err = c.do(chromedp.Tap(chromedp.CSS(selector)))
	}
	return about(selector, err)
}

func (c *chromiumTab) Type(selector, text string) error {
	return about(selector, c.do(
		chromedp.WaitVisible(chromedp.CSS(selector)),
		chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{ const e = document.querySelector(%q); e.focus(); e.select() }`, selector)),
		call(input.InsertText, input.InsertTextParams{Text: text}),
	))
}

func (c *chromiumTab) Upload(selector, path string) error {
	return about(selector, c.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path})))
}

func (c *chromiumTab) Drag(x, y, dx, dy float64) error {
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) chromedp.Action[chromedp.Void] {
		return call(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	return c.do(
		touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y}),
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + dx/2, Y: y + dy/2}),
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + dx, Y: y + dy}),
		touch(input.DispatchTouchEventTypeTouchEnd),
	)
}
