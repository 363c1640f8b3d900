package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// storedFiles holds files that releases wrote. Its README says what is in them.
const storedFiles = "testdata/stored"

// scriptPatience only ends a script that has failed. It covers the longest chase.
const scriptPatience = 90 * time.Second

// TestCommands runs each script beside a LAN of three hosts, with these commands:
//
//	on HOST STATUS PROGRAM ARG...    run to the end, and expect that status
//	start NAME HOST PROGRAM ARG...   run in the background, into NAME.out and NAME.err
//	page NAME HOST URL               start a stand-in for a browser in the same way
//	fetch HOST URL                   print what a browser is given, and expect status 200
//	await FILE REGEXP                wait for a match
//	signal NAME INT|TERM|HUP|KILL
//	ended NAME STATUS                wait for the end, and expect that status
func TestCommands(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/commands/*.txtar")
	docs, err := filepath.Abs(filepath.Join(checkout, "docs"))
	lantest.Must(t, err)
	stored, err := filepath.Abs(storedFiles)
	lantest.Must(t, err)
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txtar"), func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath("python3"); err != nil && strings.Contains(file, "tutorial") {
				lantest.Unavailable(t, err)
			}
			s := &script{lan: lantest.New(t, 3), jobs: map[string]*exec.Cmd{}}
			testscript.Run(t, testscript.Params{
				Files: []string{file},
				Setup: func(env *testscript.Env) error {
					env.Setenv("DOCS", docs)
					env.Setenv("STORED", stored)
					env.Defer(s.killJobs)
					return nil
				},
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"on": s.on, "start": s.start, "page": s.page, "fetch": s.fetch,
					"await": s.await, "signal": s.signal, "ended": s.ended,
				},
			})
		})
	}
}

func TestTutorialShowsTheFilesThatAreTested(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(checkout, "docs", "bots.md"))
	lantest.Must(t, err)

	for _, name := range []string{"walker.py", "greedy.py", "chaser.py"} {
		if source, err := os.ReadFile(filepath.Join(checkout, "docs", "bots", name)); err != nil || !bytes.Contains(page, source) {
			t.Errorf("docs/bots.md does not show %s as it is (%v)", name, err)
		}
	}
}

type script struct {
	lan  *lan.LAN
	jobs map[string]*exec.Cmd
}

func (s *script) host(ts *testscript.TestScript, number string) *lan.Host {
	n, err := strconv.Atoi(number)
	ts.Check(err)
	return s.lan.Host(n)
}

// command prepares args to run on a host, in a home folder of that host's own.
func (s *script) command(ts *testscript.TestScript, host string, args []string) *exec.Cmd {
	cmd := s.host(ts, host).Command("env", append([]string{"-C", ts.MkAbs(".")}, args...)...)
	cmd.Env = append(cmd.Environ(), "XDG_CONFIG_HOME="+ts.MkAbs("home"+host), "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
	cmd.WaitDelay = time.Second
	return cmd
}

func (s *script) on(ts *testscript.TestScript, _ bool, args []string) {
	cmd := s.command(ts, args[0], args[2:])
	cmd.Stdout, cmd.Stderr = ts.Stdout(), ts.Stderr()
	ts.Check(cmd.Start())
	wantExit(ts, cmd, args[1])
}

func (s *script) start(ts *testscript.TestScript, _ bool, args []string) {
	s.background(ts, args[0], s.command(ts, args[1], args[2:]))
}

func (s *script) page(ts *testscript.TestScript, _ bool, args []string) {
	s.background(ts, args[0], s.host(ts, args[1]).Func(page, args[2], args[0]))
}

func (s *script) fetch(ts *testscript.TestScript, _ bool, args []string) {
	cmd := s.host(ts, args[0]).Func(fetch, args[1])
	cmd.Stdout, cmd.Stderr = ts.Stdout(), ts.Stderr()
	ts.Check(cmd.Run())
}

func (s *script) background(ts *testscript.TestScript, name string, cmd *exec.Cmd) {
	into := func(suffix string) *os.File {
		file, err := os.Create(ts.MkAbs(name + suffix))
		ts.Check(err)
		ts.Defer(func() { _ = file.Close() })
		return file
	}
	cmd.Stdout, cmd.Stderr = into(".out"), into(".err")
	ts.Check(cmd.Start())
	s.jobs[name] = cmd
}

func (s *script) await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[1])
	for deadline := time.Now().Add(scriptPatience); ; time.Sleep(50 * time.Millisecond) {
		content, _ := os.ReadFile(ts.MkAbs(args[0])) // it may not be there yet
		if pattern.Match(content) {
			return
		}
		if time.Now().After(deadline) {
			for name := range s.jobs {
				ts.Logf("%s.err: %s", name, ts.ReadFile(name+".err"))
			}
			ts.Fatalf("no match; the file ends with:\n%s", bytes.TrimSpace(content[max(0, len(content)-2000):]))
		}
	}
}

func (s *script) signal(ts *testscript.TestScript, _ bool, args []string) {
	signals := map[string]syscall.Signal{"INT": syscall.SIGINT, "TERM": syscall.SIGTERM, "HUP": syscall.SIGHUP, "KILL": syscall.SIGKILL}
	ts.Check(s.jobs[args[0]].Process.Signal(signals[args[1]]))
}

func (s *script) ended(ts *testscript.TestScript, _ bool, args []string) {
	defer func() { ts.Logf("%s", ts.ReadFile(args[0]+".err")) }()
	wantExit(ts, s.jobs[args[0]], args[1])
}

func (s *script) killJobs() {
	for _, cmd := range s.jobs {
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
	}
}

func wantExit(ts *testscript.TestScript, cmd *exec.Cmd, status string) {
	defer time.AfterFunc(scriptPatience, func() { _ = cmd.Process.Kill() }).Stop()
	err := cmd.Wait()
	if got := strconv.Itoa(cmd.ProcessState.ExitCode()); got != status {
		ts.Fatalf("status %s (%v), want %s", got, err, status)
	}
}
