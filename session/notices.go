package session

import (
	"time"

	"maze/peer"
)

const noticeFor = 4 * time.Second

// notices turns changes of host, referee and name into a line for the screen.
type notices struct {
	host    peer.Seat
	referee *seat
	name    string

	line  string
	until time.Duration
}

// update returns the line to show now, if any.
func (n *notices) update(status peer.Status, referee, self *seat, hostName string) string {
	first := n.host == 0
	say := func(line string) {
		if !first {
			n.line, n.until = line, status.Now+noticeFor
		}
	}
	if status.Host != 0 && status.Host != n.host {
		if n.host = status.Host; status.Hosting() {
			say("This machine is now the host")
		} else {
			say(hostName + " is now the host")
		}
	}
	if self != nil && self.Name != n.name {
		n.name = self.Name
		say("You are now " + self.Name)
	}
	if referee != n.referee {
		if n.referee = referee; referee != nil && referee == self {
			say("You are now the referee")
		} else if referee != nil {
			say(referee.Name + " is now the referee")
		}
	}
	if status.Now >= n.until || n.until-status.Now > noticeFor {
		return ""
	}
	return n.line
}
