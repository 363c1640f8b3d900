package browser

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// webDriverKeys holds WebDriver's characters for the keys that type none.
var webDriverKeys = map[string]string{
	"Tab": "\uE004", "Enter": "\uE006", "Escape": "\uE00C", "Space": "\uE00D",
	"ArrowLeft": "\uE012", "ArrowUp": "\uE013", "ArrowRight": "\uE014", "ArrowDown": "\uE015",
}

// PressLabelled has only an English keyboard.
func (w *webKit) PressLabelled(code, key string) error {
	key = cmp.Or(webDriverKeys[code], key)
	return w.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
}

func (w *webKit) Click(selector string) error {
	return about(selector, w.on(shown(selector), "/click", object{}))
}

func (w *webKit) Tap(selector string) error { return w.Click(selector) }

func (w *webKit) Type(selector, text string) error {
	emptied := shown(selector) + `.then((field) => Object.assign(field, { value: "" }))`
	return about(selector, w.on(emptied, "/value", object{"text": strings.ReplaceAll(text, "\n", webDriverKeys["Enter"])}))
}

func (w *webKit) Upload(selector, path string) error {
	return about(selector, w.on(fmt.Sprintf("document.querySelector(%q)", selector), "/value", object{"text": path}))
}

func (w *webKit) Drag(x, y, dx, dy float64) error {
	move := func(part float64) object {
		return object{"type": "pointerMove", "x": math.Round(x + part*dx), "y": math.Round(y + part*dy)}
	}
	return w.act("pointer", move(0), object{"type": "pointerDown", "button": 0}, move(0.5), move(1), object{"type": "pointerUp", "button": 0})
}

func (w *webKit) act(device string, actions ...object) error {
	return w.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

// on gives a command to the element that an expression yields.
func (w *webKit) on(expression, command string, body object) error {
	var element struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	if err := w.Eval(expression, &element); err != nil {
		return err
	}
	return w.post("/element/"+element.ID+command, body, nil)
}
