// Package awake keeps this machine and its display from going to sleep while
// nobody types on it. It needs no administrator. Closing a laptop's lid still
// puts it to sleep.
package awake

import (
	"context"
	"log/slog"
	"sync"
)

// Hold keeps the machine awake until release is called or the program ends, even
// by a crash. It returns at once. A system that refuses is only logged, since
// the game goes on without a machine that sleeps.
func Hold(log *slog.Logger) (release func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var holder sync.WaitGroup
	holder.Go(func() {
		if err := hold(ctx); err != nil && ctx.Err() == nil {
			log.Warn("cannot keep this machine awake", "error", err)
		}
	})
	return func() {
		cancel()
		holder.Wait()
	}
}
