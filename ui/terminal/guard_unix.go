//go:build unix

package terminal

import (
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/sys/unix"
)

// guardScript notes the terminal's modes, says so, and waits for the first line of
// a crash report. It then restores the terminal and repeats that line, which was
// printed on the screen that it has just left.
const guardScript = `trap '' INT TSTP TTOU
modes=$(stty -g </dev/tty)
echo >&0
IFS= read -r cause || exit 0
stty "$modes" </dev/tty
printf '%s%s\n' "$1" "$cause"
cat >/dev/null`

// guard arranges for the terminal to be restored after a crash. A panic runs the
// deferred calls of its own goroutine only, and a fatal error runs none, so that
// takes another process: a shell that is sent the runtime's crash report. Where
// none can be started, the game goes on unguarded.
func (c *console) guard(info *terminfo.Terminfo) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return
	}
	unix.CloseOnExec(pair[0])
	unix.CloseOnExec(pair[1])
	// With next to no buffer the report waits for the guard, which so finishes
	// before the program exits and the user's shell takes the terminal.
	_ = unix.SetsockoptInt(pair[0], unix.SOL_SOCKET, unix.SO_SNDBUF, 1)
	ours, theirs := os.NewFile(uintptr(pair[0]), "crash"), os.NewFile(uintptr(pair[1]), "guard")
	defer ours.Close() //nolint:errcheck // the runtime keeps a duplicate

	shell := exec.Command("/bin/sh", "-c", guardScript, "maze-guard", leaving(info))
	shell.Stdin, shell.Stdout = theirs, c.device
	err = shell.Start()
	_ = theirs.Close()
	if err != nil {
		return
	}
	if _, err := ours.Read(make([]byte, 1)); err == nil {
		_ = debug.SetCrashOutput(ours, debug.CrashOptions{})
	}
	c.dismiss = func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = shell.Process.Kill()
		_ = shell.Wait()
	}
}

// leaving returns the sequences that undo what tcell does to a terminal.
func leaving(info *terminfo.Terminfo) string {
	var out strings.Builder
	if info.XTermLike {
		out.WriteString("\x1b[?2026l\x1b[?9001l\x1b[<u\x1b[>4;0m") // held output, and three ways to report keys
	}
	info.TPuts(&out, info.AttrOff+info.ShowCursor+info.ExitKeypad+info.EnableAutoMargin+info.ExitCA)
	return out.String()
}
