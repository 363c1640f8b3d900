package screen

import (
	"time"

	"maze/internal/gradebook/results"
)

const (
	// maxJobs bounds the jobs that a hung disk holds. Later ones fail at once.
	maxJobs = 8
	// jobWait is how long jobs may delay the exit.
	jobWait = time.Second
)

// background does work, which may wait for a disk, apart from the loop. The loop
// then gives its error to done.
func (a *app) background(work func() error, done func(error)) {
	if a.jobs == maxJobs {
		done(results.ErrHung)
		return
	}
	a.jobs++
	go func() {
		err := work()
		a.finished <- func() { done(err) }
	}()
}

// awaitJobs gives up after jobWait, since nothing can interrupt a call to a disk.
func (a *app) awaitJobs() {
	for late := time.After(jobWait); a.jobs > 0; a.jobs-- {
		select {
		case <-a.finished:
		case <-late:
			return
		}
	}
}
