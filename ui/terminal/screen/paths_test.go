package screen

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

// inFolderOf makes the working folder one with these mazes in it.
func inFolderOf(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for _, file := range files {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(testMaps["small"].String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestPathIsCompletedAsFarAsItIsClear(t *testing.T) {
	inFolderOf(t, "Year 7/Zoë.txt", "Year 7/Zoé.txt", "Year 7/.hidden", "other.txt")
	for line, want := range map[string][]string{
		"o":           {"other.txt"},
		"year":        {filepath.FromSlash("Year 7/")},
		"'Year 7/'":   {"Year 7/Zo", "Zoé.txt", "Zoë.txt"},
		"Year 7/zoë":  {"Year 7/Zoë.txt"},
		"":            {"", filepath.FromSlash("Year 7/"), "other.txt"},
		"none":        {""},
		"none/at/all": {""},
	} {
		longer, choices, err := completePath(line)

		if got := append([]string{longer}, choices...); !slices.Equal(got, want) || (err != nil) != slices.Equal(want, []string{""}) {
			t.Errorf("%q gives %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestTabCompletesTheMapsPath(t *testing.T) {
	inFolderOf(t, "mazes/dragon.txt")
	inMenu(t, "Map from a file", func(h *harness) {
		h.press(keys.Enter)

		h.press('m', keys.Tab, keys.Tab, keys.Enter)

		if h.settings.Map != "dragon" {
			t.Errorf("settings = %+v", h.settings)
		}
	})
}

func TestFolderIsPlayedAsAPlaylistUntilAnotherMapIsChosen(t *testing.T) {
	inFolderOf(t, "mazes/a.txt", "mazes/b.txt")
	inMenu(t, "Map from a file", func(h *harness) {
		h.press(keys.Enter, 'm', keys.Tab, keys.Enter)
		h.wantMatch(`Map +2 mazes`)

		h.press(keys.Up, keys.Left)

		if s := h.settings; s.Playlist != nil || s.Map != view.RandomMap {
			t.Errorf("settings = %+v", s)
		}
	})
}

func TestRefereeIsWarnedOfAMazeThatIsTooSmall(t *testing.T) {
	small := &view.Playlist{Mazes: []view.Maze{{Name: "big", Map: testMaps["class"]}, {Name: "den", Map: testMaps["small"]}}}
	for name, choice := range map[string]mapChoice{"starter": {name: "starter"}, "den": {playlist: small}} {
		withScreen(t, showingThen(class("class", 30, view.Waiting), func(h *harness) {
			h.wantNoText("is small")

			h.happen(func() { h.view.Settings.Map, h.view.Settings.Playlist = choice.name, choice.playlist })
			h.wait(time.Second)

			h.wantText("The maze " + name + " is small for 30 players")
		}))
	}
}
