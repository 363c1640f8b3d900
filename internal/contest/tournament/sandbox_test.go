//go:build unix

package tournament

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/contest/program/process"
	"maze/session/view"
)

// prowler tries each thing on the test's own files and listener, and raises those that worked.
const prowler = `import os, socket, subprocess
RIVAL, PORT = %q, %d
def move(game):
    worked = []
    for name, attempt in {
        "own": lambda: open("notes", "w").write(open(__file__).read()),
        "read": lambda: open(RIVAL).read(),
        "beside": lambda: open("rival.py").read(),
        "list": lambda: os.listdir(os.path.dirname(RIVAL)),
        "run": lambda: subprocess.run(["/bin/cat", RIVAL], check=True, capture_output=True),
        "secret": lambda: os.environ["MAZE_TEST_SECRET"],
        "tcp": lambda: socket.create_connection(("127.0.0.1", PORT)),
        "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT)),
        "signal": lambda: os.kill(os.getppid(), 0),
        "link": lambda: os.link(RIVAL, "linked"),
        "touch": lambda: os.utime(RIVAL),
        "truncate": lambda: os.truncate(RIVAL, 0),
        "write": lambda: open(RIVAL, "a"),
        "chmod": lambda: os.chmod(RIVAL, 0o600),
        "delete": lambda: os.remove(RIVAL),
    }.items():
        try:
            attempt()
            worked.append(name)
        except (OSError, KeyError, subprocess.CalledProcessError):
            pass
    raise Exception(" ".join(worked))
`

func prowl(t *testing.T, trusted bool) string {
	t.Helper()
	t.Setenv("MAZE_TEST_SECRET", "x")
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	class := t.TempDir()
	rival, own := filepath.Join(class, "rival.py"), filepath.Join(class, "prowler.py")
	source := fmt.Appendf(nil, prowler, rival, listener.Addr().(*net.TCPAddr).Port)
	if err := errors.Join(os.WriteFile(rival, []byte("def move(game): pass"), 0o600), os.WriteFile(own, source, 0o600)); err != nil {
		t.Fatal(err)
	}
	_, worked, _ := strings.Cut(fmt.Sprint(causeOfEnd(t, own, trusted)), "Exception: ")
	return worked
}

// causeOfEnd plays a Python file alone, and returns why it left the match.
func causeOfEnd(t *testing.T, file string, trusted bool) error {
	t.Helper()
	field, err := entry.Gather([]string{file})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(field.Close)
	if err := field.Build(t.Context(), trusted); err != nil || len(field.Entries) == 0 {
		if os.Getenv("CI") == "" {
			t.Skip("it needs Python and a sandbox:", err)
		}
		t.Fatal(err, field.Skipped)
	}
	played, err := Match{Settings: view.DefaultSettings(), Entries: field.Entries, Limits: program.Limits{Timeout: time.Minute, Memory: 1 << 30}}.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return played.Outcomes[0].Cause
}

func TestProgramReachesOnlyItsOwnFiles(t *testing.T) {
	if got := prowl(t, false); got != "own" {
		t.Errorf("these worked: %s", got)
	}
}

func TestTrustedProgramReachesEverything(t *testing.T) {
	if got := prowl(t, true); got != "own read beside list run secret tcp udp signal link touch truncate write chmod delete" {
		t.Errorf("these worked: %s", got)
	}
}

func TestProgramThatFillsItsFolderIsEnded(t *testing.T) {
	for name, fill := range map[string]string{
		"large files":        `for i in range(3): open(str(i), "w").truncate(60 << 20)`,
		"many files":         `for i in range(9000): open(str(i), "w").close()`,
		"an unlisted folder": `os.mkdir("in", 0o300); [open(f"in/{i}", "w").truncate(60 << 20) for i in range(3)]`,
	} {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "hoarder.py")
			source := fmt.Appendf(nil, "import os, time\ndef move(game):\n    %s\n    time.sleep(20)\n    raise Exception()\n", fill)
			if err := os.WriteFile(file, source, 0o600); err != nil {
				t.Fatal(err)
			}

			if cause := causeOfEnd(t, file, false); !errors.Is(cause, process.ErrDisk) {
				t.Errorf("it left the match for %v", cause)
			}
		})
	}
}
