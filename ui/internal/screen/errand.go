package screen

import (
	"errors"
	"time"
)

const (
	// maxErrands bounds the errands that a hung disk holds. Later ones fail at once.
	maxErrands = 8
	// errandWait is how long errands may delay the exit.
	errandWait = time.Second
)

// errand does work, which may wait for a disk, apart from the loop. The loop
// then gives its error to done.
func (a *app) errand(work func() error, done func(error)) {
	if a.errands == maxErrands {
		done(errors.New("the disk does not answer"))
		return
	}
	a.errands++
	go func() {
		err := work()
		a.returned <- func() { done(err) }
	}()
}

// awaitErrands gives up after errandWait, since nothing can interrupt a call to a disk.
func (a *app) awaitErrands() {
	for late := time.After(errandWait); a.errands > 0; a.errands-- {
		select {
		case <-a.returned:
		case <-late:
			return
		}
	}
}
