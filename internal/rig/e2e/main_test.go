// Package e2e tests the real binary, as people and scripts use it.
package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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
	if binary != "" {
		m.Run()
		return
	}
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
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
	if out, err := exec.Command("go", "build", "-o", binary, "maze").CombinedOutput(); err != nil {
		return fmt.Errorf("building maze: %w\n%s", err, out)
	}
	if err := os.Setenv(binaryVariable, binary); err != nil {
		return err
	}
	m.Run()
	return nil
}
