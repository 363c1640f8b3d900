package results

import (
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
		r := New(fileWith(t, bom+heading+strings.Repeat("earlier\r\n", 50_000)))
		must(t, r.Record(viewOf(finished(1, 3))))
		before := content(t, r.Path())

		var err error
		withRoomFor(t, len(before)+10, func() { err = r.Record(viewOf(finished(next, 5, 4))) })

		if err == nil || content(t, r.Path()) != before || r.Unsaved() != 1 {
			t.Errorf("%s: error %v, %d bytes became %d, %d rounds wait", name, err, len(before), len(content(t, r.Path())), r.Unsaved())
		}
	}
}
