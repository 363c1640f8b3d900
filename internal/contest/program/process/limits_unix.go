//go:build unix

package process

import (
	"errors"
	"io/fs"
	"path/filepath"
)

// perFile is added to each file's size, so that a million empty ones are too many as well.
const perFile = 16 << 10

// limits are those of a Spec.
type limits struct {
	memory int64
	folder string
}

// check reports the limit that a program has passed, if any.
func (l limits) check(members []member) report {
	var used int64
	for _, m := range members {
		used += m.memory
	}
	switch {
	case len(members) > MaxProcesses:
		return report{Processes: true}
	case used > l.memory:
		return report{Memory: true}
	}
	return report{Disk: l.folder != "" && isOverfull(l.folder)}
}

// isOverfull reports that a folder holds more than MaxDisk, or hides what it holds.
func isOverfull(folder string) bool {
	var used int64
	return filepath.Walk(folder, func(_ string, info fs.FileInfo, err error) error {
		if errors.Is(err, fs.ErrPermission) {
			return ErrDisk
		}
		if err != nil {
			return nil //nolint:nilerr // the program has just moved or deleted it
		}
		if used += info.Size() + perFile; used > MaxDisk {
			return ErrDisk
		}
		return nil
	}) != nil
}
