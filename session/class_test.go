package session

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"maze/maps"
	"maze/peer"
	"maze/session/internal/bot"
	"maze/session/internal/tally"
)

const maxMachines = 256

// A class is some peers playing the real game on a simulated network.
type class struct {
	sim    *peer.Simulation
	rng    *rand.Rand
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
	*game
	peer    *peer.SimulatedPeer
	name    string
	machine int
	ended   bool
}

func newClass(seed uint64) *class {
	c := &class{sim: peer.NewSimulation(seed), rng: rand.New(rand.NewPCG(seed, 1)), base: peer.Path{Delay: time.Millisecond}}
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
func smallGame() Setup {
	board, err := maps.Generate(11, 9, 1)
	if err != nil {
		panic(err)
	}
	settings := DefaultSettings()
	settings.Custom, settings.Map, settings.Round = board, "small", 0
	return Setup{Settings: settings}
}

// enter prepares a run of the program. One name on one machine has one key.
func (c *class) enter(config Config, machine int) (*pupil, peer.Config, peer.Game) {
	p := &pupil{game: newGame(config, rand.New(rand.NewPCG(c.rng.Uint64(), 0))), name: config.Name, machine: machine}
	pc, _ := config.peer() // with no interface it cannot fail
	pc.Identity = peer.NewIdentity(append([]byte{byte(machine)}, config.Name...))
	c.pupils = append(c.pupils, p)
	if c.wrap != nil {
		return p, pc, c.wrap(p)
	}
	return p, pc, p.game
}

func (c *class) host(config Config, machine int, setup Setup) *pupil {
	p, pc, g := c.enter(config, machine)
	p.found(setup)
	pc.Fold = setup.Fold
	p.peer = c.sim.Host(machine, pc, g)
	return p
}

func (c *class) join(config Config, machine int, address netip.AddrPort) *pupil {
	p, pc, g := c.enter(config, machine)
	p.peer = c.sim.Join(machine, pc, g, address)
	return p
}

// run lets time pass, and stands in for discovery as the steward uses it.
func (c *class) run(d time.Duration) {
	for end := c.sim.Now() + d; c.sim.Now() < end; {
		if c.sim.Now() >= c.nextMeet {
			c.nextMeet = c.sim.Now() + stewardEvery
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
			if status := p.peer.Status(); h != p && heard && h.peer.Running() && looksOut(status) {
				p.peer.Meet(h.peer.Address())
			}
		}
	}
}

// living returns those who have a seat, be they paused or running.
func (c *class) living() []*pupil {
	return slices.DeleteFunc(slices.Clone(c.pupils), func(p *pupil) bool { return p.ended || p.peer.Err() != nil || p.board == nil })
}

func (c *class) hosts() []*pupil {
	return slices.DeleteFunc(c.living(), func(p *pupil) bool { return !p.peer.Status().Hosting() })
}

func (p *pupil) crash() { p.ended = true; p.peer.Crash() }

func (p *pupil) quit() { p.ended = true; p.peer.Close() }

func (p *pupil) look() View { return p.view(p.peer.Status()) }

func (p *pupil) score() int { return p.scores().Entry(tally.Seat(p.status.Self)).Score() }

// chase has a bot press the pupil's keys, and rest takes it away.
func (p *pupil) chase() { p.pilot.bot = bot.New(bot.Normal, p.rng.Uint64()) }

func (p *pupil) rest() { p.pilot.bot = nil; p.pilot.steering.Halt() }

func (p *pupil) do(f func(peer.Outbox) error) (err error) {
	p.peer.Do(func(status peer.Status, out peer.Outbox) {
		p.status = status
		err = f(out)
	})
	return err
}
