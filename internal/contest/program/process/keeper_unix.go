//go:build unix

package process

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

// keeperName is the name by which a copy of this executable knows to be a keeper.
const keeperName = "maze-keeper"

const (
	lifelineFD, reportFD = 3, 4
	// limitsEvery is how often a program's memory, children and files are counted.
	limitsEvery = 200 * time.Millisecond
	// killEvery and killTries bound the pursuit of children that make more.
	killEvery, killTries = 20 * time.Millisecond, 50
)

// This is in init so that any executable that can start a program can keep one.
func init() {
	if len(os.Args) > 3 && os.Args[0] == keeperName {
		memory, _ := strconv.ParseInt(os.Args[1], 10, 64) // Start wrote it
		keep(limits{memory, os.Args[2]}, os.Args[3:])
		syscall.Exit(0)
	}
}

// A keeper is the parent of one program. A process group would not do: a child
// can leave it, and a maze that is killed cannot signal it. The keeper instead
// reads a pipe that only maze holds, and tidies up when that closes.
type keeper struct {
	family  family
	program int
	ended   chan syscall.WaitStatus
	alone   chan struct{} // closed once it has no children
}

func keep(allowed limits, args []string) {
	syscall.CloseOnExec(lifelineFD)
	syscall.CloseOnExec(reportFD)
	reports := json.NewEncoder(os.NewFile(reportFD, "reports"))
	stop := make(chan os.Signal, 2)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT)

	pid, err := syscall.ForkExec(args[0], args, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: adopt()})
	errno, _ := errors.AsType[syscall.Errno](err)
	if _ = reports.Encode(report{PID: pid, Errno: errno}); err != nil {
		return
	}
	k := &keeper{family: family{root: os.Getpid()}, program: pid, ended: make(chan syscall.WaitStatus, 1), alone: make(chan struct{})}
	go k.reap()
	go func() {
		_, _ = io.Copy(io.Discard, os.NewFile(lifelineFD, "lifeline"))
		stop <- syscall.SIGTERM
	}()
	outcome := k.watch(allowed, stop)
	k.killAll()
	_ = reports.Encode(outcome) // maze may be gone
}

func (k *keeper) reap() {
	defer close(k.alone)
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
		if pid == k.program && len(k.ended) == 0 {
			k.ended <- status
		}
	}
}

// watch returns when the program has ended, or is to be killed.
func (k *keeper) watch(allowed limits, stop <-chan os.Signal) report {
	var count <-chan time.Time
	if allowed.memory > 0 {
		count = time.Tick(limitsEvery)
	}
	for {
		select {
		case status := <-k.ended:
			return reportOf(status)
		case <-stop:
			k.signal(syscall.SIGTERM)
			select {
			case <-k.alone:
			case <-time.After(grace):
			}
			return report{}
		case <-count:
			if verdict := allowed.check(k.family.members()); verdict.err() != nil {
				return verdict
			}
		}
	}
}

func reportOf(status syscall.WaitStatus) report {
	switch {
	case status.Signaled():
		return report{Status: "signal: " + status.Signal().String()}
	case status.ExitStatus() != 0:
		return report{Status: fmt.Sprint("exit status ", status.ExitStatus())}
	}
	return report{}
}

func (k *keeper) killAll() {
	if adoptsOrphans { // so the usual program, with no children, costs no search
		select {
		case <-k.alone:
			return
		case <-time.After(time.Millisecond):
		}
	}
	for try := 0; try < killTries && k.signal(syscall.SIGKILL) > 0; try++ {
		time.Sleep(killEvery)
	}
}

func (k *keeper) signal(s syscall.Signal) (count int) {
	members := k.family.members()
	for _, m := range members {
		_ = syscall.Kill(m.pid, s) // it may have ended since
	}
	return len(members)
}

// A member is one process.
type member struct {
	pid, parent int
	memory      int64 // resident, in bytes
}

// descendants returns those of all that are known, or descend from one that is.
// It adds them to known.
func descendants(all []member, known map[int]bool, root int) (found []member) {
	for grew := true; grew; {
		grew = false
		for _, m := range all {
			if !known[m.pid] && (m.parent == root || known[m.parent]) {
				known[m.pid], grew = true, true
			}
		}
	}
	for _, m := range all {
		if known[m.pid] && m.pid != root {
			found = append(found, m)
		}
	}
	return found
}
