package program

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/internal/contest/program/process"
	"maze/internal/message"
)

// maxScript is the most of a file that is looked at, and the most that Linux
// takes in one argument.
const maxScript = 128<<10 - 1

// Python is the command that runs Python here. On Windows, python3 opens the Store.
var Python = cmp.Or(map[string]string{"windows": "py"}[runtime.GOOS], "python3")

// ErrStart is a command that could not be started, for errors.Is.
var ErrStart = message.WithHint(errors.New("cannot run"),
	`name the language first, as in "maze bot -- %s mybot.py", or give an executable file's path, as in ./mybot`, Python)

var shells = []string{"sh", "bash", "dash", "ksh", "zsh"}

// A Command is how to run a program.
type Command struct {
	Args []string // the executable, found from maze's own folder, and its arguments
	Dir  string   // where it runs; "" for maze's own folder
	// Function is set where Args run a runtime of package script.
	Function bool
	// Sandbox, if set, confines the program in a match. A live one is the user's own.
	Sandbox *Copy
}

// Check reports whether the command exists, so that a slip costs no seat.
func (c Command) Check() error {
	_, err := c.spec()
	return err
}

func (c Command) spec() (process.Spec, error) {
	path, err := find(c.Args[0])
	if err != nil {
		return process.Spec{}, err
	}
	first, _, _ := strings.Cut(string(head(path)), "\n")
	interpreter := strings.Fields(strings.TrimPrefix(first, "#!"))
	if !strings.HasPrefix(first, "#!") || len(interpreter) == 0 {
		return c.specOf(path, c.Args[1:]), nil
	}
	if len(interpreter) > 1 && filepath.Base(interpreter[0]) == "env" && interpreter[1][0] != '-' {
		interpreter = interpreter[1:]
	}
	// The system would only say "no such file", both for an interpreter that is
	// missing and for one whose name it has read with the CR of a Windows line end.
	named, err := find(interpreter[0])
	switch {
	case err != nil:
		return process.Spec{}, message.As(ErrStart, "cannot run %q: its first line asks for %q, which is not installed", c.Args[0], interpreter[0])
	case strings.HasSuffix(first, "\r"):
		return c.specOf(named, slices.Concat(interpreter[1:], []string{path}, c.Args[1:])), nil
	}
	return c.specOf(path, c.Args[1:]), nil
}

func (c Command) specOf(path string, args []string) process.Spec {
	if len(args) > 0 && slices.Contains(shells, filepath.Base(path)) {
		// A shell takes each CR as part of a word, so it is given the text without them.
		if text := head(args[0]); len(text) < maxScript && bytes.Contains(text, []byte("\r\n")) {
			args = append([]string{"-c", strings.ReplaceAll(string(text), "\r\n", "\n")}, args...)
		}
	}
	return process.Spec{Path: path, Args: args, Dir: c.Dir, Env: []string{
		"PYTHONUNBUFFERED=1",        // a forgotten flush is the commonest slip
		"PYTHONIOENCODING=utf-8",    // on Windows, a pipe is otherwise read in the local code page
		"PYTHONHASHSEED=0",          // a set of strings has the same order in every run
		"PYTHONDONTWRITEBYTECODE=1", // a pupil's folder stays as it was handed in
	}}
}

func find(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return "", cannotRun(name, err)
	}
	return path, nil
}

func cannotRun(name string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err) // the wrappers only repeat the name
	}
	return message.As(ErrStart, "cannot run %q: %w", name, err)
}

// head returns the start of an ordinary file, or nothing.
func head(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // only read
	text, _ := io.ReadAll(io.LimitReader(file, maxScript))
	return text
}
