// Package sandbox confines a program to one folder and its language's files, with no
// network: by Landlock and seccomp on Linux, and by Seatbelt on macOS. Other systems
// have none. Call [Prove] before relying on it.
package sandbox

import (
	"os"
	"path/filepath"
)

// A Box is what one program may touch, beyond the system's own programs and libraries.
type Box struct {
	Folder string   // to read and write
	Read   []string // files and folders to read and run; any that is missing is passed over
}

// Command returns the command line that runs an executable in the box. Start it with Env alone.
func (b Box) Command(path string, args []string) ([]string, error) {
	b.Read = append(languageFiles(path), b.Read...)
	return b.command(append([]string{path}, args...))
}

// Env returns a whole environment, which tells nothing of the user's.
func (b Box) Env() []string {
	return []string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + b.Folder, "TMPDIR=" + b.Folder, "LANG=C.UTF-8"}
}

// languageFiles returns an interpreter and its libraries, wherever it is installed.
// The folder above them is left out, since that may be someone's home.
func languageFiles(executable string) []string {
	resolved, _ := filepath.EvalSymlinks(executable) // one that is missing fails to start
	files := []string{executable}
	for _, path := range []string{executable, resolved} {
		if bin := filepath.Dir(path); filepath.Base(bin) == "bin" {
			for _, name := range []string{"lib", "lib64", "conf", "pyvenv.cfg"} {
				files = append(files, filepath.Join(filepath.Dir(bin), name))
			}
		}
	}
	return files
}

// startedAs reports whether this process is a copy of maze that was started for some
// part in the sandbox, with at least so many arguments after the part's name.
func startedAs(part string, args int) bool { return len(os.Args) >= 2+args && os.Args[1] == part }
