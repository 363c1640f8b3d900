//go:build linux

package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"time"

	"maze/internal/rig/lan"
)

// A bench is one run's settings.
type bench struct {
	dir, binary, hunt, bigMap string
	stallKind                 string
	ladders                   int
	keys, repeats, soakers    int
	window, soak, stalls      time.Duration
	separate, keep            bool
}

func main() {
	lan.Main()
	log.SetFlags(log.Ltime)
	debug.SetGCPercent(800) // reading screens makes garbage, and the cores are the game's

	var b bench
	only := flag.String("only", "", "measure the rows whose names match `REGEXP`")
	skip := flag.String("skip", "^$", "leave out the rows whose names match `REGEXP`")
	list := flag.Bool("list", false, "print each row with its target and method, and measure nothing")
	flag.IntVar(&b.keys, "keys", 300, "key presses for each latency")
	flag.IntVar(&b.repeats, "repeats", 2, "trials of each fault; 5 cover every phase of a round")
	flag.DurationVar(&b.window, "window", 10*time.Second, "how long bytes and CPU are counted")
	flag.DurationVar(&b.soak, "soak", 20*time.Minute, "length of the soak; 0 leaves it out")
	flag.DurationVar(&b.stalls, "stalls", 10*time.Minute, "how long changes of host are counted among stalls")
	flag.StringVar(&b.stallKind, "stall-kind", "mixed", "what becomes of frames in a stall: dropped, held, or mixed for either at random")
	flag.IntVar(&b.soakers, "soak-players", classSize, "players in the soak, from 30 to 250")
	flag.IntVar(&b.ladders, "ladders", 100, "tournaments for the ladder")
	flag.BoolVar(&b.separate, "separate", false, "give each bot a process and a host of its own, in place of bot --count; the host of 250 then gets first call on the cores")
	flag.StringVar(&b.bigMap, "map", "", "`FILE` for the late joiner's game (default: a generated 512x512 maze)")
	flag.StringVar(&b.hunt, "hunt", "/usr/games/hunt", "`PATH` of BSD hunt, from the bsdgames package")
	flag.StringVar(&b.binary, "program", "", "measure the maze at `PATH`, such as an older one (default: build this one)")
	flag.BoolVar(&b.keep, "keep", false, "keep every peer's log")
	flag.Parse()

	rows, err := b.choose(*only, *skip)
	if err = errors.Join(err, b.check()); err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if *list {
		fmt.Print(describe(rows))
		return
	}
	if err := b.run(rows); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) check() error {
	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected %q; choose rows with -only", flag.Arg(0))
	case min(b.keys, b.repeats, b.ladders) < 1 || min(b.window, b.stalls) < time.Second:
		return errors.New("-keys, -repeats and -ladders are at least 1, and -window and -stalls at least 1s")
	case stallKinds[b.stallKind] == nil:
		return fmt.Errorf("-stall-kind is dropped, held or mixed, not %q", b.stallKind)
	case b.soak != 0 && b.soak < time.Minute:
		return errors.New("-soak is 0, or at least 1m")
	case b.soakers < classSize || b.soakers > crowdSize:
		return fmt.Errorf("-soak-players is from %d to %d", classSize, crowdSize)
	}
	return nil
}

func (b *bench) choose(only, skip string) ([]row, error) {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return nil, fmt.Errorf("-only: %w", err)
	}
	unwanted, err := regexp.Compile(skip)
	if err != nil {
		return nil, fmt.Errorf("-skip: %w", err)
	}
	rows := slices.Concat(b.latencyRows(), b.returnRows(), b.joinRows(), b.loadRows(), b.crowdRows(), simulatedRows(),
		b.quietRows(), b.bigMapRows(), b.migrationRows(), b.reunionRows(), b.schoolRows(), b.pageRows(), b.gatewayRows(), b.stallRows(),
		b.arenaRows(), b.replayRows(), b.soakRows())
	rows = slices.DeleteFunc(rows, func(r row) bool { return !pattern.MatchString(r.name) || unwanted.MatchString(r.name) })
	if len(rows) == 0 {
		return nil, fmt.Errorf("no row matches %q; -list shows their names", only)
	}
	return rows, nil
}

func (b *bench) run(rows []row) (err error) {
	if b.dir, err = os.MkdirTemp("", "maze-bench"); err != nil {
		return err
	}
	if b.keep {
		log.Print("logs are in ", b.dir)
	} else {
		defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	}
	if err := b.build(); err != nil {
		return err
	}
	fmt.Printf("%s\n\n", hardware())
	return measure(os.Stdout, rows)
}

func (b *bench) build() error {
	if b.binary != "" {
		return nil
	}
	b.binary = filepath.Join(b.dir, "maze")
	cmd := exec.Command("go", "build", "-o", b.binary, "maze")
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building maze: %w\n%s", err, out)
	}
	return nil
}
