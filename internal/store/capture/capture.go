// Package capture records a live game to a file, on a goroutine of its own, so that
// a slow or full disk never holds up the game.
package capture

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"maze/internal/message"
	"maze/session/replay"
	"maze/session/view"
)

const (
	// frameGap is shorter than the fastest step, so that no cell is skipped.
	frameGap = 50 * time.Millisecond
	// closeWait is how long a disk that has stalled may delay the exit.
	closeWait = 5 * time.Second
)

// An Error is why a recording could not begin, or has ended early.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *Error) Wording() error {
	cause := e.Err
	if failed, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failed.Err
	}
	return message.Errorf("cannot record to %s: %v", e.Path, cause)
}

func (e *Error) Unwrap() error { return e.Err }

// A Source is a seat in a game, such as a *session.Session.
type Source interface{ View() view.View }

// A File is a recording under way. A nil File records nothing.
type File struct {
	Path string

	source atomic.Pointer[Source]
	failed chan error
	stop   chan struct{}
	done   chan error
}

// Start begins a recording at path, or returns nil for "". It overwrites nothing: after
// lesson.mazerec come lesson-2.mazerec and so on.
func Start(path string) (*File, error) {
	if path == "" {
		return nil, nil
	}
	out, err := create(path)
	if err != nil {
		return nil, &Error{path, err}
	}
	f := &File{Path: out.Name(), failed: make(chan error, 1), stop: make(chan struct{}), done: make(chan error, 1)}
	go func() {
		if err := f.run(out); err != nil {
			f.failed <- &Error{f.Path, err}
			f.done <- &Error{f.Path, err}
		}
		close(f.done)
	}()
	return f, nil
}

func create(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && (info.Size() == 0 || !info.Mode().IsRegular()) {
		return os.OpenFile(path, os.O_WRONLY, 0)
	}
	extension := filepath.Ext(path)
	for n, name := 2, path; ; n++ {
		if out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); !errors.Is(err, fs.ErrExist) {
			return out, err
		}
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}

func (f *File) run(out *os.File) error {
	w := replay.NewWriter(out)
	ticker := time.NewTicker(frameGap)
	defer ticker.Stop()
	var last view.View
	var err error
	for stopped := false; !stopped && err == nil; {
		select {
		case <-f.stop:
			stopped = true
		case <-ticker.C:
		}
		source := f.source.Load()
		if source == nil {
			continue
		}
		// The clock of a session that has ended stands still.
		if v := (*source).View(); v.Map != nil && (last.Map == nil || v.Time != last.Time) {
			if last, err = v, w.Add(v, nil); errors.Is(err, replay.ErrBadView) {
				err = nil // one moment is no reason to lose the rest
			}
		}
	}
	if last.Map != nil {
		return cmp.Or(err, w.Close(), out.Close())
	}
	info, err := out.Stat()
	if err = cmp.Or(err, out.Close()); err == nil && info.Mode().IsRegular() {
		err = os.Remove(f.Path) // there never was a game
	}
	return err
}

// Follow records a seat's game from now on, after any that it followed before.
func (f *File) Follow(seat Source) {
	if f != nil {
		f.source.Store(&seat)
	}
}

// Failed receives an *Error once, if the recording ends early. What it has by then still plays.
func (f *File) Failed() <-chan error {
	if f == nil {
		return nil
	}
	return f.failed
}

// Close ends the recording, and returns an *Error if any of it is lost. It removes a
// file that holds no game.
func (f *File) Close() error {
	if f == nil {
		return nil
	}
	close(f.stop)
	select {
	case err := <-f.done:
		return err
	case <-time.After(closeWait):
		return &Error{f.Path, os.ErrDeadlineExceeded}
	}
}
