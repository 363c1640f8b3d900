//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// saveTime is far longer than the second within which a game is stored.
const saveTime = 3 * time.Second

func TestListResumesAGameThatCrashed(t *testing.T) {
	t.Parallel()
	tb := inARound(t, []string{"ann"}, "--passcode", "owl", "--results", "class.csv")
	ann := tb.people[0]
	score := ann.catches()
	time.Sleep(saveTime)
	ann.Close()

	again := sitAt(t, tb.Host(1).Command(binary), "ann", ann.home)
	again.sees("ann's game was cut short")
	again.types(terminal.Enter)

	again.seesScore("ann", score)
	if out, err := tb.freeMachine().Run(binary, "list", "--json"); !strings.Contains(out, `"passcode":true`) {
		t.Errorf("the game has lost its passcode: %s (%v)", out, err)
	}
	again.types("m")
	again.chooses("End the round")
	again.types(terminal.Enter)
	again.sees("Saved to .*class.csv")
	data, err := os.ReadFile(filepath.Join(ann.home, "class.csv"))
	lantest.Must(t, err)
	if strings.Count(string(data), ",ann,") != 1 {
		t.Errorf("want one row for ann in:\n%s", data)
	}
}
