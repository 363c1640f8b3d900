//go:build amd64 || arm64

package sandbox

import (
	"os"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// refusedCalls are the ways out that Landlock leaves open, in some version or in all.
var refusedCalls = []uint32{
	// The network, and local services.
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_IO_URING_SETUP,
	// A file's mode, owner, times and attributes, and its length by name.
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT, unix.SYS_TRUNCATE,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT, unix.SYS_FILE_SETATTR,
	unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	// The user's keys, and what their other processes share.
	unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY,
	unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL,
	unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
	// Slowing a rival down, and taking disk space past the limit on a file.
	unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETATTR, unix.SYS_FALLOCATE,
}

// olderCalls are chmod, chown, lchown, utime, utimes and futimesat, which only amd64 has.
var olderCalls = map[string][]uint32{"amd64": {90, 92, 94, 132, 235, 261}}

var architectures = map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}

// Where a filter finds each part of a call.
const numberAt, architectureAt, argumentsAt = 0, 4, 16

// x32 marks the calls of another ABI, whose numbers would pass the filter.
const x32 = 0x40000000

var (
	permit = bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}
	refuse = bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
)

// restrictCalls installs the filter. Unless Landlock scopes signals, a program can signal only itself.
func restrictCalls(signalsScoped bool) error {
	filter := []bpf.Instruction{
		bpf.LoadAbsolute{Off: architectureAt, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: architectures[runtime.GOARCH], SkipTrue: 1}, refuse,
		bpf.LoadAbsolute{Off: numberAt, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpLessThan, Val: x32, SkipTrue: 1}, refuse,
	}
	const whole, socketType = ^uint32(0), 0xf
	refused := slices.Concat(refusedCalls, olderCalls[runtime.GOARCH])
	filter = append(filter, onlyWith(unix.SYS_PRLIMIT64, 0, whole, 0)...)
	filter = append(filter, onlyWith(unix.SYS_SOCKETPAIR, 1, socketType, unix.SOCK_STREAM)...) // a datagram can be sent to any name
	if !signalsScoped {
		refused = append(refused, unix.SYS_TKILL, unix.SYS_PIDFD_SEND_SIGNAL)
		for _, call := range []uint32{unix.SYS_KILL, unix.SYS_TGKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO} {
			filter = append(filter, onlyWith(call, 0, whole, uint32(os.Getpid()))...)
		}
	}
	for _, call := range refused {
		filter = append(filter, bpf.JumpIf{Cond: bpf.JumpEqual, Val: call, SkipFalse: 1}, refuse)
	}
	raw, err := bpf.Assemble(append(filter, permit))
	if err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}

// onlyWith permits a call only where some bits of one argument have a value.
func onlyWith(call, argument, bits, value uint32) []bpf.Instruction {
	check := []bpf.Instruction{
		bpf.LoadAbsolute{Off: argumentsAt + 8*argument, Size: 4},
		bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: bits},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: value, SkipFalse: 1}, permit, refuse,
	}
	return append([]bpf.Instruction{bpf.JumpIf{Cond: bpf.JumpEqual, Val: call, SkipFalse: uint8(len(check))}}, check...)
}
