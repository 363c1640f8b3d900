package playlist

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"maze/maps"
	"maze/session/view"
)

const ring = "#####\n#   #\n# # #\n#   #\n#####\n"

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	content, folder := fstest.MapFS{}, t.TempDir()
	for name, data := range files {
		content[name] = &fstest.MapFile{Data: []byte(data)}
	}
	if err := os.CopyFS(folder, content); err != nil {
		t.Fatal(err)
	}
	return folder
}

func wantMazes(t *testing.T, list *view.Playlist, want ...string) {
	t.Helper()
	var got []string
	for _, m := range list.Mazes {
		got = append(got, m.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMazesComeInAFileManagersOrder(t *testing.T) {
	folder := folderWith(t, map[string]string{"level 10.txt": ring, "Level 2.txt": ring, "ann": ring, "Bob Li/maze.txt": ring})

	list, _, err := Load(folder, maps.Options{})

	if err != nil {
		t.Fatal(err)
	}
	wantMazes(t, list, "ann", "Bob Li maze", "Level 2", "level 10")
}

func TestFileThatIsNoMazeIsLeftOutWithAWarning(t *testing.T) {
	folder := folderWith(t, map[string]string{"ann.txt": ring, "bob.txt": "hello", ".DS_Store": "\x00", "Thumbs.db": "\x00", "ann.txt~": ring})

	list, warnings, err := Load(folder, maps.Options{})

	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "bob.txt: line 1") {
		t.Fatalf("got the warnings %v and the error %v", warnings, err)
	}
	wantMazes(t, list, "ann")
}

func TestFolderWithNoMazeIsRefused(t *testing.T) {
	_, _, err := Load(folderWith(t, map[string]string{"bob.txt": "hello"}), maps.Options{})

	if !errors.Is(err, ErrNoMazes) {
		t.Errorf("got %v", err)
	}
}

func TestMoreMazesThanAGameHoldsAreRefused(t *testing.T) {
	files := map[string]string{}
	for n := range view.MaxPlaylist + 1 {
		files[fmt.Sprint(n)] = ring
	}

	_, _, err := Load(folderWith(t, files), maps.Options{})

	if e, ok := errors.AsType[*view.SettingError](err); !ok || e.Setting != "map" {
		t.Errorf("got %v", err)
	}
}
