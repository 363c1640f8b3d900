package program

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"maze/internal/contest/program/process"
	"maze/internal/contest/sandbox"
)

// A Copy is the files that a program is given in the sandbox. Each run has its own, so
// nothing that it writes reaches the originals, or its next match.
type Copy struct {
	Root  string   // the Command's Dir, or a folder above that
	Files []string // below Root
	Read  []string // what else it may read, such as what was compiled from them
}

// Make copies the files to a new temporary folder, which the caller must Remove.
func (c Copy) Make() (folder string, err error) {
	if folder, err = os.MkdirTemp("", "maze-"); err != nil {
		return "", err
	}
	for _, path := range c.Files {
		if err := CopyFile(path, c.Within(folder, path)); err != nil {
			Remove(folder)
			return "", err
		}
	}
	return folder, nil
}

// Within returns where a path lies in a copy. Any text that is no path below Root stays as it is.
func (c Copy) Within(folder, path string) string {
	if rest, err := filepath.Rel(c.Root, path); err == nil && filepath.IsLocal(rest) {
		return filepath.Join(folder, rest)
	}
	return path
}

// CopyFile copies a file of modest size, and makes the folders that it is to be in.
func CopyFile(from, to string) error {
	info, errInfo := os.Stat(from)
	data, err := os.ReadFile(from)
	if err := errors.Join(errInfo, err, os.MkdirAll(filepath.Dir(to), 0o700)); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o600|info.Mode()&0o100)
}

// Remove deletes a temporary folder, even if a program has made folders there that nobody may read.
func Remove(folder string) {
	if os.RemoveAll(folder) == nil {
		return
	}
	_ = filepath.WalkDir(folder, func(path string, item fs.DirEntry, _ error) error {
		if item != nil && item.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder) // the system clears its temporary folder in the end
}

// confine changes spec to run in the sandbox, on a new copy in its Folder.
func (c Copy) confine(spec *process.Spec) error {
	folder, err := c.Make()
	if err != nil {
		return err
	}
	args := make([]string, len(spec.Args))
	for i, arg := range spec.Args {
		args[i] = c.argument(folder, arg)
	}
	box := sandbox.Box{Folder: folder, Read: c.Read}
	if args, err = box.Command(c.argument(folder, spec.Path), args); err != nil {
		Remove(folder)
		return err
	}
	spec.Path, spec.Args, spec.Dir = args[0], args[1:], c.Within(folder, spec.Dir)
	spec.Env, spec.OnlyEnv, spec.Folder = append(box.Env(), spec.Env...), true, folder
	return nil
}

// argument leads an argument that names one of the files to its copy.
func (c Copy) argument(folder, arg string) string {
	if slices.Contains(c.Files, arg) {
		return c.Within(folder, arg)
	}
	return arg
}
