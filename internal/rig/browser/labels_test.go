//go:build linux

package browser_test

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// labels runs in every page that a test opens.
//
//go:embed testdata/labels.js
var labels string

// cutLabels lists the words that are cut on the screen, or were on a canvas since it was last called.
func (v visitor) cutLabels() (cut []string) {
	v.t.Helper()
	v.does(v.Eval("cutLabels()", &cut))
	return cut
}

// fits checks a screen. It also saves a picture, if MAZE_PICTURES names a folder.
func (v visitor) fits(name string) {
	v.t.Helper()
	if cut := v.cutLabels(); len(cut) > 0 {
		v.t.Errorf("%s cuts off %q", name, cut)
	}
	if folder := os.Getenv("MAZE_PICTURES"); folder != "" {
		if err := v.Screenshot(filepath.Join(folder, name+".png")); !errors.Is(err, errors.ErrUnsupported) {
			v.does(err)
		}
	}
}

func TestEveryKindOfCutLabelIsFound(t *testing.T) {
	const (
		words    = "Your own loft"
		narrow   = "width: 40px; white-space: nowrap; overflow: hidden"
		ellipsis = narrow + "; text-overflow: ellipsis"
		canvas   = `<canvas width=200 height=40></canvas>`
	)
	r := newRoom(t)
	v := r.openURL(1, small, "about:blank")
	for _, c := range []struct {
		name, html, paint string
		want              []string
	}{
		{name: "whole", html: `<p style="overflow: hidden; line-height: 1">` + words},
		{name: "scrolled", html: `<p style="width: 40px; height: 20px; overflow: auto">` + words},
		{name: "a name with an ellipsis", html: `<p translate=no style="` + ellipsis + `">` + words},
		{name: "a name without one", html: `<p translate=no style="` + narrow + `">` + words, want: []string{words}},
		{name: "at the side", html: `<p style="` + narrow + `">` + words, want: []string{words}},
		{name: "by an ellipsis", html: `<p class=name style="padding-right: 99px; ` + ellipsis + `">` + words, want: []string{words}},
		{name: "at the bottom", html: `<p style="width: 40px; height: 28px; overflow: hidden">` + words, want: []string{words}},
		{name: "out of a button", html: `<button style="width: 40px; height: 20px">` + words, want: []string{words}},
		{name: "by the window", html: `<style>html { overflow: hidden }</style><p style="margin-top: 99vh">` + words, want: []string{words}},
		{name: "in a list", html: `<select style="width: 60px"><option>A<option>` + words, want: []string{words}},
		{name: "painted whole", html: canvas, paint: `sprite.fillText(words, 5, 20); pen.drawImage(sprite.canvas, 50, 0)`},
		{name: "a name painted short", html: canvas + `<p translate=no>Ola Berg`, paint: `pen.fillText("Ola B…", 5, 20)`},
		{name: "painted short", html: canvas + `<p translate=no>Ola Berg`, paint: `pen.fillText("Your o…", 5, 20)`, want: []string{"Your o…"}},
		{name: "painted too wide", html: canvas, paint: `pen.scale(4, 1); pen.fillText(words, 5, 20)`, want: []string{words}},
		{name: "painted too low", html: canvas, paint: `pen.fillText(words, 5, 44)`, want: []string{words}},
		{name: "copied over the edge", html: canvas, paint: `sprite.fillText(words, 5, 20); pen.drawImage(sprite.canvas, -20, 0)`, want: []string{words}},
	} {
		v.does(v.Eval(fmt.Sprintf(`{
			document.body.innerHTML = %q;
			const words = %q, [pen, sprite] = [document.querySelector("canvas"), document.createElement("canvas")].map((c) => c?.getContext("2d"));
			%s
		}`, c.html, words, c.paint), nil))

		if cut := v.cutLabels(); !slices.Equal(cut, c.want) {
			t.Errorf("%s: found %q, want %q", c.name, cut, c.want)
		}
	}
}
