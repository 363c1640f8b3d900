package web

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestModuleThatCannotBeJoinedIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		`import { a } from "./a.js";`:  "imports itself",
		`import * as b from "./b.js";`: "import * as b",
		`export let changing = 1;`:     "export let",
		`const tag = "</script>";`:     "</script",
	} {
		_, err := bundle(fstest.MapFS{"a.js": {Data: []byte(source)}}, "a.js")

		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestCommentsAreLeftOutAndCodeBesideThemStays(t *testing.T) {
	source := "// about\n/** two\n * lines **/\n  /** @type {A} */ (a).go(\"http://b\"); /* end */\n"

	script, err := bundle(fstest.MapFS{"a.js": {Data: []byte(source)}}, "a.js")

	if want := "{\n (a).go(\"http://b\"); /* end */\n"; err != nil || !strings.Contains(script, want) {
		t.Errorf("got %q and %v, want it to hold %q", script, err, want)
	}
}
