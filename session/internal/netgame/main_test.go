package netgame

import (
	"runtime/debug"
	"testing"
)

// Simulated games make much garbage and keep little, so the collector is given more room.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}
