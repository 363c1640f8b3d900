package netgame

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/view"
)

const (
	maxMachines = 256
	// meetEvery is how often a session passes on the hosts that discovery has found.
	meetEvery = 250 * time.Millisecond
)

// A class is some peers playing the real game on a simulated network.
type class struct {
	sim    *peer.Simulation
	rng    *rand.Rand
	mode   rules.Mode
	pupils []*pupil // those who have ended too

	base   peer.Path
	side   [maxMachines]int
	lossIn [maxMachines]float64
	lossTo [maxMachines]float64 // of what the machine sends
	pulled [maxMachines]bool

	// wrap lets a test stand between a peer and its game.
	wrap     func(*pupil) peer.Game
	nextMeet time.Duration
}

// A pupil is one run of the program.
type pupil struct {
	*Game
	peer    *peer.SimulatedPeer
	name    string
	machine int
	botSeed uint64
	ended   bool
}

func newClass(seed uint64) *class {
	c := &class{sim: peer.NewSimulation(seed), rng: rand.New(rand.NewPCG(seed, 1)), base: peer.Path{Delay: time.Millisecond}, mode: rules.Classic{}}
	c.sim.Route = c.route
	return c
}

func (c *class) route(from, to int) peer.Path {
	path := c.base
	path.Loss, path.Unplugged = max(path.Loss, c.lossTo[from], c.lossIn[to]), c.pulled[from]
	if c.side[from] != c.side[to] || c.pulled[to] {
		path.Loss = 1
	}
	return path
}

func (c *class) heal() {
	c.side, c.lossIn, c.lossTo, c.pulled = [maxMachines]int{}, [maxMachines]float64{}, [maxMachines]float64{}, [maxMachines]bool{}
}

// smallGame has catches come quickly.
func smallGame() gameSetup {
	board, err := maps.Generate(11, 9, 1)
	if err != nil {
		panic(err)
	}
	settings := view.DefaultSettings()
	settings.Custom, settings.Map, settings.Round = board, "small", 0
	return gameSetup{Settings: settings}
}

// A participant is what someone types to take a seat.
type participant struct {
	Name  string
	Role  view.Role
	Level view.Level
	Home  string
	Page  bool // it never hosts, as a browser cannot
}

// A gameSetup describes a new game.
type gameSetup struct {
	Start, Fold bool
	Settings    view.Settings
}

// enter prepares a run of the program. One name on one machine has one key.
func (c *class) enter(config participant, machine int) (*pupil, peer.Config, peer.Game) {
	p := &pupil{Game: New(config.Level, rand.New(rand.NewPCG(c.rng.Uint64(), 0))), name: config.Name, machine: machine, botSeed: c.rng.Uint64()}
	p.Name = config.Name
	p.rules.Modes[view.Classic] = c.mode
	pc := PeerConfig(config.Name, config.Role, config.Home)
	pc.Guest = config.Page
	pc.Identity = peer.NewIdentity(append([]byte{byte(machine)}, config.Name...))
	c.pupils = append(c.pupils, p)
	if c.wrap != nil {
		return p, pc, c.wrap(p)
	}
	return p, pc, p.Game
}

func (c *class) host(config participant, machine int, setup gameSetup) *pupil {
	p, pc, g := c.enter(config, machine)
	p.Found("", setup.Settings, setup.Start)
	pc.Fold = setup.Fold
	p.peer = c.sim.Host(machine, pc, g)
	return p
}

func (c *class) join(config participant, machine int, address netip.AddrPort) *pupil {
	p, pc, g := c.enter(config, machine)
	p.peer = c.sim.Join(machine, pc, g, address)
	return p
}

// run lets time pass, and stands in for discovery as a session uses it.
func (c *class) run(d time.Duration) {
	for end := c.sim.Now() + d; c.sim.Now() < end; {
		if c.sim.Now() >= c.nextMeet {
			c.nextMeet = c.sim.Now() + meetEvery
			c.introduceHosts()
		}
		c.sim.Run(min(end, c.nextMeet) - c.sim.Now())
	}
}

func (c *class) introduceHosts() {
	hosts := c.hosts()
	for _, p := range c.living() {
		for _, h := range hosts {
			heard := h.machine == p.machine || !c.pulled[h.machine] && c.route(h.machine, p.machine).Loss < 1
			if status := p.peer.Status(); h != p && heard && h.peer.Running() && ShouldBrowse(status) {
				p.peer.Meet(h.peer.Address())
			}
		}
	}
}

// living returns those who have a seat, be they paused or running.
func (c *class) living() []*pupil {
	return slices.DeleteFunc(slices.Clone(c.pupils), func(p *pupil) bool { return p.ended || p.peer.Err() != nil || p.state.Map() == nil })
}

func (c *class) hosts() []*pupil {
	return slices.DeleteFunc(c.living(), func(p *pupil) bool { return !p.peer.Status().Hosting() })
}

func (p *pupil) crash() { p.ended = true; p.peer.Crash() }

func (p *pupil) quit() { p.ended = true; p.peer.Close() }

func (p *pupil) look() view.View { return p.View(p.peer.Status()) }

func (p *pupil) seat() view.Seat { return p.at.Self }

func (p *pupil) score() int { return p.state.Score(p.seat()) }

// chase has a bot press the pupil's keys, and rest takes it away.
func (p *pupil) chase() { p.player.Mind = bot.New(bot.Normal, p.botSeed) }

func (p *pupil) rest() { p.player.Mind = nil; p.player.Steering.Halt() }

func (p *pupil) press(d maps.Direction) {
	p.peer.Do(func(status peer.Status, _ peer.Outbox) { p.Steer(status, d) })
}

// give sends an order, and returns why it cannot be given.
func (p *pupil) give(o view.Order) (err error) {
	p.peer.Do(func(status peer.Status, out peer.Outbox) {
		var command []byte
		if command, err = p.EncodeOrder(status, p.seat(), o); err == nil {
			_, err = out.Command(status.Now, command)
		}
	})
	return err
}

// place has a host put a pupil's runner in a cell.
func (p *pupil) place(runner *pupil, cell maps.Point) {
	p.host.engine.Apply(state.RunnerPlaced{Seat: runner.seat(), Cell: cell, At: p.at.Now})
}
