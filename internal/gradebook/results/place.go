package results

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// A disk that takes longer than these is taken to have hung. Together they keep
// Close within the 5 s that Windows gives a program whose window is closed.
const (
	patience  = 2 * time.Second        // for the chosen file
	placeWait = 500 * time.Millisecond // for each folder that is tried in its place
)

// The names of files that nobody has named, and the layout of a time in one.
const (
	resultsName, totalsName = "maze-results", "maze-totals"
	inFileName              = "2006-01-02-150405"
)

// DefaultName is that of a results file which nobody has named.
const DefaultName = resultsName + ".csv"

// within returns work's error, or ErrHung after limit. Nothing can interrupt a
// call to a disk, so work is then left to end by itself.
func within(limit time.Duration, work func() error) error {
	result := make(chan error, 1)
	go func() { result <- work() }()
	select {
	case err := <-result:
		return err
	case <-time.After(limit):
		return ErrHung
	}
}

// Suggest returns a place that can be written now, other than avoid: in the
// working folder, the home folder or the temporary one. It returns "" for none.
func Suggest(avoid string) string {
	return firstPlace(resultsName, avoid, func(path string) error {
		return within(placeWait, func() error { return errors.Join(check(path), probe(path, []byte(bom))) })
	})
}

// firstPlace returns the first of the usual places, other than avoid, that try accepts.
func firstPlace(stem, avoid string, try func(path string) error) string {
	working, _ := syscall.Getwd() // os.Getwd would look at the folder, whose disk may have hung
	home, _ := os.UserHomeDir()
	if !filepath.IsAbs(avoid) {
		avoid = filepath.Join(working, avoid)
	}
	dated := fmt.Sprintf("%s-%s.csv", stem, time.Now().Format(inFileName))
	for _, dir := range slices.Compact([]string{working, home, os.TempDir()}) {
		for _, name := range []string{stem + ".csv", dated} {
			path := filepath.Join(dir, name)
			if dir == "" || path == filepath.Clean(avoid) {
				continue
			}
			if err := try(path); err == nil {
				return path
			} else if errors.Is(err, ErrHung) {
				break
			}
		}
	}
	return ""
}
