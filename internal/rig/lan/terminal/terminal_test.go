//go:build unix

package terminal

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

const patience = 20 * time.Second

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func shell(t *testing.T, script string, env ...string) *Terminal {
	t.Helper()
	cmd := exec.Command("sh", "-c", script)
	cmd.Env = append(os.Environ(), env...)
	term, err := Start(cmd, 40, 5)
	must(t, err)
	t.Cleanup(term.Close)
	return term
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestKeysReachTheProgram(t *testing.T) {
	term := shell(t, `read name; echo "hello $name"`)
	must(t, term.Type("ann"+Enter))
	must(t, term.AwaitText(patience, "hello ann"))
}

func TestCellsKeepTheirColumnAndColour(t *testing.T) {
	term := shell(t, `printf '迷\033[31m&\033[0m&'`)
	must(t, term.Wait(patience))

	s := term.Screen()
	found := s.Find("&")
	if !slices.Equal(found, []Point{{2, 0}, {3, 0}}) || !s.At(found[0]).Red() || s.At(found[1]).Red() {
		t.Errorf("found & at %v in %v", found, s.Rows[0][:4])
	}
}

func TestProgramSeesANewSize(t *testing.T) {
	term := shell(t, `read _; stty size`)
	must(t, term.Resize(100, 30))
	must(t, term.Type(Enter))
	must(t, term.AwaitText(patience, "30 100"))
}

func TestCallersOwnTerminalIsNotInherited(t *testing.T) {
	t.Setenv("TERM", "dumb")
	t.Setenv("NO_COLOR", "1")
	term := shell(t, `echo "$TERM,$NO_COLOR,$LANG."`, "LANG=POSIX")
	must(t, term.AwaitText(patience, "xterm-256color,,POSIX."))
}

func TestHangUpSignalsTheProgram(t *testing.T) {
	term := shell(t, `trap 'exit 7' HUP; echo ready; while :; do sleep 0.05; done`)
	must(t, term.AwaitText(patience, "ready"))

	term.HangUp()

	var exit *exec.ExitError
	if err := term.Wait(patience); !errors.As(err, &exit) || exit.ExitCode() != 7 {
		t.Errorf("ended with %v, want status 7", err)
	}
}

func TestStallBlocksTheProgramUntilItEnds(t *testing.T) {
	term := shell(t, `read _; head -c 300000 /dev/zero; echo done`)
	term.Stall(true)
	must(t, term.Type(Enter))
	if err := term.Wait(300 * time.Millisecond); err == nil {
		t.Fatal("the program wrote everything to a stalled terminal")
	}
	term.Stall(false)
	must(t, term.AwaitText(patience, "done"))
}

func TestFailedWaitShowsTheScreen(t *testing.T) {
	err := shell(t, `echo pigeon`).AwaitText(patience, "dove")
	if err == nil || !strings.Contains(err.Error(), "pigeon") {
		t.Errorf("got %v", err)
	}
}
