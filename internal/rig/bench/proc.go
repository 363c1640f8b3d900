//go:build linux

package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime returns the user and system time of all of a process's threads. Its
// clock counts nanoseconds, where /proc counts hundredths of a second.
func cpuTime(p *os.Process) (time.Duration, error) {
	const scheduled = 2 // as in clock_getcpuclockid(3)
	var t unix.Timespec
	if err := unix.ClockGettime(int32(^p.Pid<<3|scheduled), &t); err != nil {
		return 0, fmt.Errorf("reading the CPU time of process %d: %w", p.Pid, err)
	}
	return time.Duration(t.Nano()), nil
}

// The measures of memory.
const (
	resident     = "VmRSS"
	peakResident = "VmHWM"
)

func megabytes(p *os.Process, measure string) (float64, error) {
	var kibibytes float64
	if _, err := fmt.Sscan(procField(fmt.Sprintf("/proc/%d/status", p.Pid), measure), &kibibytes); err != nil {
		return 0, fmt.Errorf("process %d has no %s: %w", p.Pid, measure, err)
	}
	return kibibytes * 1024 / 1e6, nil
}

// procField returns the value on a "name: value" line, or "".
func procField(path, name string) string {
	content, _ := os.ReadFile(path) // a missing file has no such line
	for line := range strings.Lines(string(content)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func hardware() string {
	var system unix.Utsname
	var info unix.Sysinfo_t
	_, _ = unix.Uname(&system), unix.Sysinfo(&info) // they fail only on a bad pointer
	return fmt.Sprintf("%d cores (%s), Linux %s, %s; load average %.1f at the start.", runtime.NumCPU(),
		procField("/proc/cpuinfo", "model name"), unix.ByteSliceToString(system.Release[:]), runtime.Version(), float64(info.Loads[0])/(1<<16))
}
