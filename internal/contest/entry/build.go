package entry

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"maze/internal/contest/program"
	"maze/internal/message"
)

// buildLimit covers a first build, which compiles much of Go's own library.
const buildLimit = 3 * time.Minute

// ErrBuild is the cause of a forfeit for a program that does not compile.
var ErrBuild = message.Errorf("does not compile")

// goFiles returns the names of the files that make up a Go program.
func goFiles(main string, shared bool) (names []string) {
	if shared {
		return []string{"." + string(filepath.Separator) + filepath.Base(main)}
	}
	items, _ := os.ReadDir(filepath.Dir(main)) // it has just been listed
	for _, item := range items {
		if name := item.Name(); filepath.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") && name[0] != '.' {
			names = append(names, "."+string(filepath.Separator)+name)
		}
	}
	return names
}

// Build compiles the programs that need it, once for all their matches. One that
// does not compile gets a Forfeit.
func (f *Field) Build(ctx context.Context) (err error) {
	for i := range f.Entries {
		e := &f.Entries[i]
		if languageOf(e.file) != golang {
			continue
		}
		if f.builds == "" {
			if f.builds, err = os.MkdirTemp("", "maze-"); err != nil {
				return err
			}
		}
		e.build(ctx, filepath.Join(f.builds, fmt.Sprintf("bot%d.exe", i)))
	}
	return ctx.Err()
}

func (e *Entry) build(ctx context.Context, binary string) {
	ctx, cancel := context.WithTimeout(ctx, buildLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, e.Command.Args[0], append([]string{"build", "-o", binary}, e.source...)...)
	cmd.Dir, cmd.WaitDelay = e.Command.Dir, time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		e.Forfeit = &program.Outcome{Status: program.Crashed, Cause: ErrBuild, Errors: program.LastLines(out)}
	}
	e.Command.Args = []string{binary}
}

// Close removes what Build made.
func (f *Field) Close() {
	_ = os.RemoveAll(f.builds) // the system clears its temporary folder in the end
}
