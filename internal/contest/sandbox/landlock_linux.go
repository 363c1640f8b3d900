//go:build amd64 || arm64

package sandbox

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Landlock is called directly, since its usual library brings in cgo to confine every
// thread. Here one thread is enough: it becomes the program.

const (
	confinePart = "--maze-sandbox"
	// maxFile is the largest file that a program can write, in bytes.
	maxFile = 64 << 20
	// scopesSince is the version of Landlock that keeps signals inside the box.
	scopesSince = 6

	readRights = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	fileRights = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// systemFiles are patterns for what languages need in order to start.
var systemFiles = []string{
	"/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/lib", "/nix/store",
	"/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies", "/etc/java*", "/etc/python3*",
	"/dev/zero", "/dev/random", "/dev/urandom",
	"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
}

// This is in init, which runs on the main thread and stays there.
func init() {
	if startedAs(confinePart, 2) {
		fmt.Fprintln(os.Stderr, "sandbox:", become(os.Args[2], os.Args[3:]))
		os.Exit(1)
	}
}

func (b Box) command(program []string) ([]string, error) {
	box, err := json.Marshal(b)
	return append([]string{"/proc/self/exe", confinePart, string(box)}, program...), err
}

// become confines this thread, and replaces the process with the program. It returns only if it cannot.
func become(box string, program []string) error {
	var b Box
	if err := json.Unmarshal([]byte(box), &b); err != nil {
		return err
	}
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return fmt.Errorf("this kernel has no Landlock: %w", errno)
	}
	for _, step := range []func() error{
		func() error { return unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) },
		func() error { return b.restrictFiles(int(version)) },
		dropCapabilities,
		limitFileSize,
		func() error { return restrictCalls(version >= scopesSince) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return &os.PathError{Op: "exec", Path: program[0], Err: unix.Exec(program[0], program, os.Environ())}
}

// dropCapabilities takes root's powers away, where maze is run by root.
func dropCapabilities() error {
	var none [2]unix.CapUserData
	return unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0])
}

func limitFileSize() error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &limit); err != nil {
		return err
	}
	return unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: min(limit.Cur, maxFile), Max: min(limit.Max, maxFile)})
}

func (b Box) restrictFiles(version int) error {
	rightsKnown := [...]int{1: 13, 2: 14, 3: 15, 4: 15, 5: 16} // by version; each right is a bit
	all := uint64(1)<<rightsKnown[min(version, len(rightsKnown)-1)] - 1
	attr := unix.LandlockRulesetAttr{Handled_access_fs: all}
	if version >= scopesSince {
		attr.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return errno
	}
	readable := slices.Clone(b.Read)
	for _, pattern := range systemFiles {
		found, _ := filepath.Glob(pattern) // the patterns are sound
		readable = append(readable, found...)
	}
	for _, path := range readable {
		allow(ruleset, path, readRights)
	}
	allow(ruleset, os.DevNull, all)
	allow(ruleset, b.Folder, all)
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// allow adds a rule if it can. Without one, the path is refused.
func allow(ruleset uintptr, path string, rights uint64) {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	var info unix.Stat_t
	if err != nil || unix.Fstat(fd, &info) != nil {
		return
	}
	if info.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	_, _, _ = unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
}
