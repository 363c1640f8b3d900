package gradebook

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// childRoom limits the size of a child's files, which fails a write halfway as a full disk does.
const childRoom = "MAZE_TEST_ROOM"

func init() {
	if room, err := strconv.ParseUint(os.Getenv(childRoom), 10, 64); err == nil {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: room}); err != nil {
			panic(err)
		}
	}
}

func TestAFullDiskLosesNoRecordedRound(t *testing.T) {
	for name, room := range map[string]func(size int64) int64{
		"no room for the journal": func(int64) int64 { return 6000 },
		"no room for a new page":  func(size int64) int64 { return size + 100 },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			book := bookWithLesson(t)
			must(t, recordRounds(book, 1, 2, func(int) {}))
			info, err := os.Stat(book.Path())
			must(t, err)
			child, complaint := writer(book, 3), new(strings.Builder)
			child.Env, child.Stderr = append(child.Env, fmt.Sprint(childRoom, "=", room(info.Size()))), complaint

			out, _ := child.Output()

			if !strings.Contains(complaint.String(), book.Path()) {
				t.Errorf("got %q, want an error with the path", complaint)
			}
			reported := []int{1, 2}
			for line := range strings.FieldsSeq(string(out)) {
				number, _ := strconv.Atoi(line)
				reported = append(reported, number)
			}
			wantRounds(t, book, reported)
			must(t, book.Record(1, twoRounds()...))
		})
	}
}
