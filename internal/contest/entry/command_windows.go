package entry

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/windows"
)

func splitCommand(command string) ([]string, error) { return windows.DecomposeCommandLine(command) }

func isExecutable(path, _ string) bool {
	return slices.Contains([]string{".exe", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path)))
}
