//go:build unix

package entry

import (
	"os"
	"strings"
)

// splitCommand leaves quotes, pipes and variables to the shell.
func splitCommand(command string) ([]string, error) {
	words := strings.Fields(command)
	if strings.ContainsAny(command, "\"'\\$`|&;<>()*?[~#\n") || strings.Contains(words[0], "=") {
		return []string{"/bin/sh", "-c", command}, nil
	}
	return words, nil
}

// isExecutable does not go by the mode alone: on a memory stick every file has it.
func isExecutable(path string, start string) bool {
	info, err := os.Stat(path)
	const elf, machO, universal = "\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"
	for _, magic := range []string{"#!", elf, machO, universal} {
		if strings.HasPrefix(start, magic) {
			return err == nil && info.Mode()&0o111 != 0
		}
	}
	return false
}
