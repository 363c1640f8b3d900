package process

import (
	"fmt"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

type idleness struct{ family family }

// AwaitsInput reports that the program can do nothing more until it reads from
// its standard input. False says little: only Linux tells, and only of programs
// whose every thread waits in a plain read, or for a child.
func (t *Tree) AwaitsInput() bool {
	reads, waits, other := calls(t.pid)
	if other || !waits {
		return reads && !other
	}
	t.idle.family.root = t.pid
	for _, m := range t.idle.family.members() {
		childReads, _, childOther := calls(m.pid)
		if reads = reads || childReads; childOther {
			return false
		}
	}
	return reads
}

// calls reports what a process's threads are doing.
func calls(pid int) (reads, waits, other bool) {
	threads := numbersIn(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/syscall", pid, thread))
		var call, argument uint64
		switch _, err := fmt.Sscan(string(text), &call, &argument); {
		case err == nil && call == unix.SYS_READ && argument == 0:
			reads = true
		case err == nil && slices.Contains([]uint64{unix.SYS_WAIT4, unix.SYS_WAITID}, call):
			waits = true
		default:
			return false, false, true
		}
	}
	return reads, waits, len(threads) == 0
}
