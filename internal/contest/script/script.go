// Package script plays a program that is one function, move(game), in Python or
// JavaScript. Each language has a runtime, which turns a line from an [Encoder] into
// a [Reply]. The same two files serve the command line and a browser:
//
//	Program(source, file).answer(line)  // a Reply, as JSON
//
// A line with a seed begins a game: the runtime seeds the language's random numbers,
// and runs the pupil's file afresh. So one process or worker can play many games.
package script

import (
	_ "embed"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The runtimes. JavaScript is an ES module.
var (
	//go:embed runtime.py
	Python string
	//go:embed runtime.js
	JavaScript string
)

// LiveFlag follows Args to make a runtime answer in words, and print to standard error.
const LiveFlag = "--live"

var (
	pythonMove        = regexp.MustCompile(`(?m)^\x{feff}?def\s+move\b`)
	javaScriptMove    = regexp.MustCompile(`(?m)^\x{feff}?(?:export\s+(?:default\s+)?)?(?:function\s+move\b|(?:const|let|var)\s+move\s*=)`)
	remark            = regexp.MustCompile(`(?m)(?:^|\s)(?:#|//).*|(?s:""".*?"""|/\*.*?\*/)`)
	pythonOrNodeInput = regexp.MustCompile(`stdin|fileinput|\binput\(|\b(?:open|read|read(?:File)?Sync)\(0\b`)
	otherInput        = regexp.MustCompile(`(?i)stdin|System\.in|\bgets\b|\bread -r\b`)
)

var javaScriptExtensions = []string{".js", ".mjs", ".cjs"}

// ReadsInput reports whether a file, in any language, seems to read standard input.
func ReadsInput(path, source string) bool {
	reading := otherInput
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".py" || slices.Contains(javaScriptExtensions, extension) {
		reading = pythonOrNodeInput
	}
	return reading.MatchString(source) && reading.MatchString(remark.ReplaceAllString(source, ""))
}

// Args returns the arguments with which its interpreter plays a file, or nil unless
// that defines move and reads no input.
func Args(path, source string) []string {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".py" && pythonMove.MatchString(source) && !ReadsInput(path, source):
		// The pupil's folder is searched last, so that their random.py is not the runtime's.
		return []string{"-c", "import sys; sys.path = [p for p in sys.path if p]; exec(compile(sys.argv.pop(1), 'maze', 'exec'))", Python, path}
	case slices.Contains(javaScriptExtensions, extension) && javaScriptMove.MatchString(source) && !ReadsInput(path, source):
		return []string{"--input-type=module", "-e", JavaScript + `serve(process.argv[1], process.argv.includes("` + LiveFlag + `"));`, "--", path}
	}
	return nil
}
