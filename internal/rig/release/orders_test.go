//go:build linux

package release

import (
	"testing"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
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

		// The key does what the referee's own screen offers, which may be behind the pupil's.
		for _, order := range []struct{ hint, phase string }{{"p start", "play"}, {"p pause", "paused"}, {"p resume", "play"}} {
			lantest.Must(t, referee.AwaitText(lantest.Patience, order.hint))
			lantest.Must(t, referee.Type("p"))
			pupil.awaits(order.phase, func(s state) bool { return s.Phase == order.phase })
		}
		lantest.Must(t, referee.Type("r"+terminal.Backspace+"ann"+terminal.Enter))
		pupil.awaits("the new name", func(s state) bool { return s.score("ann") >= 0 })
	})
}
