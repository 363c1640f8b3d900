package screen

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/keys"
)

// inMenu runs a story that begins on one row of the referee's menu.
func inMenu(t *testing.T, row string, story func(*harness)) {
	withScreen(t, showingThen(class("small", 3, view.Play), func(h *harness) {
		h.press('M')
		h.pick(row)
		story(h)
	}))
}

func TestMenuChangesEachSetting(t *testing.T) {
	for row, change := range map[string]func(*view.Settings){
		"Map":          func(s *view.Settings) { s.Map = maps.Builtins()[0].Name },
		"Round length": func(s *view.Settings) { s.Round = 5 * time.Minute },
		"Speed":        func(s *view.Settings) { s.Speed = view.Fast },
		"Pigeons":      func(s *view.Settings) { s.Pigeons = 1 },
		"Bots":         func(s *view.Settings) { s.Bots = 1 },
		"Bot level":    func(s *view.Settings) { s.BotLevel = view.Hard },
		"Teams":        func(s *view.Settings) { s.Teams = 2 },
		"Mode":         func(s *view.Settings) { s.Mode = view.Together },
		"Rounds":       func(s *view.Settings) { s.Rounds = 1 },
		"Made-up":      func(s *view.Settings) { s.MadeUpNames = true },
		"Keep pupils'": func(s *view.Settings) { s.NoBots = true },
		"Locked":       func(s *view.Settings) { s.Locked = true },
	} {
		inMenu(t, row, func(h *harness) {
			want := view.DefaultSettings()
			change(&want)

			h.press(keys.Right)

			if h.settings != want {
				t.Errorf("%s: settings = %+v, want %+v", row, h.settings, want)
			}
		})
	}
}

func TestQuickChangesAddUpBeforeTheHostAnswers(t *testing.T) {
	inMenu(t, "Bots", func(h *harness) {
		h.press(keys.Left, keys.Right, keys.Right, keys.Up, keys.Right)

		if h.settings.Bots != 2 || h.settings.Pigeons != 1 {
			t.Errorf("settings = %+v", h.settings)
		}
	})
}

func TestMenuEndsTheRound(t *testing.T) {
	inMenu(t, "End the round", func(h *harness) {
		h.press(keys.Enter)

		h.wantCalls("end")
		h.wantNoText("Referee")
	})
}

func TestRefusedOrderIsExplained(t *testing.T) {
	inMenu(t, "End the round", func(h *harness) {
		h.with(func() { h.refusal = errors.New("no round is under way") })

		h.press(keys.Enter)

		h.wantText("No round is under way.")
	})
}

func TestMapFileDroppedOnTheWindowIsPlayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my maze.txt")
	if err := os.WriteFile(path, []byte(testMaps["class"].String()), 0o600); err != nil {
		t.Fatal(err)
	}
	inMenu(t, "Map from a file", func(h *harness) {
		h.press(keys.Enter)

		h.typeIn("'" + path + "' ")
		h.press(keys.Enter)

		if s := h.settings; s.Map != "my maze" || s.Custom == nil || s.Custom.Width() != 57 {
			t.Errorf("settings = %+v", s)
		}
	})
}

func TestMissingMapFileKeepsThePromptOpen(t *testing.T) {
	inMenu(t, "Map from a file", func(h *harness) {
		h.press(keys.Enter)

		h.typeIn("none.txt")
		h.press(keys.Enter)

		h.wantCalls()
		h.wantText("› none.txt")
	})
}

func TestRemovalNeedsConfirming(t *testing.T) {
	inMenu(t, "Players", func(h *harness) {
		h.press(keys.Enter)
		h.pick("bob")

		h.press(keys.Delete, keys.Escape)
		h.wantCalls()
		h.press(keys.Delete, keys.Enter)

		h.wantCalls("remove 2")
	})
}

func TestMenuClosesWhenTheControlsPass(t *testing.T) {
	inMenu(t, "Players", func(h *harness) {
		h.press(keys.Enter)

		h.happen(func() { h.view = asPupil(h.view) })

		h.wantNoText("Find:")
		h.wantNoText("Referee")
	})
}

func TestHostsLateAnswerIsShownBesideTheMenu(t *testing.T) {
	for want, notice := range map[string]view.Notice{
		"The host refused. That round is over.": {Kind: view.OrderRefused, Denial: view.RoundOver},
		"your settings were overruled":          {Kind: view.SettingsOverruled},
	} {
		inMenu(t, "Locked", func(h *harness) {
			h.happen(func() { h.view.News = notice })

			h.wantText(want)
		})
	}
}
