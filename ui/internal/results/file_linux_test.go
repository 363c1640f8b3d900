package results

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// withRoomFor runs act while no file can grow past size bytes.
func withRoomFor(t *testing.T, size int, act func()) {
	t.Helper()
	var old syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: old.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }()
	act()
}

func TestFullDiskLeavesTheFileAsItWas(t *testing.T) {
	for name, next := range map[string]int{"adding": 2, "correcting": 1} {
		// Enough rows that go test's own log of opened files stays below the limit.
		path := fileWith(t, bom+heading+strings.Repeat("earlier\r\n", 50_000))
		must(t, save(path, finished(1, 3)))
		before := content(t, path)

		var err error
		withRoomFor(t, len(before)+10, func() { err = save(path, finished(next, 5, 4)) })

		if err == nil || content(t, path) != before {
			t.Errorf("%s: error %v, %d bytes became %d", name, err, len(before), len(content(t, path)))
		}
	}
}

func TestLockIsOpenToWhoeverSharesTheFolder(t *testing.T) {
	path := newPath(t)
	defer syscall.Umask(syscall.Umask(0o002))

	unlock, err := lock(path)
	must(t, err)
	defer unlock()

	info, err := os.Stat(filepath.Join(filepath.Dir(path), ".scores.csv.lock"))
	if must(t, err); info.Mode().Perm() != 0o664 {
		t.Errorf("its mode is %v", info.Mode())
	}
}
