package browser

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A chromiumTab is driven by the DevTools protocol.
type chromiumTab struct {
	ctx   context.Context
	close func()

	mu                 sync.Mutex
	requests, problems []string
}

func (c *chromiumTab) Close() { c.close() }

func run[T any](c *chromiumTab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c *chromiumTab) do(steps ...chromedp.Action[chromedp.Void]) error {
	_, err := run(c, chromedp.Steps(steps...))
	return err
}

// call returns a command of the DevTools protocol as a step.
func call[P, R any](command cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, command, params)
		return err
	})
}

func (c *chromiumTab) Go(url string) error { return c.do(chromedp.Navigate(url)) }

func (c *chromiumTab) Reload() error { return c.do(chromedp.Reload()) }

func (c *chromiumTab) Eval(expression string, result any) error {
	value, err := run(c, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(value, result)
}

func (c *chromiumTab) Emulate(d Device) error {
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.Scale)}
	if d.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return c.do(chromedp.EmulateViewport(d.Width, d.Height, options...))
}

func (c *chromiumTab) Prefer(feature, value string) error {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	return c.do(call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

func (c *chromiumTab) SetTextSize(pixels int64) error {
	return c.do(call(page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}}))
}

func (c *chromiumTab) Throttle(times float64) error {
	return c.do(call(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times}))
}

func (c *chromiumTab) Screenshot(path string) error {
	picture, err := run(c, chromedp.CaptureScreenshot())
	if err != nil {
		return err
	}
	return os.WriteFile(path, picture, 0o600)
}

// Requests returns every URL that the tab has asked for, WebSockets included.
func (c *chromiumTab) Requests() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.requests)
}

// Problems returns the tab's uncaught exceptions and the errors that Chromium
// logged, such as a breach of the content security policy. A failed connection
// is not one, since the page is built to meet those. Nor is the remark that
// any plain-HTTP download gets: Browser.Downloads shows whether it was saved.
func (c *chromiumTab) Problems() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.problems)
}

func (c *chromiumTab) note(event any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		c.requests = append(c.requests, e.Request.URL)
	case *network.EventWebSocketCreated:
		c.requests = append(c.requests, e.URL)
	case *runtime.EventExceptionThrown:
		c.problems = append(c.problems, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" && e.Entry.Source != "network" && !strings.Contains(e.Entry.Text, "should be served over HTTPS") {
			c.problems = append(c.problems, e.Entry.Text)
		}
	}
}
