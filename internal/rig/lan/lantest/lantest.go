// Package lantest gives tests a sealed LAN. Where the machine cannot make one,
// they skip with the reason, or fail if the environment has CI=true.
package lantest

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/lan"
)

// Patience is how long Eventually waits. It is generous because it only ends a
// test that has failed; speed is measured by benchmarks.
const Patience = 20 * time.Second

// New returns a LAN of n hosts that lasts as long as the test. The test itself
// stays on the real network, and must only start processes on the hosts.
func New(t testing.TB, n int) *lan.LAN {
	t.Helper()
	t.TempDir() // so that the test's folders outlive the processes that write to them
	l, err := lan.New(n)
	if errors.Is(err, lan.ErrUnavailable) {
		Unavailable(t, err)
	}
	Must(t, err)
	t.Cleanup(func() { Must(t, l.Close()) })
	return l
}

// Run calls body on host 1 of a new LAN of n hosts, where it may use the
// network freely. To get there, the test runs again in a process of its own,
// so it should do nothing before or after Run but call t.Parallel.
func Run(t *testing.T, n int, body func(l *lan.LAN)) {
	t.Helper()
	if l, ok := lan.Inside(); ok {
		body(l)
		return
	}
	levels := strings.Split(t.Name(), "/")
	for i, name := range levels {
		levels[i] = "^" + regexp.QuoteMeta(name) + "$"
	}
	cmd := New(t, n).Host(1).Self("-test.v", "-test.timeout=5m", "-test.run="+strings.Join(levels, "/"))
	cmd.WaitDelay = time.Second // a process left on the LAN may hold the output open
	out, err := cmd.CombinedOutput()
	switch {
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		t.Fatalf("on the LAN: %v\n%s", err, out)
	case bytes.Contains(out, []byte("--- SKIP: "+t.Name()+" ")):
		t.Skipf("on the LAN:\n%s", out)
	case !bytes.Contains(out, []byte("--- PASS: "+t.Name()+" ")):
		t.Fatalf("the test did not run on the LAN:\n%s", out)
	}
	t.Logf("on the LAN:\n%s", out)
}

// Start starts cmd, and kills it when the test ends. Unless cmd.Stderr is set,
// what it writes there is logged if the test fails.
func Start(t testing.TB, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	var complaint bytes.Buffer
	if cmd.Stderr == nil {
		cmd.Stderr = &complaint
	}
	cmd.WaitDelay = time.Second
	Must(t, cmd.Start())
	t.Cleanup(func() {
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
		if t.Failed() && complaint.Len() > 0 {
			t.Logf("%s:\n%s", cmd, &complaint)
		}
	})
	return cmd
}

// Must ends the test if any of errs is not nil.
func Must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for check to return nil, and otherwise ends the test with
// its last error.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", Patience, err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Unavailable ends a test that needs something which this machine lacks.
func Unavailable(t testing.TB, reason error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("LAN tests may not skip in CI: %v", reason)
	}
	t.Skip(reason)
}
