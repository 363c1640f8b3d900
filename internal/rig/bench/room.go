//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/terminal"
)

const (
	classSize = 30
	crowdSize = 250
	// crowdMap gives each of those the 20 cells of floor that a default map does.
	crowdMap = "101x101"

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

// on makes a row's run out of an experiment on so many hosts.
func (b *bench) on(hosts int, experiment func(*room) reading) func() (reading, error) {
	return func() (reading, error) { return inRoom(b, hosts, experiment) }
}

// poll waits for check to return nil.
func poll(every time.Duration, check func() error) { must(pollFor(patience, every, check)) }

// pollFor is poll for a wait whose failure is a result.
func pollFor(limit, every time.Duration, check func() error) error {
	deadline := time.Now().Add(limit)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			return fmt.Errorf("after %v, %w", limit, err)
		}
		time.Sleep(every)
	}
	return nil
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

// background runs work until the experiment ends, or until stop is called.
func (r *room) background(work func(ctx context.Context) error) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	var worker errgroup.Group
	worker.Go(func() error { return work(ctx) })
	stop = func() error {
		cancel()
		return worker.Wait()
	}
	r.cleanups = append(r.cleanups, func() { _ = stop() }) // whoever needs the error has asked
	return stop
}

// open runs cmd in an 80x24 window until the experiment ends.
func (r *room) open(cmd *exec.Cmd) *terminal.Terminal {
	t := got(terminal.Start(cmd, 80, 24))
	r.cleanups = append(r.cleanups, t.Close)
	return t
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

// A listing is a game in "maze list --json".
type listing struct{ Address, Web string }

func (r *room) list(machine int) (games []listing) {
	must(json.Unmarshal([]byte(got(r.Host(machine).Run(r.bench.binary, "list", "--json"))), &games))
	return games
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
