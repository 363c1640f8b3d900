package main

import (
	"os"
	"strings"
	"testing"
)

func TestThePageHasTodaysTypes(t *testing.T) {
	// The test cache knows nothing of what "go list" reads, but watches a folder that the test lists.
	for _, sources := range []string{"..", "../../../../session/view"} {
		if _, err := os.ReadDir(sources); err != nil {
			t.Fatal(err)
		}
	}
	committed, err := os.ReadFile("../../page/js/net/wire.js")
	if err != nil {
		t.Fatal(err)
	}

	want, err := generate()

	if err != nil || strings.ReplaceAll(string(committed), "\r\n", "\n") != want {
		t.Errorf(`wire.js is out of date: run "go generate ./ui/web/pagewire" (%v)`, err)
	}
}
