// Package release holds this checkout to the promises of every release: its
// exported Go names, commands, flags and JSON, its wire protocol, and the files
// that it wrote.
//
// The releases are built from git history. To add one, put its tag or commit on
// a new line of releases.txt.
package release

import (
	"bytes"
	_ "embed"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

//go:embed releases.txt
var releaseList string

// A build is one version of maze.
type build struct {
	name   string
	source string // the module's folder
	binary string
}

var (
	scratch  string // a folder that lasts as long as the tests
	current  = sync.OnceValues(func() (build, error) { return compile("current", "../../..") })
	releases = map[string]func() (build, error){}
)

func TestMain(m *testing.M) {
	lan.Main()
	var err error
	if scratch, err = os.MkdirTemp("", "maze-release"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // temporary
	for revision := range strings.FieldsSeq(releaseList) {
		releases[revision] = sync.OnceValues(func() (build, error) { return checkOut(revision) })
	}
	_ = flag.Set("test.parallel", "6") // these tests mostly wait, so more than one a core is fine
	m.Run()
}

// eachRelease runs test once for every release. A release that cannot be built,
// as in a copy of the source with no history, is skipped anywhere but in CI.
func eachRelease(t *testing.T, test func(t *testing.T, old, now build)) {
	t.Helper()
	t.Parallel()
	if len(releases) == 0 {
		t.Fatal("releases.txt is empty")
	}
	for revision, release := range releases {
		t.Run(revision, func(t *testing.T) {
			t.Parallel()
			old, err := release()
			if err != nil {
				lantest.Unavailable(t, fmt.Errorf("release %s needs the git history and its own modules: %w", revision, err))
			}
			now, err := current()
			lantest.Must(t, err)
			test(t, old, now)
		})
	}
}

// eachWayRound runs test with the two builds in both orders.
func eachWayRound(t *testing.T, test func(t *testing.T, first, second build)) {
	t.Helper()
	eachRelease(t, func(t *testing.T, old, now build) {
		for name, pair := range map[string][2]build{"release_first": {old, now}, "current_first": {now, old}} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, pair[0], pair[1])
			})
		}
	})
}

func checkOut(revision string) (build, error) {
	source := filepath.Join(scratch, revision+".source")
	if err := runTool("../../..", "git", "clone", "--quiet", "--shared", "--no-checkout", ".", source); err != nil {
		return build{}, err
	}
	if err := runTool(source, "git", "checkout", "--quiet", "--detach", revision); err != nil {
		return build{}, err
	}
	return compile(revision, source)
}

func compile(name, source string) (build, error) {
	b := build{name, source, filepath.Join(scratch, name+".exe")} // Windows needs the extension
	return b, runTool(source, "go", "build", "-buildvcs=false", "-o", b.binary, ".")
}

// offline keeps the go command from downloading, since tests stay off the network.
func offline() []string { return append(os.Environ(), "GOPROXY=off", "GOWORK=off") }

func runTool(dir, name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, offline()
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", cmd, err, bytes.TrimSpace(out))
	}
	return nil
}

// atHome makes home the working folder of cmd, and the place of all that it keeps.
func atHome(cmd *exec.Cmd, home string) *exec.Cmd {
	cmd.Dir = home
	cmd.Env = append(cmd.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home, "GORACE=atexit_sleep_ms=0")
	return cmd
}
