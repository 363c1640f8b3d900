package awake

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

// The flags of SetThreadExecutionState.
const (
	systemRequired  = 0x00000001
	displayRequired = 0x00000002
	continuous      = 0x80000000
)

// setExecutionState returns the state before, or zero for a failure.
var setExecutionState = func(state uintptr) uintptr {
	before, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState").Call(state)
	return before
}

func hold(ctx context.Context) error {
	runtime.LockOSThread() // the state belongs to the thread
	defer runtime.UnlockOSThread()
	if setExecutionState(continuous|systemRequired|displayRequired) == 0 {
		return errors.New("SetThreadExecutionState failed")
	}
	<-ctx.Done()
	setExecutionState(continuous)
	return nil
}
