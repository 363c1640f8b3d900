package gradebook

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files fails a write halfway, as a full disk does. It holds for
// the whole process, so this test is not parallel.
func TestAFullDiskLosesNoRecordedRound(t *testing.T) {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for name, room := range map[string]func(size int64) int64{
		"for the journal": func(int64) int64 { return 6000 },
		"for a new page":  func(size int64) int64 { return size + 100 },
	} {
		book := bookWithLesson(t)
		info, err := os.Stat(book.Path())
		must(t, err)
		var reported []int

		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(room(info.Size())), Max: usual.Max}))
		err = recordRounds(book, 1, func(number int) { reported = append(reported, number) })
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

		if err == nil || !strings.Contains(err.Error(), book.Path()) {
			t.Errorf("with no room %s: got %v, want an error with the path", name, err)
		}
		wantRounds(t, book, reported)
		must(t, book.Record(1, twoRounds()...))
	}
}
