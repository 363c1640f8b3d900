package ui

import (
	"os"
	"runtime/debug"
)

// collectLess leaves more room for garbage, until restore. Matches and crowds of bots make much and
// keep little, so the collector would run many times a second, and hold up every core.
func collectLess() (restore func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	const percent = 400
	was := debug.SetGCPercent(percent)
	return func() { debug.SetGCPercent(was) }
}
