//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

var three = []string{"ann", "bob", "cy"}

func TestGameAndScoresOutliveTheHost(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(tb *table, host *person) error{
		"quits":     func(_ *table, host *person) error { return host.Type(terminal.CtrlC) },
		"killed":    func(_ *table, host *person) error { return host.Process().Kill() },
		"unplugged": func(tb *table, _ *person) error { return tb.Host(1).Unplug() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := inARound(t, three)
			ann, bob, cy := tb.people[0], tb.people[1], tb.people[2]
			score := cy.catches()

			lantest.Must(t, fault(tb, ann))

			tb.goesOnWith(bob, cy)
			bob.seesScore("cy", score)
			bob.seesScore("cy", cy.catches())
		})
	}
}

func TestSplitHealsWithThePointsOfBothSides(t *testing.T) {
	t.Parallel()
	tb := inARound(t, []string{"ann", "bob", "cy", "dev"})
	ann, bob, cy, dev := tb.people[0], tb.people[1], tb.people[2], tb.people[3]
	lantest.Must(t, tb.Split([]int{3, 4}))
	bob.sees("dev +away")
	dev.sees("bob +away")
	near, far := bob.catches(), dev.catches()

	lantest.Must(t, tb.Heal())

	for _, p := range tb.people {
		p.seesScore("bob", near)
		p.seesScore("dev", far)
	}
	tb.goesOnWith(ann, bob, cy, dev)
}

func TestFirewalledPlayersMigrateAndANewcomerIsToldWhy(t *testing.T) {
	t.Parallel()
	tb := &table{LAN: lantest.New(t, 4), t: t}
	for _, h := range tb.Hosts()[1:] {
		lantest.Must(t, h.Firewall(true))
	}
	tb.seat(three)
	ann, bob, cy := tb.people[0], tb.people[1], tb.people[2]

	lantest.Must(t, ann.Process().Kill())

	tb.listedOnce(bob, cy)
	bob.seesScore("cy", cy.catches())
	sit(t, tb.freeMachine(), "zoe", "join").sees("(?i)no answer", "firewall")
}

func TestHostWithCableAndWiFiIsListedOnceAndJoinedAtBoth(t *testing.T) {
	t.Parallel()
	tb := &table{LAN: lantest.New(t, 4), t: t}
	// The pupils' firewalls drop an answer from an address that was not asked.
	lantest.Must(t, tb.Host(1).AddInterface("10.77.0.101/24"), tb.Host(2).DropUnasked(), tb.Host(3).DropUnasked())
	ann := sit(t, tb.Host(1), "ann", "host")
	ann.sees("Waiting room")

	sit(t, tb.Host(2), "bob", "join", "10.77.0.1")
	sit(t, tb.Host(3), "cy", "join", "10.77.0.101")

	ann.sees("3 players")
	lantest.Eventually(t, func() error {
		out, err := tb.freeMachine().Run(binary, "list", "--json")
		if err == nil && strings.Count(out, `"address"`) != 1 {
			err = fmt.Errorf("the list is %s", out)
		}
		return err
	})
}

func TestLaptopWakesAtANewAddressInItsOwnSeat(t *testing.T) {
	t.Parallel()
	for sleeper, role := range []string{"host", "client"} {
		t.Run(role, func(t *testing.T) {
			t.Parallel()
			tb := inARound(t, three)
			p, laptop, cy := tb.people[sleeper], tb.Host(sleeper+1), tb.people[2]
			score := p.catches()
			cy.seesScore(p.name, score)
			lantest.Must(t, p.Process().Signal(syscall.SIGSTOP), laptop.Unplug())
			cy.sees(p.name + " +away")

			lantest.Must(t, laptop.SetAddress("10.77.0.99/24"), laptop.Plug(), p.Process().Signal(syscall.SIGCONT))

			cy.seesNo("away")
			cy.sees("3 players")
			p.seesScore(p.name, score)
			tb.goesOnWith(tb.people...)
		})
	}
}

func TestRestartKeepsSeatAndScore(t *testing.T) {
	t.Parallel()
	for name, signal := range map[string]syscall.Signal{"crash": syscall.SIGKILL, "quit": syscall.SIGTERM} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := inARound(t, three)
			ann, bob, cy := tb.people[0], tb.people[1], tb.people[2]
			score := ann.catches()
			bob.seesScore("ann", score)
			lantest.Must(t, ann.Process().Signal(signal))
			_ = ann.Wait(lantest.Patience) // a crash is an error
			tb.listedOnce(bob, cy)

			ann = arrive(t, tb.Host(1), "ann", ann.home)

			ann.sees(`› ann +[1-9]`, "3 players")
			ann.seesScore("ann", score)
			tb.goesOnWith(ann, bob, cy)
		})
	}
}

func TestSharedHomeFolderAndNameGiveSeparateSeats(t *testing.T) {
	t.Parallel()
	tb := inARound(t, []string{"ann", "bob"})
	ann, bob := tb.people[0], tb.people[1]

	arrive(t, tb.Host(2), "bob", bob.home) // a second terminal
	bob.Close()                            // frees the seat's file, as a clone's would be
	clone := arrive(t, tb.freeMachine(), "bob", bob.home)

	clone.sees("4 players")
	ann.sees("4 players", "bob +away")
}

func TestBotsAndTimerCarryOver(t *testing.T) {
	t.Parallel()
	tb := inARound(t, three, "--bots", "2")
	ann, bob, cy := tb.people[0], tb.people[1], tb.people[2]
	const annsRow = `[[:alpha:]] ann +\d+$`
	bob.sees("5 players", annsRow, `Round 1 +29:([0-4]\d|5[0-5])$`)
	before := bob.timeLeft()

	ann.types(terminal.CtrlC)

	bob.seesNo(annsRow)
	if after := bob.timeLeft(); after > before {
		t.Errorf("the timer went back from %v to %v", before, after)
	}
	tb.goesOnWith(bob, cy)
	bob.sees("corridor", "5 players") // with the newcomer
	bob.seesNo("away")
}

func TestPeopleWhoPressEnterTogetherGetOneGame(t *testing.T) {
	t.Parallel()
	const people = 5
	tb := &table{LAN: lantest.New(t, people+1), t: t}
	for i := range people {
		tb.people = append(tb.people, sit(t, tb.Host(i+1), fmt.Sprint("kim", i)))
	}
	// Isolated, each is sure to start a game, however far apart the keys land.
	lantest.Must(t, tb.Split([]int{1}, []int{2}, []int{3}, []int{4}))
	for _, p := range tb.people {
		p.sees("Looking for games|No games")
		p.types(terminal.Enter)
	}
	for _, p := range tb.people {
		p.sees("Waiting room")
	}

	lantest.Must(t, tb.Heal())

	tb.goesOnWith(tb.people...)
}
