package process

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Start runs a program in a job, whose processes end when its handle closes.
// Where jobs are denied, the program runs without.
func Start(spec Spec) (*Tree, error) {
	cmd := exec.Command(spec.Path, spec.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = spec.Dir, spec.Stdin, spec.Stdout, spec.Stderr, grace
	cmd.Env = append(cmd.Environ(), spec.Env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // Ctrl-C reaches only maze
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	killAll := enrol(uint32(cmd.Process.Pid), spec.Memory)
	t := &Tree{pid: cmd.Process.Pid, stop: func() { _ = cmd.Process.Kill() }, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		if failed, ok := errors.AsType[*exec.ExitError](cmd.Wait()); ok {
			t.err = &ExitError{failed.Error()}
		}
		killAll()
	}()
	return t, nil
}

// enrol puts a process in a job. Past the job's limits, it is refused what it asks for.
func enrol(pid uint32, memory int64) (killAll func()) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return func() {}
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	basic := &limits.BasicLimitInformation
	if basic.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE; memory > 0 {
		basic.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
		limits.JobMemoryLimit, basic.ActiveProcessLimit = uintptr(memory), MaxProcesses
	}
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid); err == nil {
		_ = windows.AssignProcessToJobObject(job, process)
		_ = windows.CloseHandle(process)
	}
	return func() { _ = windows.CloseHandle(job) }
}
