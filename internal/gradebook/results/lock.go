package results

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lockWait is how long another writer is waited for.
const lockWait = time.Second

// lock keeps other writers out, through a hidden file that is there only
// meanwhile. Where the folder allows no lock it goes without, since saving a
// round matters more than a rare race.
func lock(path string) (unlock func(), err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	name := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	for {
		// Its mode is that of a new results file, so that other accounts can take it too.
		held := flock.New(name, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		if locked, _ := held.TryLockContext(ctx, 5*time.Millisecond); !locked {
			if ctx.Err() != nil {
				return nil, ErrBusy
			}
			return func() {}, nil
		}
		if isStillAt(held, name) {
			return func() { release(held, name) }, nil
		}
		_ = held.Unlock()
	}
}

// isStillAt reports whether the last holder has not removed the locked file.
func isStillAt(held *flock.Flock, name string) bool {
	ours, err := held.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(name)
	return err == nil && os.SameFile(ours, named)
}

func release(held *flock.Flock, name string) {
	err := os.Remove(name)
	_ = held.Unlock()
	if err != nil {
		_ = os.Remove(name) // Windows removes only a file that nobody has open
	}
}
