//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"maze/internal/rig/lan"
)

func (b *bench) bigMapRows() []row {
	return []row{{"late-joiner", "Longest gap in the host's packets to a client, while others join 30 bots on a 512x512 map",
		"At most a tick (30 ms) over that with no joiner", "", b.on(b.machinesFor(classSize)+2, (*room).lateJoiners)}}
}

// lateJoiners watches the wire, since prediction hides a short stall from a screen.
func (r *room) lateJoiners() reading {
	const tick, spell, joiners = 30 * time.Millisecond, time.Second, 5
	bystander, entrance := len(r.Hosts())-1, len(r.Hosts())
	path := r.bench.bigMap
	if path == "" {
		path = r.newMap("512x512")
	}
	r.run(1, "serve", "--start", "--round", "0", "--map", path).seated()
	r.bots(classSize)
	w := r.watch(bystander)
	w.until(inPlay(classSize))
	var calm, busy, slowest time.Duration
	for range joiners {
		calm = max(calm, r.longestGap(bystander, spell, func() {}))
		busy = max(busy, r.longestGap(bystander, spell, func() {
			began := time.Now()
			r.sit(entrance, "join", firstHost).sees("@")
			slowest = max(slowest, time.Since(began))
		}))
	}
	w.until(inPlay(classSize + joiners))
	return reading{fmt.Sprintf("%s; %s with no joiner; the slowest was playing in %s", brief(busy), brief(calm), brief(slowest)), busy <= calm+tick}
}

// longestGap listens on a machine while act runs, and for a spell at least.
func (r *room) longestGap(machine int, spell time.Duration, act func()) (gap time.Duration) {
	cmd := r.Host(machine).Func(gapTimer)
	stop, out := got(cmd.StdinPipe()), bufio.NewReader(got(cmd.StdoutPipe()))
	r.start(cmd)
	got(out.ReadString('\n'))
	over := time.After(spell)
	act()
	<-over
	must(stop.Close())
	got(fmt.Fscan(out, &gap))
	return gap
}

// gapTimer prints a line when ready, and as its standard input closes, the
// longest time without a UDP packet from the first host, in nanoseconds.
var gapTimer = lan.Register("gap timer", func([]string) error {
	copies, err := net.ListenPacket("ip4:udp", "0.0.0.0")
	if err != nil {
		return err
	}
	go func() {
		_, _ = os.Stdin.Read(make([]byte, 1)) // returns when it closes
		_ = copies.Close()
	}()
	fmt.Println("listening")
	var longest time.Duration
	for last, packet := time.Now(), make([]byte, 2048); ; {
		_, from, err := copies.ReadFrom(packet)
		longest = max(longest, time.Since(last))
		switch {
		case errors.Is(err, net.ErrClosed):
			fmt.Println(int64(longest))
			return nil
		case err != nil:
			return err
		case from.String() == firstHost:
			last = time.Now()
		}
	}
})
