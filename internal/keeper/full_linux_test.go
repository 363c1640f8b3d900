package keeper

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"maze/internal/gradebook"
	"maze/internal/rig/lan/lantest"
)

const diskRoom = 1 << 20

// smallDisk returns the folder of a file system with diskRoom. To mount one, the test runs
// again in namespaces of its own, and in the first process this returns "".
func smallDisk(t *testing.T) string {
	const variable = "MAZE_TEST_SMALL_DISK"
	if folder := os.Getenv(variable); folder != "" {
		must(t, syscall.Mount("tmpfs", folder, "tmpfs", 0, "size=1m"))
		return folder
	}
	var out strings.Builder
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env, child.Stdout, child.Stderr = append(child.Environ(), variable+"="+t.TempDir()), &out, &out
	child.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
	if os.Getuid() != 0 {
		child.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		child.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		child.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if err := child.Start(); err != nil {
		lantest.Unavailable(t, err)
	}
	if err := child.Wait(); err != nil || !strings.Contains(out.String(), "--- PASS") {
		t.Fatalf("%v\n%s", err, &out)
	}
	return ""
}

func TestFullDiskLosesNoRoundAndNoAnswer(t *testing.T) {
	game, _ := setUp(t)
	disk := smallDisk(t)
	if disk == "" {
		return
	}
	book, ballast := gradebook.At(filepath.Join(disk, "gradebook.sqlite")), filepath.Join(disk, "ballast")
	k := withClass(t, game, book)
	game.finishRound(4)
	k.Step(monday)
	if err := os.WriteFile(ballast, make([]byte, diskRoom), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk gave %v", err)
	}
	k.Answer(pick(asker, ann))
	game.finishRound(5)
	game.answer(1, "Hund")
	k.Step(monday.Add(syncEvery))
	if trouble := k.Status().Trouble; trouble == nil || !strings.Contains(trouble.Error(), "is full") {
		t.Errorf("the teacher is told %v", trouble)
	}

	must(t, os.Remove(ballast))
	k.Step(monday.Add(2 * syncEvery))

	kept, err := book.LessonOf(7)
	must(t, errors.Join(err, k.Status().Trouble))
	if lines := kept.Marks().Lines; len(lines) != 1 || lines[0].Name != "Ann" || lines[0].Total != 9 || lines[0].Accuracy.Right != 1 {
		t.Errorf("got %v", lines)
	}
}
