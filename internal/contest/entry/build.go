package entry

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"maze/internal/contest/program"
	"maze/internal/contest/sandbox"
	"maze/internal/message"
)

// buildLimit covers a first build, which compiles much of Go's own library.
const buildLimit = 3 * time.Minute

var (
	// ErrBuild is the cause of a forfeit for a program that does not compile.
	ErrBuild = message.Errorf("does not compile")
	// ErrNoSandbox is why Build refuses programs that are not trusted, for errors.Is.
	ErrNoSandbox = message.WithHint(errors.New("no sandbox"), "read the programs, and if you trust them, add --trust")

	javaPackage = regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)\s*;`)
)

// Build makes the programs ready for all their matches. Unless they are trusted, it
// first proves that the sandbox holds. One that does not compile gets a Forfeit.
func (f *Field) Build(ctx context.Context, trusted bool) error {
	if !trusted && slices.ContainsFunc(f.Entries, func(e Entry) bool { return e.main != "" }) {
		if err := sandbox.Prove(ctx); err != nil && ctx.Err() == nil {
			return message.As(ErrNoSandbox, "there is no sandbox here (%v), so a program could do all that you can", err)
		}
	}
	for i := range f.Entries {
		e := &f.Entries[i]
		if l := languageOf(e.main); l == golang || l == java && len(e.sources()) > 1 {
			if err := f.compile(ctx, e); err != nil {
				return err
			}
		}
		if trusted {
			e.Command.Sandbox = nil
		}
	}
	return ctx.Err()
}

// sources returns the files that are compiled together, as seen from the main one.
func (e *Entry) sources() (names []string) {
	for _, path := range e.Command.Sandbox.Files {
		name, _ := filepath.Rel(e.Command.Dir, path) // both are absolute
		l := languageOf(path)
		if l == languageOf(e.main) && (l != golang || filepath.Dir(name) == "." && !strings.HasSuffix(name, "_test.go")) {
			names = append(names, "."+string(filepath.Separator)+name)
		}
	}
	return names
}

// compile works on a copy, so that a program can embed no rival's file. It runs none
// of the program's code, and fetches nothing.
func (f *Field) compile(ctx context.Context, e *Entry) error {
	built, err := f.newFolder("", e.File)
	if err != nil {
		return err
	}
	files := e.Command.Sandbox
	folder, err := files.Make()
	if err != nil {
		return err
	}
	defer program.Remove(folder)

	tool, binary := e.Command.Args[0], filepath.Join(built, "bot.exe")
	compiler, run := []string{tool, "build", "-buildvcs=false", "-o", binary}, []string{binary}
	if languageOf(e.main) == java {
		compiler, run = []string{"javac", "-proc:none", "-encoding", "UTF-8", "-d", built}, []string{tool, "-cp", built, mainClass(e.main)}
	}
	ctx, cancel := context.WithTimeout(ctx, buildLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, compiler[0], append(compiler[1:], e.sources()...)...)
	cmd.Dir, cmd.WaitDelay = files.Within(folder, e.Command.Dir), time.Second
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		e.Forfeit = &program.Outcome{Status: program.Crashed, Cause: ErrBuild, Errors: program.LastLines(append(out, err.Error()...))}
	}
	e.Command.Args, files.Read = run, []string{built}
	return nil
}

func mainClass(path string) string {
	text, _ := readStart(path) // it has been read before
	if found := javaPackage.FindStringSubmatch(text); found != nil {
		return found[1] + "." + stem(path)
	}
	return stem(path)
}

// Close removes what was unpacked and compiled.
func (f *Field) Close() { program.Remove(f.scratch) }
