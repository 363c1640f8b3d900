// Package e2e tests the real binary, as people and scripts use it.
package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"

	"maze/internal/rig/lan"
)

// binary is the path of the maze that is built once for all the tests.
var binary string

// binaryVariable hands that path to copies of this program on a LAN's hosts.
const binaryVariable = "MAZE_E2E_BINARY"

func TestMain(m *testing.M) {
	binary = os.Getenv(binaryVariable)
	lan.Main()
	_ = flag.Set("test.parallel", strconv.Itoa(testsAtOnce())) // -parallel overrides it
	if binary != "" {
		m.Run()
		return
	}
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// testsAtOnce is more than one a core, because these tests mostly wait on real clocks.
func testsAtOnce() int {
	perCore := 3
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		perCore = 2
	}
	return perCore * runtime.GOMAXPROCS(0)
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "maze-e2e")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "maze")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", binary, "maze").CombinedOutput(); err != nil {
		return fmt.Errorf("building maze: %w\n%s", err, out)
	}
	if err := os.Setenv(binaryVariable, binary); err != nil {
		return err
	}
	m.Run()
	return nil
}
