//go:build linux

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEveryRowHasOneMethod(t *testing.T) {
	rows, err := (&bench{soak: time.Minute}).choose("", "^$")
	if err != nil {
		t.Fatal(err)
	}

	list := "\n" + describe(rows)

	for _, r := range rows {
		if n := strings.Count(list, "\n"+r.name+" "); n != 1 {
			t.Errorf("%s is listed %d times", r.name, n)
		}
	}
}

func TestDocsShowOnlyRowsThatAreMeasured(t *testing.T) {
	docs, err := os.ReadFile("../../../docs/performance.md")
	shown := regexp.MustCompile("(?m)^\\| `([a-z0-9-]+)` \\|").FindAllSubmatch(docs, -1)
	if err != nil || len(shown) == 0 {
		t.Fatalf("found no rows (%v)", err)
	}

	for _, name := range shown {
		if _, err := (&bench{soak: time.Minute}).choose("^"+string(name[1])+"$", "^$"); err != nil {
			t.Error(err)
		}
	}
}
