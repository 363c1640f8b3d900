//go:build linux

package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"maze/internal/lan"
	"maze/internal/lan/terminal"
)

const (
	classSize = 30
	crowdSize = 250

	// maxComplaints is how many lines of peers' errors one experiment passes on.
	maxComplaints = 8

	// patience ends every wait that has failed.
	patience = 30 * time.Second
)

// A room is the LAN of one experiment, and all that runs there. It belongs to
// one goroutine.
type room struct {
	*lan.LAN
	bench      *bench
	dir        string
	started    int
	complaints int
	cleanups   []func()
}

// An abandoned experiment unwinds to inRoom. As with a test's Fatal, that lets
// an experiment read as its steps.
type abandoned struct{ error }

func must(errs ...error) {
	if err := errors.Join(errs...); err != nil {
		panic(abandoned{err})
	}
}

func failf(format string, args ...any) { must(fmt.Errorf(format, args...)) }

func got[T any](value T, err error) T {
	must(err)
	return value
}

// inRoom runs an experiment on a new LAN, and ends whatever it started.
func inRoom[T any](b *bench, hosts int, experiment func(*room) T) (outcome T, err error) {
	r := &room{bench: b}
	if r.dir, err = os.MkdirTemp(b.dir, time.Now().Format("150405-")); err != nil {
		return outcome, err
	}
	if r.LAN, err = lan.New(hosts); err != nil {
		return outcome, err
	}
	defer func() {
		for _, cleanup := range slices.Backward(r.cleanups) {
			cleanup()
		}
		err = r.Close()
		switch cause := recover().(type) {
		case nil:
		case abandoned:
			log.Print(cause)
			err = errors.Join(cause, err)
			if b.keep {
				log.Print("the failed experiment's logs are in ", r.dir)
			}
		default:
			panic(cause)
		}
	}()
	return experiment(r), nil
}

// poll waits for check to return nil.
func poll(every time.Duration, check func() error) {
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			failf("after %v, %w", patience, err)
		}
		time.Sleep(every)
	}
}

// start runs cmd until the experiment ends, and then passes on its complaints.
func (r *room) start(cmd *exec.Cmd) *os.Process {
	var said strings.Builder
	cmd.Stderr = &said
	// Linux may share the cores out by session, and each machine deserves its share.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	must(cmd.Start())
	r.cleanups = append(r.cleanups, func() {
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
		for line := range strings.Lines(said.String()) {
			if !strings.HasPrefix(line, "Joined ") && r.complaints < maxComplaints {
				r.complaints++
				log.Print(line)
			}
		}
	})
	return cmd.Process
}

// open runs cmd in an 80x24 window until the experiment ends.
func (r *room) open(cmd *exec.Cmd) *terminal.Terminal {
	t := got(terminal.Start(cmd, 80, 24))
	r.cleanups = append(r.cleanups, t.Close)
	return t
}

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
	p := &peer{name: fmt.Sprint("p", r.started), machine: r.Host(machine)}
	home := filepath.Join(r.dir, p.name)
	p.journal = &journal{file: got(os.Create(home + ".log"))}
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

// firstHost is where every game here begins.
const firstHost = "10.77.0.1"

// bots starts n bots at once, on the machines from 2 on: each on its own, or half
// on each of two. On one they could not tell the host's death from their own
// pulled cable, and would rightly wait before taking over.
func (r *room) bots(n int) []*peer {
	if !r.bench.separate {
		return []*peer{
			r.run(2, "bot", firstHost, "--count", strconv.Itoa(n/2)),
			r.run(3, "bot", firstHost, "--count", strconv.Itoa(n-n/2)),
		}
	}
	bots := make([]*peer, n)
	for i := range bots {
		p, cmd := r.prepare(2+i%(len(r.Hosts())-1), "bot", firstHost)
		cmd.Env = append(cmd.Env, "GOMAXPROCS=1") // or idle threads, looking for work, use up the cores
		p.process, bots[i] = r.start(cmd), p
	}
	return bots
}

// machinesFor returns the size of LAN that a host and n bots need.
func (b *bench) machinesFor(n int) int {
	if b.separate {
		return min(1+n, lan.MaxHosts)
	}
	return 3
}

// newMap returns the path of a generated maze.
func (r *room) newMap(size string) string {
	return r.saveMap(got(r.Host(1).Run(r.bench.binary, "map", "new", "--size", size, "--seed", "1")))
}

func (r *room) saveMap(drawing string) string {
	path := filepath.Join(r.dir, "map.txt")
	must(os.WriteFile(path, []byte(drawing), 0o600))
	return path
}

// seated waits until the peer is in a game.
func (p *peer) seated() *peer {
	poll(2*time.Millisecond, func() error {
		if len(p.read()) == 0 {
			return fmt.Errorf("%s is in no game", p.name)
		}
		return nil
	})
	return p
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

func (p *peer) types(keys string) *peer {
	must(p.window.Type(keys))
	return p
}
