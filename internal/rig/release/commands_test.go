package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/lan/lantest"
)

// call runs a command that uses no network, and returns its output and status.
func (b build) call(t *testing.T, home string, args ...string) (string, int) {
	t.Helper()
	cmd := atHome(exec.CommandContext(t.Context(), b.binary, args...), home)
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

func TestCommandsAndFlagsStay(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		released, offered := old.usage(t), now.usage(t)
		for _, known := range []string{"maze -h", "maze --teams VALUE", "maze map check --json", "maze host --round defaults to 3m", "maze man"} {
			if !slices.Contains(released, known) {
				t.Fatalf("%q was not read from the release:\n%s", known, strings.Join(released, "\n"))
			}
		}

		for _, use := range released {
			if !slices.Contains(offered, use) {
				t.Errorf("gone: %s", use)
			}
		}
	})
}

var (
	subcommandLine = regexp.MustCompile(`(?m)^([a-z]+)\t`)
	flagLine       = regexp.MustCompile(`^(?:(-\w), )?(--[\w-]+)( [^ ]+)?  `)
	flagStart      = regexp.MustCompile(`\n {2,6}-`)
	defaultValue   = regexp.MustCompile(`\(default\s+([^\s)]+)\)`)
)

// usage lists the ways to call a command and those below it, one a string.
func (b build) usage(t *testing.T, command ...string) []string {
	t.Helper()
	home, name := t.TempDir(), strings.Join(append([]string{"maze"}, command...), " ")
	uses := []string{name}
	help, _ := b.call(t, home, append(command, "--help")...)
	for _, entry := range flagStart.Split(help, -1) {
		flag := flagLine.FindStringSubmatch("-" + entry)
		if flag == nil {
			continue
		}
		if flag[1] != "" {
			uses = append(uses, name+" "+flag[1])
		}
		use := flag[2]
		if flag[3] != "" {
			use += " VALUE"
		}
		uses = append(uses, name+" "+use)
		if value := defaultValue.FindStringSubmatch(entry); value != nil {
			uses = append(uses, name+" "+flag[2]+" defaults to "+value[1])
		}
		if name == "maze host" && b.takesHiddenFlag(t, flag[2]) {
			uses = append(uses, "maze "+use)
		}
	}
	for _, below := range b.subcommands(t, command) {
		uses = append(uses, b.usage(t, slices.Concat(command, []string{below})...)...)
	}
	return uses
}

// subcommands returns the words that complete a command and have help of their own.
func (b build) subcommands(t *testing.T, command []string) (names []string) {
	t.Helper()
	if len(command) == 0 {
		names = []string{"man", "completion"} // help does not list these
	}
	out, _ := b.call(t, t.TempDir(), slices.Concat([]string{"__complete"}, command, []string{""})...)
	for _, match := range subcommandLine.FindAllStringSubmatch(out, -1) {
		names = append(names, match[1])
	}
	return slices.DeleteFunc(names, func(name string) bool {
		_, status := b.call(t, t.TempDir(), slices.Concat([]string{"help"}, command, []string{name})...)
		return status != 0
	})
}

// takesHiddenFlag reports whether plain "maze" knows a flag. Its help leaves out
// those of "maze host", which it also takes.
func (b build) takesHiddenFlag(t *testing.T, flag string) bool {
	t.Helper()
	out, _ := atHome(exec.CommandContext(t.Context(), b.binary, "--help", flag), t.TempDir()).CombinedOutput()
	return !strings.Contains(string(out), "unknown flag")
}

func TestMapCommandsAnswerAlike(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		home := t.TempDir()
		const pocket = "+--+--+--+\n|     |  |\n+  +  +--+\n|        |\n+--+--+--+\n" // draws a warning
		lantest.Must(t, os.WriteFile(filepath.Join(home, "pocket.txt"), []byte(pocket), 0o600))
		calls := []string{
			"map new --seed 7", "map new --seed 8 --size 41x13", "map show pocket.txt", "map check pocket.txt --json",
			"map show no-such-file", "map new --size 1x1", "map show", "no-such-command", "list --no-such-flag", "serve --teams 1",
		}
		builtIn, _ := filepath.Glob(filepath.Join(old.source, "maps", "builtin", "*.txt"))
		if len(builtIn) == 0 {
			t.Fatal("found no built-in map in the release")
		}
		for _, file := range builtIn {
			name := strings.TrimSuffix(filepath.Base(file), ".txt")
			calls = append(calls, "map show "+name, "map check --json "+name)
		}

		for _, call := range calls {
			args := append(strings.Fields(call), "--interface=lo")
			want, wantStatus := old.call(t, home, args...)
			got, status := now.call(t, home, args...)
			switch {
			case status != wantStatus:
				t.Errorf("maze %s: status %d, was %d", call, status, wantStatus)
			case strings.Contains(call, "--json"):
				if err := keepsJSON(want, got); err != nil {
					t.Errorf("maze %s: %v", call, err)
				}
			case got != want:
				t.Errorf("maze %s printed\n%s\nbut it was\n%s", call, got, want)
			}
		}
	})
}
