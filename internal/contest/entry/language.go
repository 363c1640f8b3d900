package entry

import (
	"context"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/internal/contest/program"
)

// A language is how files with some extensions are run.
type language struct {
	extensions []string
	command    []string // the file's name follows
}

var (
	python = &language{[]string{".py"}, []string{pythonCommand()}}
	golang = &language{[]string{".go"}, []string{"go"}}

	languages = []*language{
		python, golang,
		{[]string{".js", ".mjs", ".cjs"}, []string{"node"}},
		{[]string{".java"}, []string{"java"}},
		{[]string{".jar"}, []string{"java", "-jar"}},
		{[]string{".rb"}, []string{"ruby"}},
		{[]string{".sh"}, []string{"bash"}},
	}
)

// pythonAmongOthers runs a file as Python does, but looks in its folder last. So
// one pupil's random.py does not replace the standard module for a whole class.
const pythonAmongOthers = `import os, sys; sys.path = [p for p in sys.path if p] + [os.getcwd()]; ` +
	`sys.argv.pop(0); __file__ = sys.argv[0]; del os, sys; exec(compile(open(__file__, "rb").read(), __file__, "exec"))`

func pythonCommand() string {
	if runtime.GOOS != "windows" {
		return "python3"
	}
	return "py"
}

func languageOf(path string) *language {
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l
		}
	}
	return nil
}

// tool returns the command for a language, or nil if that is not installed.
func (f *Field) tool(l *language) []string {
	command, known := f.tools[l]
	if known {
		return command
	}
	if l == python {
		command = findPython()
	} else if _, err := exec.LookPath(l.command[0]); err == nil {
		command = l.command
	}
	f.tools[l] = command
	return command
}

// findPython asks Python where it is. What is on the path is often a launcher that
// takes longer to start than a match does to play, or a stub that offers to install it.
func findPython() []string {
	ctx, cancel := context.WithTimeout(context.Background(), program.StartLimit)
	defer cancel()
	for _, name := range []string{pythonCommand(), "python"} {
		const ask = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"
		if path, err := exec.CommandContext(ctx, name, "-I", "-c", ask).Output(); err == nil && len(path) > 0 {
			return []string{string(path)}
		}
	}
	return nil
}

// IsProgram reports whether a file's name is that of a program in a known language.
func IsProgram(path string) bool { return languageOf(path) != nil }
