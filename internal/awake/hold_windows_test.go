package awake

import (
	"log/slog"
	"testing"
)

func TestThreadHoldsTheDisplayUntilReleased(t *testing.T) {
	system, replaced := setExecutionState, make(chan uintptr, 2)
	t.Cleanup(func() { setExecutionState = system })
	setExecutionState = func(state uintptr) uintptr {
		before := system(state)
		replaced <- before
		return before
	}

	Hold(slog.New(slog.DiscardHandler))()

	const want = 0x80000003 // ES_CONTINUOUS, ES_DISPLAY_REQUIRED and ES_SYSTEM_REQUIRED
	if len(replaced) != 2 {
		t.Fatalf("the state was set %d times", len(replaced))
	}
	if _, held := <-replaced, <-replaced; held != want {
		t.Errorf("the system says that the state was %#x", held)
	}
}
