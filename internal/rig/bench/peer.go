//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/terminal"
)

// A peer is one running maze.
type peer struct {
	*journal
	name    string
	machine *lan.Host
	process *os.Process
	window  *terminal.Terminal // nil with no screen
}

// prepare gives a maze a name, a home folder and a log of its own.
func (r *room) prepare(machine int, args ...string) (*peer, *exec.Cmd) {
	r.started++
	return r.prepareAs(fmt.Sprint("p", r.started), r.Host(machine), args...)
}

func (r *room) prepareAs(name string, machine *lan.Host, args ...string) (*peer, *exec.Cmd) {
	p := &peer{name: name, machine: machine}
	home := filepath.Join(r.dir, p.name)
	p.journal = &journal{file: got(os.CreateTemp(r.dir, p.name+"-*.log"))}
	r.cleanups = append(r.cleanups, func() { _ = p.file.Close() }) // only read
	cmd := p.machine.Command(r.bench.binary, append(args, "--name", p.name, "--log", p.file.Name())...)
	cmd.Env = append(cmd.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home)
	return p, cmd
}

// run starts a maze with no screen.
func (r *room) run(machine int, args ...string) *peer {
	p, cmd := r.prepare(machine, args...)
	p.process = r.start(cmd)
	return p
}

// restart runs a maze that has ended again, with the same name and home folder.
func (r *room) restart(old *peer, args ...string) *peer {
	p, cmd := r.prepareAs(old.name, old.machine, args...)
	p.process = r.start(cmd)
	return p
}

// sit starts a maze in a window.
func (r *room) sit(machine int, args ...string) *peer {
	p, cmd := r.prepare(machine, args...)
	p.window = r.open(cmd)
	p.process = p.window.Process()
	return p
}

// favour gives a host first call on the cores. On a real network it has cores of
// its own, where here it would get one share among 250 processes.
func (p *peer) favour() {
	must(os.WriteFile(fmt.Sprintf("/proc/%d/autogroup", p.process.Pid), []byte("-20"), 0))
}

// seated waits until the peer is in a game.
func (p *peer) seated() *peer {
	poll(2*time.Millisecond, p.inGame)
	return p
}

func (p *peer) inGame() error {
	if len(p.read()) == 0 {
		return fmt.Errorf("%s is in no game", p.name)
	}
	return nil
}

// Headers of the screen.
const (
	playing = `Round \d+ +\d+:\d\d$`
	waiting = `Waiting room`
)

func (p *peer) sees(pattern string) *peer {
	re := regexp.MustCompile("(?m)" + pattern)
	if err := p.window.Await(patience, func(s terminal.Screen) bool { return re.MatchString(s.String()) }); err != nil {
		failf("%s saw no %q: %w", p.name, pattern, err)
	}
	return p
}

// shows reports whether some text comes on the peer's screen in time.
func (p *peer) shows(text string, limit time.Duration) bool {
	return p.window.Await(limit, func(s terminal.Screen) bool { return strings.Contains(s.String(), text) }) == nil
}

func (p *peer) seesNo(text string) {
	must(p.window.Await(patience, func(s terminal.Screen) bool { return !strings.Contains(s.String(), text) }))
}

func (p *peer) types(keys string) *peer {
	must(p.window.Type(keys))
	return p
}
