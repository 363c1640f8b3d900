package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/rig/lan/lantest"
)

// The libraries' examples are built in another module, which can reach no internal
// package, and then run. Those in testdata/promised were written against release
// 4c73f99, and stand for users' programs: a change that needs them edited breaks those.
func TestLibrariesWorkFromASeparateModule(t *testing.T) {
	t.Parallel()
	host := lantest.New(t, 1).Host(1)
	module := separateModule(t)
	const promised = "internal/rig/e2e/testdata/promised/"
	for _, library := range []string{promised + "peer", promised + "match", "maps", "discovery"} {
		copyInto(t, filepath.Join(module, filepath.Base(library)), library+"/example*_test.go")
	}
	// The example of discovery multicasts, so go test does not run it by itself.
	const caller = "package discovery_test\nimport \"testing\"\nfunc TestExample(*testing.T) { Example() }\n"
	lantest.Must(t, os.WriteFile(filepath.Join(module, "discovery", "run_test.go"), []byte(caller), 0o600))
	goOffline(t, module, "test", "-c", "-vet=off", "-ldflags=-w", "-o", module+"/", "./...")

	for library, want := range map[string]string{"peer": "--- PASS", "match": "--- PASS", "maps": "--- PASS", "discovery": "Room 12 at "} {
		out, err := host.Run(filepath.Join(module, library+".test"), "-test.v", "-test.timeout=1m")

		if err != nil || !strings.Contains(out, want) {
			t.Errorf("%s: %v\n%s", library, err, out)
		}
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
