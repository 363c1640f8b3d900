package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each call on a tab. It only ends one that has failed.
const patience = time.Minute

// A Tab is one open page.
type Tab struct {
	ctx    context.Context
	close  func()
	device Device

	mu                 sync.Mutex
	requests, problems []string
}

// Close closes the tab.
func (t *Tab) Close() { t.close() }

func run[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (t *Tab) do(steps ...chromedp.Action[chromedp.Void]) error {
	_, err := run(t, chromedp.Steps(steps...))
	return err
}

// call returns a command of the DevTools protocol as a step.
func call[P, R any](command cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, command, params)
		return err
	})
}

// Go loads url.
func (t *Tab) Go(url string) error { return t.do(chromedp.Navigate(url)) }

// Reload loads the page again.
func (t *Tab) Reload() error { return t.do(chromedp.Reload()) }

// Eval runs a JavaScript expression, waits for it if it is a promise, and
// decodes its value as JSON into result, unless that is nil.
func (t *Tab) Eval(expression string, result any) error {
	value, err := run(t, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(value, result)
}

// Text returns the text of the visible elements that match selector, a line
// each. It does not wait for any to appear.
func (t *Tab) Text(selector string) (text string, err error) {
	const script = `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText).join("\n")`
	err = t.Eval(fmt.Sprintf(script, selector), &text)
	return text, err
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

// Emulate gives the tab another screen.
func (t *Tab) Emulate(d Device) error {
	t.device = d
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.Scale)}
	if d.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return t.do(chromedp.EmulateViewport(d.Width, d.Height, options...))
}

// Prefer sets a media feature, such as prefers-color-scheme to dark.
func (t *Tab) Prefer(feature, value string) error {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	return t.do(call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

// Throttle makes the page's processor this many times slower.
func (t *Tab) Throttle(times float64) error {
	return t.do(call(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times}))
}

// Screenshot saves the screen as a PNG file.
func (t *Tab) Screenshot(path string) error {
	picture, err := run(t, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	return os.WriteFile(path, picture, 0o600)
}

// Requests returns every URL that the tab has asked for, WebSockets included.
func (t *Tab) Requests() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.requests)
}

// Problems returns the tab's uncaught exceptions and the errors that Chromium
// logged, such as a breach of the content security policy. A failed connection
// is not one, since the page is built to meet those. Nor is the remark that
// any plain-HTTP download gets: Browser.Downloads shows whether it was saved.
func (t *Tab) Problems() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.problems)
}

func (t *Tab) note(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		t.requests = append(t.requests, e.Request.URL)
	case *network.EventWebSocketCreated:
		t.requests = append(t.requests, e.URL)
	case *runtime.EventExceptionThrown:
		t.problems = append(t.problems, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" && e.Entry.Source != "network" && !strings.Contains(e.Entry.Text, "should be served over HTTPS") {
			t.problems = append(t.problems, e.Entry.Text)
		}
	}
}
