package process

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const adoptsOrphans = true

// executable stays good when maze is updated while it runs.
func executable() (string, error) { return "/proc/self/exe", nil }

// adopt makes this process the parent of its descendants' orphans. The program
// is to start with what it returns, and so dies even if its keeper is killed.
func adopt() *syscall.SysProcAttr {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // every kernel that Go runs on has it
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// A family is the descendants of one process.
type family struct {
	root      int
	strangers map[int]bool // as of the last look; none can become a descendant
}

func (f *family) members() []member {
	var all []member
	strangers := map[int]bool{}
	for _, pid := range numbersIn("/proc") {
		if f.strangers[pid] {
			strangers[pid] = true
		} else if m, ok := readMember(pid); ok {
			all = append(all, m)
		}
	}
	known := map[int]bool{}
	found := descendants(all, known, f.root)
	for _, m := range all {
		// A child whose parent ended during the look is not yet known to be one.
		strangers[m.pid] = !known[m.pid] && (m.parent == 0 || m.parent == 1 || strangers[m.parent])
	}
	f.strangers = strangers
	return found
}

func readMember(pid int) (member, bool) {
	const parentField, pagesField = 1, 21 // counted from after the name, which may hold anything
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= pagesField {
		return member{}, false
	}
	parent, _ := strconv.Atoi(fields[parentField])
	pages, _ := strconv.ParseInt(fields[pagesField], 10, 64)
	return member{pid, parent, pages * int64(os.Getpagesize())}, true
}

// numbersIn lists a folder of processes or threads. One that is gone has none.
func numbersIn(folder string) (numbers []int) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer dir.Close() //nolint:errcheck // only read
	names, _ := dir.Readdirnames(0)
	for _, name := range names {
		if n, err := strconv.Atoi(name); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
