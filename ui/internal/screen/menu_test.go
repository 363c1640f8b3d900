package screen

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"maze/maps"
	"maze/session"
	"maze/ui/internal/keys"
)

// inMenu runs a story that begins on one row of the referee's menu.
func inMenu(t *testing.T, row string, story func(*desk)) {
	atDesk(t, showingThen(class("small", 3, session.Play), func(d *desk) {
		d.press('M')
		d.pick(row)
		story(d)
	}))
}

func TestMenuChangesEachSetting(t *testing.T) {
	for row, change := range map[string]func(*session.Settings){
		"Map":          func(s *session.Settings) { s.Map = maps.Builtins()[0].Name },
		"Round length": func(s *session.Settings) { s.Round = 5 * time.Minute },
		"Speed":        func(s *session.Settings) { s.Speed = session.Fast },
		"Pigeons":      func(s *session.Settings) { s.Pigeons = 1 },
		"Bots":         func(s *session.Settings) { s.Bots = 1 },
		"Bot level":    func(s *session.Settings) { s.BotLevel = session.Hard },
		"Teams":        func(s *session.Settings) { s.Teams = 2 },
		"Locked":       func(s *session.Settings) { s.Locked = true },
	} {
		inMenu(t, row, func(d *desk) {
			want := session.DefaultSettings()
			change(&want)

			d.press(keys.Right)

			if d.settings != want {
				t.Errorf("%s: settings = %+v, want %+v", row, d.settings, want)
			}
		})
	}
}

func TestQuickChangesAddUpBeforeTheHostAnswers(t *testing.T) {
	inMenu(t, "Bots", func(d *desk) {
		d.press(keys.Left, keys.Right, keys.Right, keys.Up, keys.Right)

		if d.settings.Bots != 2 || d.settings.Pigeons != 1 {
			t.Errorf("settings = %+v", d.settings)
		}
	})
}

func TestMenuEndsTheRound(t *testing.T) {
	inMenu(t, "End the round", func(d *desk) {
		d.press(keys.Enter)

		d.wantCalls("end")
		d.wantNoText("Referee")
	})
}

func TestRefusedOrderIsExplained(t *testing.T) {
	inMenu(t, "End the round", func(d *desk) {
		d.with(func() { d.refusal = errors.New("no round is under way") })

		d.press(keys.Enter)

		d.wantText("No round is under way.")
	})
}

func TestMapFileDroppedOnTheWindowIsPlayed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my maze.txt")
	if err := os.WriteFile(path, []byte(testMaps["class"].String()), 0o600); err != nil {
		t.Fatal(err)
	}
	inMenu(t, "Map from a file", func(d *desk) {
		d.press(keys.Enter)

		d.typeIn("'" + path + "' ")
		d.press(keys.Enter)

		if s := d.settings; s.Map != "my maze" || s.Custom == nil || s.Custom.Width() != 57 {
			t.Errorf("settings = %+v", s)
		}
	})
}

func TestMissingMapFileKeepsThePromptOpen(t *testing.T) {
	inMenu(t, "Map from a file", func(d *desk) {
		d.press(keys.Enter)

		d.typeIn("none.txt")
		d.press(keys.Enter)

		d.wantCalls()
		d.wantText("› none.txt")
	})
}

func TestRefereeRenamesSomeoneWithoutTakingTheirName(t *testing.T) {
	inMenu(t, "Players", func(d *desk) {
		d.press(keys.Enter)
		d.pick("bob")

		d.typeIn("rRob")
		d.press(keys.Enter)

		d.wantCalls("rename 2 Rob")
	})
}

func TestRemovalNeedsConfirming(t *testing.T) {
	inMenu(t, "Players", func(d *desk) {
		d.press(keys.Enter)
		d.pick("bob")

		d.press(keys.Delete, keys.Escape)
		d.wantCalls()
		d.press(keys.Delete, keys.Enter)

		d.wantCalls("remove 2")
	})
}

func TestMenuClosesWhenTheControlsPass(t *testing.T) {
	inMenu(t, "Players", func(d *desk) {
		d.press(keys.Enter)

		d.happen(func() { d.view = asPupil(d.view) })

		d.wantNoText("Del remove")
		d.wantNoText("Referee")
	})
}
