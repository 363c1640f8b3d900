package results

import (
	"errors"
	"os"
	"os/exec"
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

// The limit is the whole process's, so the test is run again in one of its own.
func TestFullDisksGiveTheCauseAndTheRowsAndLeaveNoFile(t *testing.T) {
	folder := os.Getenv("FULL_FOLDER")
	if folder == "" {
		folder = t.TempDir()
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Dir, child.Env = folder, append(os.Environ(), "FULL_FOLDER="+folder, "HOME="+folder, "TMPDIR="+folder)
		output, err := child.CombinedOutput()
		if left, _ := os.ReadDir(folder); err != nil || len(left) > 0 {
			t.Errorf("%v, leaving %v\n%s", err, left, output)
		}
		return
	}
	var failures []Failure
	withRoomFor(t, 0, func() {
		r := New("scores.csv")
		r.KeepTotals("marks.csv")
		r.Keep(after(3))
		failures = r.Close()
	})

	if len(failures) != 2 {
		t.Fatalf("got %v", failures)
	}
	for _, f := range failures {
		if !errors.Is(f.Err, ErrFull) || f.Elsewhere != "" || !strings.Contains(string(f.Unsaved.CSV()), "ann,,3,1") {
			t.Errorf("got %v", f)
		}
	}
}
