package results

import (
	"os"
	"time"
)

const (
	// retryGap spaces the attempts on a file that could not be written.
	retryGap = 2 * time.Second
	// watchGap spaces the looks at whether a spreadsheet has saved over a file.
	watchGap = 500 * time.Millisecond
)

// A writer is the goroutine that keeps one file up to date. Each file has its own,
// so that a disk that hangs does not hold up the next.
type writer struct {
	path       string
	changed    chan struct{}
	stop, done chan struct{}

	// These are under the Recorder's lock.
	began time.Time // of the attempt under way, or zero
	err   error     // of the last attempt
}

// startWriter calls flush when woken, when the file changes, after a failure, and once more when stopped.
func startWriter(path string, flush func(*writer) (ok bool)) *writer {
	w := &writer{path: path, changed: make(chan struct{}, 1), stop: make(chan struct{}), done: make(chan struct{})}
	go w.run(flush)
	return w
}

func (w *writer) run(flush func(*writer) bool) {
	defer close(w.done)
	look := time.NewTicker(watchGap)
	defer look.Stop()
	var file watcher
	for retry := (<-chan time.Time)(nil); ; {
		select {
		case <-w.changed:
		case <-retry:
		case <-look.C:
			if !file.hasSettled(w.path) {
				continue
			}
		case <-w.stop:
			flush(w)
			return
		}
		if retry = nil; !flush(w) {
			retry = time.After(retryGap)
		}
	}
}

// wake has w flush soon. There may be no writer.
func (w *writer) wake() {
	if w == nil {
		return
	}
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// finish stops w, and waits for its last attempt unless the disk hangs.
func (w *writer) finish() {
	close(w.stop)
	select {
	case <-w.done:
	case <-time.After(patience):
	}
}

// problem returns why w's file is behind, or nil. There may be no writer.
func (w *writer) problem() error {
	switch {
	case w == nil:
		return nil
	case !w.began.IsZero() && time.Since(w.began) >= patience:
		return newError(w.path, ErrHung)
	}
	return w.err
}

// A watcher notices that a file has been saved.
type watcher struct{ seen, reported stamp }

type stamp struct{ size, modified int64 }

// hasSettled reports, once, that the file has changed and then stayed the same
// between two looks. Until then a spreadsheet may be halfway through saving it.
func (w *watcher) hasSettled(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	before := w.seen
	if w.seen = (stamp{info.Size(), info.ModTime().UnixNano()}); w.seen != before || w.seen == w.reported {
		return false
	}
	w.reported = w.seen
	return true
}
