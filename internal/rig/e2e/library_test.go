package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/rig/lan/lantest"
)

// Each library's own examples are built in another module, which can reach no
// internal package, and then run.
func TestLibrariesWorkFromASeparateModule(t *testing.T) {
	t.Parallel()
	host := lantest.New(t, 1).Host(1)
	module := separateModule(t)
	for library, examples := range map[string]string{"peer": "^Example", "maps": "^Example", "discovery": "^TestExample$"} {
		t.Run(library, func(t *testing.T) {
			dir := filepath.Join(module, library)
			copyInto(t, dir, library+"/example*_test.go")
			if library == "discovery" { // its example multicasts, so go test does not run it by itself
				const caller = "package discovery_test\nimport \"testing\"\nfunc TestExample(*testing.T) { Example() }\n"
				lantest.Must(t, os.WriteFile(filepath.Join(dir, "run_test.go"), []byte(caller), 0o600))
			}
			goOffline(t, dir, "test", "-c", "-vet=off", "-o", "examples")

			out, err := host.Run(filepath.Join(dir, "examples"), "-test.v", "-test.timeout=1m", "-test.run="+examples)

			if err != nil || !strings.Contains(out, "--- PASS") || library == "discovery" && !strings.Contains(out, "Room 12 at ") {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

// separateModule returns the folder of a module that requires this one.
func separateModule(t *testing.T) string {
	t.Helper()
	here, err := filepath.Abs(checkout)
	lantest.Must(t, err)
	dir := t.TempDir()
	copyInto(t, dir, "go.mod") // the same versions, so that nothing is downloaded
	copyInto(t, dir, "go.sum")
	goOffline(t, dir, "mod", "edit", "-module=example.com/other", "-require=maze@v0.0.0", "-replace=maze="+here)
	return dir
}

func copyInto(t *testing.T, dir, pattern string) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(checkout, pattern))
	if len(files) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	lantest.Must(t, os.MkdirAll(dir, 0o700))
	for _, file := range files {
		content, err := os.ReadFile(file)
		lantest.Must(t, err, os.WriteFile(filepath.Join(dir, filepath.Base(file)), content, 0o600))
	}
}

func goOffline(t *testing.T, dir string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}
