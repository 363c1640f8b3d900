//go:build linux && wine

// Package wine tests the Windows build on a sealed LAN. Run it with .ci/wine,
// which builds the programs. The tests share one Wine, and so take turns.
package wine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

func built(name string) string { return filepath.Join(os.Getenv("MAZE_BUILDS"), name) }

func onWindows(host *lan.Host, program string, args ...string) *exec.Cmd {
	cmd := host.Command(os.Getenv("MAZE_WINE"), append([]string{"--run", built(program)}, args...)...)
	cmd.WaitDelay = time.Second // Wine's server outlives it, and holds its output open
	return cmd
}

func onLinux(t *testing.T, host *lan.Host, args ...string) *exec.Cmd {
	cmd := host.Command(built("maze"), args...)
	cmd.Env = append(cmd.Environ(), "XDG_CONFIG_HOME="+t.TempDir())
	return cmd
}

// newLAN returns n hosts, with Wine running on host 1 so that programs start quickly.
func newLAN(t *testing.T, n int) *lan.LAN {
	l := lantest.New(t, n)
	shell := l.Host(1).Command(os.Getenv("MAZE_WINE"), "--run", "cmd")
	_, err := shell.StdinPipe() // keeps it waiting
	lantest.Must(t, err)
	start(t, shell).awaits(">")
	return l
}

// A program is a running command, whose output goes to a file.
type program struct {
	*exec.Cmd
	t   *testing.T
	out string
}

func start(t *testing.T, cmd *exec.Cmd) program {
	out, err := os.CreateTemp(t.TempDir(), "")
	lantest.Must(t, err)
	defer out.Close() //nolint:errcheck // the program has its own copy
	cmd.Stdout, cmd.Stderr = out, out
	return program{lantest.Start(t, cmd), t, out.Name()}
}

func (p program) output() []byte {
	out, err := os.ReadFile(p.out)
	lantest.Must(p.t, err)
	return out
}

func (p program) awaits(text string) program {
	p.t.Helper()
	lantest.Eventually(p.t, func() error {
		if out := p.output(); !bytes.Contains(out, []byte(text)) {
			return fmt.Errorf("no %q in:\n%s", text, out)
		}
		return nil
	})
	return p
}

// A state is a line of the feed.
type state struct {
	Host    string
	Players []struct {
		Name  string
		Score int
	}
}

func (s state) score(name string) int {
	for _, p := range s.Players {
		if p.Name == name {
			return p.Score
		}
	}
	return 0
}

// sees waits until the newest line of the feed satisfies ok.
func (p program) sees(what string, ok func(state) bool) (s state) {
	p.t.Helper()
	lantest.Eventually(p.t, func() error {
		lines := bytes.Split(p.output(), []byte("\n"))
		newest := lines[max(len(lines)-2, 0)]
		if s = (state{}); json.Unmarshal(newest, &s) != nil || !ok(s) {
			return fmt.Errorf("waited for %s, and saw %s", what, newest)
		}
		return nil
	})
	return s
}

func TestGameMovesFromLinuxToWindowsAndBack(t *testing.T) {
	l := newLAN(t, 5)
	windows := l.Host(1)
	server := start(t, onLinux(t, l.Host(2), "serve", "--name=server", "--start", "--round=0", "--map=starter", "--pigeons=16"))
	win := start(t, onWindows(windows, "maze.exe", "bot", "--name=win", "--level=hard")).awaits("Joined")
	start(t, onLinux(t, l.Host(3), "bot", "--name=lin", "--level=hard")).awaits("Joined")
	watchers := []program{
		start(t, onLinux(t, l.Host(4), "watch", "--json")).awaits("time_ms"),
		start(t, onWindows(windows, "maze.exe", "watch", "--json")).awaits("time_ms"),
	}
	before := watchers[0].sees("points", func(s state) bool { return min(s.score("win"), s.score("lin")) >= 5 })

	for _, step := range []struct {
		dies      program
		successor string
		address   *lan.Host
	}{{server, "win", windows}, {win, "lin", l.Host(3)}} {
		lantest.Must(t, step.dies.Process.Kill())

		for _, w := range watchers {
			after := w.sees(step.successor+" to host", func(s state) bool { return s.Host == step.successor })
			if after.score("win") < before.score("win") || after.score("lin") < before.score("lin") {
				t.Fatalf("the scores went from %v to %v", before, after)
			}
			before = after
			w.sees("another point", func(s state) bool { return s.score("lin") > before.score("lin") })
		}
		listed := fmt.Sprintf(`"address":"%s:6293","host":%q`, step.address.Addr(), step.successor)
		start(t, onLinux(t, l.Host(5), "list", "--json")).awaits(listed)
		start(t, onWindows(windows, "maze.exe", "list", "--json")).awaits(listed)
	}
}

func TestDoctorTellsIsolationFromAFirewall(t *testing.T) {
	for want, fault := range map[string]func(*lan.LAN) error{
		"Wi-Fi isolation, unless":    func(l *lan.LAN) error { return l.Filter(lan.Isolation) },
		"The host's firewall blocks": func(l *lan.LAN) error { return l.Host(2).Firewall(true) },
	} {
		t.Run(want, func(t *testing.T) {
			l := newLAN(t, 2)
			lantest.Must(t, fault(l))
			start(t, onLinux(t, l.Host(2), "serve"))

			start(t, onWindows(l.Host(1), "maze.exe", "doctor", "10.77.0.2")).awaits("Likely cause: " + want)
		})
	}
}

func TestDoubleClickedWindowWaitsUntilItsErrorIsRead(t *testing.T) {
	cmd := onWindows(newLAN(t, 1).Host(1), "explorer.exe", "Z:"+built("maze.exe"), "--map=missing.txt")
	cmd.Env = append(cmd.Environ(), "WINEDLLOVERRIDES=explorer.exe=n") // not Wine's own
	keys, err := cmd.StdinPipe()
	lantest.Must(t, err)
	p := start(t, cmd).awaits("maze: ").awaits("Press Enter")
	ended := make(chan *os.ProcessState, 1)
	go func() { state, _ := p.Process.Wait(); ended <- state }()

	select {
	case <-ended:
		t.Fatal("the window closed by itself")
	case <-time.After(6 * time.Second): // longer than maze gives itself to exit
	}
	_, err = io.WriteString(keys, "\r\n")
	lantest.Must(t, err)

	select {
	case state := <-ended:
		if state.ExitCode() != 1 {
			t.Errorf("it ended with %v", state)
		}
	case <-time.After(lantest.Patience):
		t.Error("Enter did not close the window")
	}
}

func TestErrorAtACommandPromptDoesNotWait(t *testing.T) {
	out, _ := onWindows(newLAN(t, 1).Host(1), "maze.exe", "--map=missing.txt").CombinedOutput()

	if got := string(out); !strings.Contains(got, "maze: ") || strings.Contains(got, "Press Enter") {
		t.Errorf("it printed %q", got)
	}
}
