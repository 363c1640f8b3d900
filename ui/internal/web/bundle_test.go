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
