package process

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// resumeProcess is needed since package exec keeps no handle to the first thread.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// Start runs a program in a job, whose processes end when its handle closes. It is
// created suspended, so that it can start nothing before it is in the job.
func Start(spec Spec) (*Tree, error) {
	job, err := newJob(spec.Memory)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(spec.Path, spec.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = spec.Dir, spec.Stdin, spec.Stdout, spec.Stderr, grace
	cmd.Env = spec.environment(cmd)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP} // Ctrl-C reaches only maze
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	t := &Tree{pid: cmd.Process.Pid, stop: func() { _ = cmd.Process.Kill() }, done: make(chan struct{})}
	err = runIn(job, uint32(t.pid))
	go func() {
		defer close(t.done)
		if failed, ok := errors.AsType[*exec.ExitError](cmd.Wait()); ok {
			t.err = &ExitError{failed.Error()}
		}
		_ = windows.CloseHandle(job)
	}()
	if err != nil {
		_ = t.Stop() // it has not run
		return nil, err
	}
	return t, nil
}

// newJob returns a job whose processes are refused what they ask for past its limits.
func newJob(memory int64) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	basic := &limits.BasicLimitInformation
	basic.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if memory > 0 {
		basic.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
		limits.JobMemoryLimit, basic.ActiveProcessLimit = uintptr(memory), MaxProcesses
	}
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

// runIn puts a suspended process in a job, and then lets it run.
func runIn(job windows.Handle, pid uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, pid)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process) //nolint:errcheck // package exec has its own
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}
