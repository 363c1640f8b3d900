//go:build linux

package browser_test

import (
	"testing"

	"maze/internal/rig/lan/lantest"
)

func TestAReloadAndASecondTabKeepOneSeat(t *testing.T) {
	r := newRoom(t)
	r.serve("--start")
	first := r.join("Ola")
	score := first.scores()

	first.does(first.Reload())
	first.stillHas(score)

	second := r.open(2, small, "/")
	second.stillHas(score)
	first.sees("#gate", "another tab")

	first.does(first.Press("Enter"))
	second.sees("#gate", "another tab")
	first.stillHas(first.scores())
}

func TestThePageMovesToAnotherPeerWhenItsOwnDies(t *testing.T) {
	r := newRoom(t)
	r.serve("--start", "--passcode", "coo")
	r.maze(2, "watch", "10.77.0.1", "--json", "--passcode", "coo")
	ola := r.open(3, small, "/?name=Ola")
	ola.does(ola.Type("#passcode", "coo"), ola.Press("Enter"))
	score := ola.scores()

	lantest.Must(t, r.Host(1).Unplug())

	ola.finds(`location.hostname == "10.77.0.2" && location.hash == ""`)
	ola.stillHas(score)
	ola.does(ola.Reload())
	ola.stillHas(score)
	ola.scores()
}

func TestThePageComesBackToAResumedGame(t *testing.T) {
	r := newRoom(t)
	teacher := r.serve("--start")
	ola := r.join("Ola")
	score := ola.scores()
	// The last second may be lost, so play on for longer than that.
	ola.runsTo(leftEnd, ola.key("KeyA"))
	ola.runsTo(rightEnd, ola.key("KeyD"))
	ola.scores()
	ola.scores()

	lantest.Must(t, teacher.Process.Kill())
	ola.sees("#link", "Keep this page open")
	r.maze(1, "serve", "--resume")

	ola.seesNo("#link")
	ola.stillHas(score)
	ola.scores()
}

func TestAWrongPasscodeIsAskedForAgain(t *testing.T) {
	r := newRoom(t)
	r.serve("--passcode", "coo")
	ola := r.open(2, small, "/?name=Ola")

	ola.does(ola.Type("#passcode", "caw"), ola.Press("Enter"))
	ola.sees("#gate", "Wrong passcode")
	ola.does(ola.Type("#passcode", "coo "), ola.Press("Enter"))

	ola.plays("Ola")
}

func TestAnOldPageOffersToReload(t *testing.T) {
	const beOld = `{ const send = WebSocket.prototype.send
		WebSocket.prototype.send = function (m) { send.call(this, m.replace(/"version":\d+/, '"version":0')) } }; 0`
	r := newRoom(t)
	r.serve()
	ola := r.open(2, small, "/?name=Ola")

	ola.does(ola.Eval(beOld, nil), ola.Press("Enter"))
	ola.sees("#gate", "out of date")
	ola.does(ola.Press("Enter"))

	ola.sees("#gate", "Your name")
	ola.does(ola.Press("Enter"))
	ola.plays("Ola")
}
