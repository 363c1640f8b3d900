//go:build unix && !linux

package process

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const adoptsOrphans = false

func executable() (string, error) { return os.Executable() }

func adopt() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// A family is the descendants of a process that leads a session. Orphans go to
// the system here, so it also counts that session, and whoever was in it before.
type family struct {
	root int
	last []member
}

func (f *family) members() []member {
	ps := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=")
	table, _ := ps.Output() // the keeper may reap it first, which loses only its status
	var all []member
	known := map[int]bool{}
	for line := range strings.Lines(string(table)) {
		var m member
		if _, err := fmt.Sscan(line, &m.pid, &m.parent, &m.memory); err != nil || m.pid == ps.Process.Pid {
			continue
		}
		m.memory *= 1024
		session, _ := unix.Getsid(m.pid)
		all, known[m.pid] = append(all, m), session == f.root
	}
	for _, m := range f.last {
		known[m.pid] = true
	}
	f.last = descendants(all, known, f.root)
	return f.last
}
