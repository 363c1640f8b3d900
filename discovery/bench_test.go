package discovery_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"maze/discovery"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// browser prints the number of games whenever it changes, until its standard
// input closes.
var browser = lan.Register("browser", func([]string) error {
	b, err := discovery.Browse(discovery.Options{})
	if err != nil {
		return err
	}
	defer b.Close()
	go func() {
		for last := -1; ; <-b.Changed() {
			if n := len(b.Games()); n != last {
				fmt.Println(n)
				last = n
			}
		}
	}()
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
})

// BenchmarkHundredBrowsers counts every frame that each machine sends in its
// first minute of browsing, and the CPU that the whole process takes.
func BenchmarkHundredBrowsers(b *testing.B) {
	for _, games := range []int{0, 3} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			l := lantest.New(b, 100+games)
			for i := range games {
				hostOn(b, l.Host(101+i), i)
			}
			for b.Loop() {
				frames, cpu := browseForAMinute(b, l, 100)
				b.ReportMetric(float64(frames)/100/60, "frames/s/machine")
				b.ReportMetric(100*cpu.Seconds()/100/60, "%core/machine")
			}
		})
	}
}

func browseForAMinute(b *testing.B, l *lan.LAN, n int) (frames int64, cpu time.Duration) {
	before, err := l.Traffic()
	lantest.Must(b, err)
	var browsers []process
	for _, h := range l.Hosts()[:n] {
		browsers = append(browsers, start(b, h.Func(browser)))
	}
	time.Sleep(time.Minute)
	after, err := l.Traffic()
	lantest.Must(b, err)
	for i, p := range browsers {
		lantest.Must(b, p.leave(), p.Wait())
		frames += after[i].Since(before[i]).Sent.Packets
		cpu += p.ProcessState.UserTime() + p.ProcessState.SystemTime()
	}
	return frames, cpu
}

// firstAnswer opens args[0] browsers at once, and prints how many nanoseconds
// pass until all list a game.
var firstAnswer = lan.Register("first answer", func(args []string) error {
	n, _ := strconv.Atoi(args[0])
	var browsers errgroup.Group
	began := time.Now()
	for range n {
		browsers.Go(func() error {
			b, err := discovery.Browse(discovery.Options{})
			for err == nil && len(b.Games()) == 0 {
				<-b.Changed()
			}
			return err // left open, as it would be
		})
	}
	err := browsers.Wait()
	fmt.Print(int64(time.Since(began)))
	return err
})

func BenchmarkFirstAnswer(b *testing.B) {
	for _, c := range []struct {
		name, browsers string
		firewall       bool
	}{{"plain", "1", false}, {"ufw", "1", true}, {"250 on one machine", "250", false}} {
		b.Run(c.name, func(b *testing.B) {
			l := lantest.New(b, 2)
			lantest.Must(b, l.Host(1).Firewall(c.firewall))
			hostOn(b, l.Host(2), 1)
			var times []time.Duration
			for b.Loop() {
				time.Sleep(530 * time.Millisecond) // asked more often, a host paces its multicast answers
				out, err := l.Host(1).Func(firstAnswer, c.browsers).Output()
				ns, err2 := strconv.ParseInt(string(out), 10, 64)
				lantest.Must(b, err, err2)
				times = append(times, time.Duration(ns))
			}
			reportTimes(b, "answer", times)
		})
	}
}

// BenchmarkOpenList times how long a list that is already open takes to show a
// host that starts, leaves or is killed.
func BenchmarkOpenList(b *testing.B) {
	l := lantest.New(b, 2)
	cmd := l.Host(1).Func(browser)
	out, err := cmd.StdoutPipe()
	lantest.Must(b, err)
	start(b, cmd)
	lines := bufio.NewScanner(out)
	lines.Scan()
	times := make(map[string][]time.Duration)
	measure := func(name string, act func()) {
		began := time.Now()
		act()
		lines.Scan()
		times[name] = append(times[name], time.Since(began))
	}
	for b.Loop() {
		var host process
		measure("start", func() { host = hostOn(b, l.Host(2), 1) })
		measure("leave", func() { lantest.Must(b, host.leave()) })
		measure("start", func() { host = hostOn(b, l.Host(2), 1) })
		measure("kill", func() { lantest.Must(b, host.Process.Kill()) })
	}
	for name, t := range times {
		reportTimes(b, name, t)
	}
}

func reportTimes(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
}
