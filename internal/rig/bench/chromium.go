//go:build linux

package main

import (
	"errors"
	"fmt"
	"time"

	"maze/internal/rig/browser"
)

// firstPage is the page of the first host.
const firstPage = "http://" + firstHost + ":6293/"

// countdown outlasts that of a round.
const countdown = 4 * time.Second

// smallWindow spares the cores, where drawing is not what is measured.
var smallWindow = browser.Device{Width: 640, Height: 480, Scale: 1}

// serve starts the first host, and waits until it serves the page.
func (r *room) serve(flags ...string) *peer {
	host := r.run(1, append([]string{"serve"}, flags...)...).seated()
	poll(20*time.Millisecond, func() error {
		if games := r.list(1); len(games) != 1 || games[0].Web != firstPage {
			return fmt.Errorf("no page is listed: %v", games)
		}
		return nil
	})
	return host
}

// chromium runs a browser with an empty cache until the experiment ends.
func (r *room) chromium(machine int) *browser.Browser {
	b := got(browser.Start(r.Host(machine)))
	r.cleanups = append(r.cleanups, b.Close)
	return b
}

// play opens the page in a new browser, and joins.
func (r *room) play(machine int, device browser.Device) *browser.Tab {
	tab := got(r.chromium(machine).Open(firstPage, device))
	must(join(tab))
	return tab
}

// hasRunner is true in a page that draws a runner of its own.
const hasRunner = `document.getElementById("board")?.dataset.x !== undefined`

// join presses Enter as soon as a name is filled in, and waits for the runner.
func join(tab *browser.Tab) error {
	const every = 20 * time.Millisecond
	if err := pollFor(patience, every, holds(tab, `Boolean(document.activeElement?.value)`)); err != nil {
		return err
	}
	return errors.Join(tab.Press("Enter"), pollFor(patience, every, holds(tab, hasRunner)))
}

// holds returns a check that passes when a JavaScript condition is true.
func holds(tab *browser.Tab, condition string) func() error {
	return func() error {
		var yes bool
		if err := tab.Eval(condition, &yes); err != nil || yes {
			return err
		}
		return fmt.Errorf("the page has not come to %s", condition)
	}
}
