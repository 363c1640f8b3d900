//go:build linux

package release

import (
	"testing"

	"maze/internal/lan/lantest"
	"maze/internal/lan/terminal"
)

func TestRefereeOnTheOtherBuildIsObeyed(t *testing.T) {
	eachWayRound(t, func(t *testing.T, first, second build) {
		machines := newMachines(t, 2)
		machines[0].serve(first, "--round=0")
		referee, err := terminal.Start(machines[1].command(second, "join", "--name=x"), 80, 24)
		lantest.Must(t, err)
		defer referee.Close()
		lantest.Must(t, referee.AwaitText(lantest.Patience, "Waiting room"))
		pupil := machines[0].play(first, "pupil", standsStill)

		for _, phase := range []string{"play", "paused", "play"} {
			lantest.Must(t, referee.Type("p"))
			pupil.awaits(phase, func(s state) bool { return s.Phase == phase })
		}
		lantest.Must(t, referee.Type("r"+terminal.Backspace+"ann"+terminal.Enter))
		pupil.awaits("the new name", func(s state) bool { return s.score("ann") >= 0 })
	})
}
