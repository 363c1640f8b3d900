package results

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"maze/internal/atomicfile"
)

const (
	// maxSize bounds the file, in bytes. It is some 200,000 rows.
	maxSize = 16 << 20
	// lockWait is how long another writer is waited for.
	lockWait = time.Second
)

var errBusy = errors.New("another maze is writing to it")

// An Error says why a results file could not be written.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string {
	cause := e.Err
	if onPath, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = onPath.Err
	}
	return fmt.Sprintf("cannot save results to %s: %v", e.Path, cause)
}

func (e *Error) Unwrap() error { return e.Err }

// Check reports whether rounds could be added to path now. It changes nothing.
func Check(path string) error {
	if err := check(path); err != nil {
		return &Error{path, err}
	}
	return nil
}

func check(path string) error {
	old, info, err := read(path)
	if err != nil {
		return err
	}
	if info != nil {
		_, err = merge(old, nil)
		return err
	}
	// Making and removing path itself could remove another writer's new file.
	probe, err := os.CreateTemp(filepath.Dir(path), ".maze-*.tmp")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// read returns the content of a file that may also be written. A file that
// does not exist has no info.
func read(path string) ([]byte, fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "":
		return nil, nil, nil
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		return nil, nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, nil, errors.New("it is not an ordinary file")
	case info.Size() > maxSize:
		return nil, nil, fmt.Errorf("it is larger than %d MB", maxSize>>20)
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, nil, err
	}
	var content bytes.Buffer
	_, err = content.ReadFrom(file)
	return content.Bytes(), info, errors.Join(err, file.Close())
}

// update puts rows in the file at path. It appends where that is enough, and
// otherwise replaces the file whole, so a failure leaves what was there.
func update(path string, rows []row) error {
	if len(rows) == 0 {
		return nil
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	old, info, err := read(path)
	if err != nil {
		return err
	}
	content, err := merge(old, rows)
	if err != nil {
		return err
	}
	if added, ok := bytes.CutPrefix(content, old); ok {
		return appendTo(path, added, int64(len(old)))
	}
	return atomicfile.Write(path, content, info.Mode().Perm())
}

// appendTo adds data to a file of the given size, or else nothing.
func appendTo(path string, data []byte, size int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Truncate(path, size) // half a row would spoil the next one
	}
	return err
}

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
				return nil, errBusy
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
