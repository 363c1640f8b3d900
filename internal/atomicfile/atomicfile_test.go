package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLinkIsFollowedNotReplaced(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := Write(target, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no symbolic links here:", err)
	} else if _, err := os.Lstat(link); err != nil {
		t.Skip("Wine only pretends to make one:", err)
	}

	err := Write(link, []byte("new"), 0o600)

	if got, _ := os.ReadFile(target); string(got) != "new" || err != nil {
		t.Errorf("the target holds %q, error %v", got, err)
	}
}

func TestFailureLeavesNoLitter(t *testing.T) {
	dir := t.TempDir()
	inTheWay := filepath.Join(dir, "folder")
	if err := os.Mkdir(inTheWay, 0o700); err != nil {
		t.Fatal(err)
	}

	err := Write(inTheWay, []byte("new"), 0o600)

	if entries, _ := os.ReadDir(dir); len(entries) != 1 || err == nil {
		t.Errorf("the folder holds %v, error %v", entries, err)
	}
}
