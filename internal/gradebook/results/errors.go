package results

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"syscall"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
)

// Causes of an Error.
var (
	ErrFull      = message.Errorf("the disk is full, or this account may store no more")
	ErrHung      = message.Errorf("the disk does not answer")
	ErrBusy      = message.Errorf("another maze is writing to it")
	ErrFolder    = message.Errorf("it is a folder")
	ErrDevice    = message.Errorf("it is not an ordinary file")
	ErrTooLarge  = message.Errorf("it is larger than %d MB", maxSize>>20)
	ErrNotTotals = message.Errorf("it holds something other than totals, which would be replaced")
	ErrSameFile  = message.Errorf("the results and the totals need a file each")
)

// An Error says why a file of results or totals could not be written.
type Error struct {
	Path string
	Err  error
}

func newError(path string, err error) error {
	if err == nil {
		return nil
	}
	if isFull(err) {
		err = ErrFull
	}
	return &Error{path, err}
}

func (e *Error) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *Error) Wording() error {
	cause := e.Err
	if onPath, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = onPath.Err
	} else if renaming, ok := errors.AsType[*os.LinkError](cause); ok {
		cause = renaming.Err
	}
	return message.Errorf("cannot save results to %s: %v", e.Path, cause)
}

func (e *Error) Unwrap() error { return e.Err }

// Hint says what to try.
func (e *Error) Hint() *message.Message {
	switch {
	case errors.Is(e.Err, ErrFull):
		return message.New("delete some files, or choose a place on another disk, such as a memory stick")
	case e.MayBeOpen():
		return message.New("close %s if a spreadsheet has it open, or choose another place", e.Path)
	}
	return message.New("choose another name or another place")
}

// MayBeOpen reports whether the cause may be a spreadsheet that has the file open.
func (e *Error) MayBeOpen() bool {
	const errorSharingViolation, errorLockViolation = 32, 33
	return errors.Is(e.Err, fs.ErrPermission) ||
		isErrno(e.Err, []syscall.Errno{syscall.EBUSY, syscall.ETXTBSY}, []syscall.Errno{errorSharingViolation, errorLockViolation})
}

func isFull(err error) bool {
	const errorHandleDiskFull, errorDiskFull, errorDiskQuotaExceeded = 39, 112, 1295
	return isErrno(err, []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}, []syscall.Errno{errorHandleDiskFull, errorDiskFull, errorDiskQuotaExceeded})
}

// isErrno reports whether err is one of this system's numbers.
func isErrno(err error, unix, windows []syscall.Errno) bool {
	errno, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		return slices.Contains(windows, errno)
	}
	return slices.Contains(unix, errno)
}

// A Failure is a file that was still behind when its Recorder closed.
type Failure struct {
	Err       error             // an *Error
	Elsewhere string            // the file that took the rows instead, or "" if none would
	Unsaved   spreadsheet.Table // the rows that the file lacks, under their header
}
