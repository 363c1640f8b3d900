//go:build linux

package main

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
)

// methods is paragraphs. The first line of each is a pattern for the names of some
// rows, and the rest says how those are measured.
//
//go:embed methods.txt
var methods string

// describe lists the rows with their targets, each group followed by its method.
func describe(rows []row) string {
	var text strings.Builder
	for paragraph := range strings.SplitSeq(strings.TrimSpace(methods), "\n\n") {
		pattern, method, _ := strings.Cut(paragraph, "\n")
		names, before := regexp.MustCompile("^(?:"+pattern+")$"), text.Len()
		for _, r := range rows {
			if names.MatchString(r.name) {
				fmt.Fprintf(&text, "%-19s %s. Target: %s\n", r.name, r.measure, r.target)
			}
		}
		if text.Len() > before {
			fmt.Fprintf(&text, "\n    %s\n\n", strings.ReplaceAll(method, "\n", "\n    "))
		}
	}
	return text.String()
}
