package entry

import (
	"cmp"
	"crypto/sha256"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"maze/internal/contest/program"
	"maze/internal/contest/script"
)

// runPython runs a file as Python does, but writes each line whole: unbuffered, a word and
// its newline would each wake maze.
const runPython = `sys.stdout.reconfigure(write_through=False, line_buffering=True); ` +
	`sys.argv.pop(0); __file__ = sys.argv[0]; del os, sys; exec(compile(open(__file__, "rb").read(), __file__, "exec"))`

// pythonPath, by whether the folder is shared, sets where modules are looked for. A shared one
// comes last, so that one pupil's random.py does not replace the standard module for a whole class.
var pythonPath = map[bool]string{
	true:  `import os, sys; sys.path = [p for p in sys.path if p] + [os.getcwd()]; `,
	false: `import os, sys; sys.path = [os.getcwd()] + [p for p in sys.path if p]; `,
}

// addFile enters a program whose own files, itself among them, are below root, or with
// no root are beside others'. It returns the entry, or nil if the file is skipped.
func (f *Field) addFile(name, path, root string, own []string) *Entry {
	text, err := readStart(path)
	main, files := absolute(path), &program.Copy{Root: absolute(cmp.Or(root, filepath.Dir(path)))}
	for _, path := range own {
		files.Files = append(files.Files, absolute(path))
	}
	e := Entry{Name: name, File: f.shown(path), Command: program.Command{Dir: filepath.Dir(main), Sandbox: files}, main: main}
	function := script.Args(main, text)
	switch l := languageOf(path); {
	case err != nil:
		f.skip(path, Unreadable, cause(err))
	case isArchive(path):
		f.skip(path, Archive, "")
	case l == nil && !isExecutable(path, text):
		f.skip(path, NotAProgram, "")
	case strings.Trim(text, " \t\r\n\ufeff") == "":
		f.skip(path, Empty, "")
	case l == nil:
		e.Command.Args = []string{main}
	case f.tool(l) == nil:
		f.skip(path, NotInstalled, l.command[0])
	case function != nil && !readsThroughAModule(text, own):
		e.Command.Args, e.Command.Function = slices.Concat(f.tool(l), function), true
	case l == python:
		e.Command.Args = slices.Concat(f.tool(l), []string{"-c", pythonPath[root == ""] + runPython, main})
	default:
		e.Command.Args = slices.Concat(f.tool(l), []string{main})
	}
	if e.Command.Args == nil {
		return nil
	}
	e.digest = digestOf(main, files.Files)
	f.Entries = append(f.Entries, e)
	return &f.Entries[len(f.Entries)-1]
}

// readsThroughAModule reports that a program leaves its input to one of its own files.
func readsThroughAModule(text string, own []string) bool {
	modules := importsOf(text)
	return slices.ContainsFunc(own, func(path string) bool {
		if !IsProgram(path) || !slices.Contains(modules, stem(path)) {
			return false
		}
		source, _ := readStart(path) // one that cannot be read fails when it is copied
		return script.ReadsInput(path, source)
	})
}

// AddSource enters a program that is in no file yet, such as one from a browser. The
// file's name says the language. Call Build after the last.
func (f *Field) AddSource(name, file string, source []byte) error {
	folder, err := f.newFolder("", name)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, filepath.Base(file))
	if err := os.WriteFile(path, source, 0o600); err != nil {
		return err
	}
	f.addFile(name, path, folder, []string{path})
	f.tellApart()
	return nil
}

var lineEnd = regexp.MustCompile(`\s*\n|\s+$|^\x{feff}`)

// digestOf is equal for programs that differ only in their files' names, in blank
// lines, and in how their lines end.
func digestOf(main string, files []string) [sha256.Size]byte {
	var sources []string
	for _, path := range files {
		if path == main || IsProgram(path) {
			source, _ := os.ReadFile(path) // one that cannot be read fails when it is copied
			sources = append(sources, strings.Trim(lineEnd.ReplaceAllString(string(source), "\n"), "\n"))
		}
	}
	slices.Sort(sources)
	return sha256.Sum256([]byte(strings.Join(sources, "\x00")))
}

// Identical returns the names of entries from different files that hold the same program.
func (f *Field) Identical() (groups [][]string) {
	byDigest := map[[sha256.Size]byte][]Entry{}
	for _, e := range f.Entries {
		if e.main != "" && !slices.ContainsFunc(byDigest[e.digest], func(other Entry) bool { return other.main == e.main }) {
			byDigest[e.digest] = append(byDigest[e.digest], e)
		}
	}
	for _, e := range f.Entries {
		if same := byDigest[e.digest]; len(same) > 1 && same[0].Name == e.Name {
			var names []string
			for _, e := range same {
				names = append(names, e.Name)
			}
			groups = append(groups, names)
		}
	}
	return groups
}

var interpreter = regexp.MustCompile(`^(?i:py|python[\d.]*|node(?:js)?)(?i:\.exe)?$`)

// CommandOf returns the command for words that a user has typed. They are run as they
// are, unless they name a file that is one function, alone or after its interpreter.
func CommandOf(args []string) program.Command {
	path := args[len(args)-1]
	text, _ := readStart(path) // most arguments are no file
	function, tool := script.Args(path, text), args[:len(args)-1]
	if function != nil && len(tool) == 0 {
		tool = languageOf(path).command
	}
	if function == nil || !interpreter.MatchString(filepath.Base(tool[0])) {
		return program.Command{Args: args}
	}
	return program.Command{Args: slices.Concat(tool, function), Function: true}
}

// CommandFor returns the command that runs a file with no sandbox, as its extension says.
func CommandFor(path string) []string {
	if l := languageOf(path); l == golang {
		return []string{"go", "run", path}
	} else if l != nil {
		return append(slices.Clone(l.command), path)
	}
	return []string{path}
}
