package entry

import (
	"context"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/contest/program"
)

// A language is how files with some extensions are run.
type language struct {
	extensions []string
	command    []string // the file's name follows
	// whereIs are arguments that make the command print where it really is. What is on the
	// path is often a launcher, which is slow, and cannot work in the sandbox.
	whereIs []string
}

var (
	python = &language{[]string{".py"}, []string{program.Python}, []string{"-I", "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"}}
	golang = &language{[]string{".go"}, []string{"go"}, nil}
	java   = &language{[]string{".java"}, []string{"java"}, nil}

	languages = []*language{
		python, golang, java,
		{[]string{".js", ".mjs", ".cjs"}, []string{"node"}, []string{"-e", "process.stdout.write(process.execPath)"}},
		{[]string{".jar"}, []string{"java", "-jar"}, nil},
		{[]string{".rb"}, []string{"ruby"}, []string{"-e", "print RbConfig.ruby"}},
		{[]string{".sh"}, []string{"bash"}, nil},
	}
)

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
	command = l.find(l.command[0])
	if command == nil && l == python {
		command = l.find("python")
	}
	f.tools[l] = command
	return command
}

func (l *language) find(name string) []string {
	if _, err := exec.LookPath(name); err != nil {
		return nil
	} else if l.whereIs == nil {
		return l.command
	}
	ctx, cancel := context.WithTimeout(context.Background(), program.StartLimit)
	defer cancel()
	path, err := exec.CommandContext(ctx, name, l.whereIs...).Output()
	if err != nil || len(path) == 0 { // a stub that offers to install it
		return nil
	}
	return []string{string(path)}
}

// IsProgram reports whether a file's name is that of a program in a known language.
func IsProgram(path string) bool { return languageOf(path) != nil }
