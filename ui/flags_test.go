package ui

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"maze/session"
	"maze/session/view"
)

func setupFrom(t *testing.T, args ...string) session.Setup {
	t.Helper()
	var game gameFlags
	cmd := &cobra.Command{}
	game.addTo(cmd)
	if err := cmd.ParseFlags(args); err != nil {
		t.Fatal(err)
	}
	setup, _, err := game.load(cmd)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestNoFlagsGiveTheDefaults(t *testing.T) {
	if got := setupFrom(t); got != (session.Setup{Settings: view.DefaultSettings()}) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryGameFlagReachesTheSetup(t *testing.T) {
	got := setupFrom(t, "--title", "Room 12", "--map", "Classic", "--port", "7000", "--start", "--round", "90s", "--pigeons", "2",
		"--bots", "3", "--level", "hard", "--teams", "4", "--speed", "fast", "--max-players", "30")

	want := session.Setup{Title: "Room 12", Port: 7000, Start: true, Settings: view.Settings{
		Map: "classic", Round: 90 * time.Second, Pigeons: 2, Bots: 3, BotLevel: view.Hard, Teams: 4, Speed: view.Fast, MaxPlayers: 30,
	}}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestMapFileIsSentUnderItsOwnNameAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "spiral.txt")
	if err := os.WriteFile(path, []byte("#####\n#...#\n#####\n"), 0o600); err != nil {
		t.Fatal(err)
	}

	got := setupFrom(t, "--map", path).Settings

	if got.Map != "spiral" || got.Custom == nil || got.Custom.Floor() != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheLoginNameOfASharedAccountIsLeftToTheHost(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Setenv("USER", "student")

	for flag, want := range map[string]string{"student": "student", "": "", " ": ""} {
		if cfg, _ := (&app{name: flag}).personConfig(view.Playing); cfg.Name != want {
			t.Errorf("--name %q asks for %q, want %q", flag, cfg.Name, want)
		}
	}
}

func TestRandomMapIsLeftToEachRound(t *testing.T) {
	if got := setupFrom(t, "--map", "Random").Settings; got.Map != view.RandomMap || got.Custom != nil {
		t.Errorf("got %+v", got)
	}
}
