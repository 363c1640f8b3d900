//go:build linux

package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/internal/rig/lan/terminal"
)

// latencies are the times from each key to the two screens.
type latencies struct{ own, spectator times }

type contest struct{ maze, hunt latencies }

func (b *bench) latencyRows() []row {
	at := func(loss int) func() (contest, error) {
		return sync.OnceValues(func() (contest, error) { return b.contest(loss) })
	}
	clean, poor, bad := at(0), at(5), at(20)
	own := func(l latencies) times { return l.own }
	spectator := func(l latencies) times { return l.spectator }
	near := func(screen func(latencies) times, factor float64) func(contest) reading {
		return func(c contest) reading {
			maze, hunt := screen(c.maze).percentile(50), screen(c.hunt).percentile(50)
			ratio := float64(maze) / float64(hunt)
			return reading{fmt.Sprintf("%s; hunt %s; %.1f times", brief(maze), brief(hunt), ratio), ratio <= factor}
		}
	}
	ahead := func(screen func(latencies) times, factor float64) func(contest) reading {
		return func(c contest) reading {
			return faster(screen(c.maze).percentile(99), screen(c.hunt).percentile(99), factor)
		}
	}
	return []row{
		{"key-own-0", "Key to own screen, median on a clean link", "Within 3 times hunt's", "", from(clean, near(own, 3))},
		{"key-spectator-0", "Key to a spectator's screen, median on a clean link", "Within 8 times hunt's", "", from(clean, near(spectator, 8))},
		{"key-own-20", "Key to own screen, p99 at 20% loss", "100 times faster than hunt", badLinks, from(bad, ahead(own, 100))},
		{"key-spectator-5", "Key to a spectator's screen, p99 at 5% loss", "3 times faster than hunt", badLinks, from(poor, ahead(spectator, 3))},
		{"key-spectator-20", "Key to a spectator's screen, p99 at 20% loss", "10 times faster than hunt", badLinks, from(bad, ahead(spectator, 10))},
	}
}

const badLinks = "bad links"

func faster(maze, hunt time.Duration, factor float64) reading {
	ratio := float64(hunt) / float64(maze)
	return reading{fmt.Sprintf("%s; hunt %s; %.1f times faster", brief(maze), brief(hunt), ratio), ratio >= factor}
}

// contest plays both games at once, each on its own LAN, so that whatever else
// the machine does falls on both.
func (b *bench) contest(loss int) (c contest, err error) {
	var games errgroup.Group
	play := func(name string, setUp func(*room) keyboard, into *latencies) {
		games.Go(func() (err error) {
			if *into, err = inRoom(b, 3, func(r *room) latencies { return setUp(r).time(r, loss) }); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			log.Printf("%s at %d%% loss, p50 and p99: own %s, %s; spectator %s, %s", name, loss, brief(into.own.percentile(50)),
				brief(into.own.percentile(99)), brief(into.spectator.percentile(50)), brief(into.spectator.percentile(99)))
			return nil
		})
	}
	play("maze", mazeKeyboard, &c.maze)
	play("hunt", huntKeyboard, &c.hunt)
	err = games.Wait()
	return c, err
}

// A keyboard has two keys, each of which undoes the other's change to two screens.
type keyboard struct {
	keys           [2]string
	own, spectator display
}

// A display is a window, and the characters there that show the player.
type display struct {
	*terminal.Terminal
	marks string
}

// twoCells is a map on which each key is one step from rest.
const twoCells = "####\n#  #\n####\n"

func mazeKeyboard(r *room) keyboard {
	r.sit(1, "host", "--watch", "--map", r.saveMap(twoCells)).seated()
	player, spectator := r.sit(2, "join", firstHost).sees("@"), r.sit(3, "watch", firstHost).sees("&")
	return keyboard{[2]string{"a", "d"}, display{player.window, "@"}, display{spectator.window, "&"}}
}

func huntKeyboard(r *room) keyboard {
	r.startHunt()
	player, monitor := r.joinHunt(2), r.joinHunt(3, "-m")
	return keyboard{[2]string{"H", "L"}, display{player, "<>"}, display{monitor, "{}"}}
}

func (k keyboard) time(r *room, loss int) (l latencies) {
	must(k.own.Type(k.keys[1])) // whichever way the player was, the first key now changes it
	time.Sleep(time.Second)
	overhead := k.own.overhead()
	must(r.Loss(loss))
	for i := range r.bench.keys {
		own, spectator := k.own.nextChange(), k.spectator.nextChange()
		pressed := time.Now()
		must(k.own.Type(k.keys[i%2]))
		l.own = append(l.own, got(own()).Sub(pressed)-overhead)
		l.spectator = append(l.spectator, got(spectator()).Sub(pressed)-overhead)
		pauseBetweenKeys()
	}
	return l
}

// pauseBetweenKeys outlasts a step, and varies so as not to fall in with any tick.
func pauseBetweenKeys() { time.Sleep(110*time.Millisecond + rand.N(30*time.Millisecond)) }

// overhead is the least time that a look at the screen takes. Left in both
// games' times, it would pull their ratio towards 1.
func (d display) overhead() time.Duration {
	looks := make(times, 50)
	for i := range looks {
		began := time.Now()
		d.Screen()
		looks[i] = time.Since(began)
	}
	return slices.Min(looks)
}

// nextChange starts to watch the marks. The function returned waits until they
// have changed, and says when they did.
func (d display) nextChange() func() (time.Time, error) {
	const limit = 2 * time.Minute // TCP doubles its wait with each loss
	var before string
	var at time.Time
	watching, done := make(chan struct{}), make(chan error, 1)
	go func() {
		done <- d.Await(limit, func(s terminal.Screen) bool {
			first := at.IsZero()
			at = time.Now()
			marks := d.find(s)
			if first {
				before = marks
				close(watching)
			}
			return marks != before && marks != ""
		})
	}()
	<-watching
	time.Sleep(time.Millisecond) // for the watcher to be at rest
	return func() (time.Time, error) {
		err := <-done
		return at, err
	}
}

func (d display) find(s terminal.Screen) string {
	var found []byte
	for y, line := range s.Rows {
		for x, c := range line {
			if len(c.Text) == 1 && strings.Contains(d.marks, c.Text) {
				found = append(found, byte(x), byte(y), c.Text[0])
			}
		}
	}
	return string(found)
}
