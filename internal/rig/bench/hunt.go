//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	"maze/internal/rig/lan/terminal"
)

const (
	huntPlaying = "Ammo:"
	huntAsking  = "Enter letter"
)

// startHunt starts BSD hunt on machine 1, where it forks its server.
func (r *room) startHunt() {
	if _, err := exec.LookPath(r.bench.hunt); err != nil {
		failf("install bsdgames, or give -hunt: %w", err)
	}
	r.joinHunt(1)
}

// joinHunt returns once the maze is on the screen. The flags answer hunt's
// questions beforehand, and -p keeps its server from paging a mailing list.
func (r *room) joinHunt(machine int, args ...string) *terminal.Terminal {
	args = append(args, "-n", fmt.Sprint("p", machine), "-t", strconv.Itoa(machine), "-p", "26741")
	cmd := r.Host(machine).Command(r.bench.hunt, args...)
	cmd.Env = append(cmd.Environ(), "TERM=linux")
	t := r.open(cmd)
	asked := false
	must(t.Await(patience, func(s terminal.Screen) bool {
		text := s.String()
		asked = strings.Contains(text, huntAsking)
		return asked || strings.Contains(text, huntPlaying)
	}))
	if asked {
		must(t.Type("a"), t.AwaitText(patience, huntPlaying))
	}
	return t
}
