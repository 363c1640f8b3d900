package lan_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

func TestMain(m *testing.M) {
	lan.Main()
	goleak.VerifyTestMain(m)
}

// echo returns every datagram sent to port 5353, by any means.
var echo = lan.Register("echo", func([]string) error {
	eth0, err := net.InterfaceByName("eth0")
	if err != nil {
		return err
	}
	conn, err := net.ListenMulticastUDP("udp4", eth0, &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353})
	if err != nil {
		return err
	}
	for buf := make([]byte, 100); ; {
		n, from, err := conn.ReadFrom(buf)
		if err != nil {
			return err
		}
		_, _ = conn.WriteTo(buf[:n], from) // the cable may be out
	}
})

// echoes runs body on host 1, once hosts 2 and 3 echo.
func echoes(t *testing.T, body func(l *lan.LAN)) {
	t.Parallel()
	lantest.Run(t, 3, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).IP("route add 224.0.0.0/4 dev eth0"))
		lantest.Start(t, l.Host(2).Func(echo))
		lantest.Start(t, l.Host(3).Func(echo))
		wantAnswers(t, everyone, "10.77.0.2", "10.77.0.3")
		body(l)
	})
}

const everyone, group = "10.77.0.255", "224.0.0.251"

// ask sends n datagrams, and returns the sender of each answer.
func ask(t *testing.T, to string, n int) (from []string) {
	conn, err := net.ListenUDP("udp4", nil)
	lantest.Must(t, err)
	defer func() { lantest.Must(t, conn.Close()) }()
	for range n {
		_, err := conn.WriteTo([]byte("coo"), &net.UDPAddr{IP: net.ParseIP(to), Port: 5353})
		lantest.Must(t, err)
	}
	for {
		lantest.Must(t, conn.SetReadDeadline(time.Now().Add(300*time.Millisecond)))
		_, addr, err := conn.ReadFromUDP(make([]byte, 100))
		if err != nil {
			slices.Sort(from)
			return from
		}
		from = append(from, addr.IP.String())
	}
}

func wantAnswers(t *testing.T, to string, want ...string) {
	t.Helper()
	lantest.Eventually(t, func() error {
		if got := ask(t, to, 1); !slices.Equal(got, want) {
			return fmt.Errorf("%s was answered by %v, want %v", to, got, want)
		}
		return nil
	})
}

func TestCableComesOutAndGoesBack(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).Unplug())
		wantAnswers(t, everyone, "10.77.0.3")
		lantest.Must(t, l.Host(2).Plug())
		wantAnswers(t, everyone, "10.77.0.2", "10.77.0.3")
	})
}

func TestSplitAndHeal(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Split([]int{1, 3}))
		wantAnswers(t, everyone, "10.77.0.3")
		lantest.Must(t, l.Split([]int{2}, []int{3}))
		wantAnswers(t, everyone)
		lantest.Must(t, l.Heal())
		wantAnswers(t, everyone, "10.77.0.2", "10.77.0.3")
	})
}

func TestLossDropsSomeFrames(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Loss(50))
		if got := len(ask(t, "10.77.0.2", 200)); got < 10 || got > 90 {
			t.Errorf("%d of 200 came back, want about a quarter", got)
		}
	})
}

func TestMuteHostStillHears(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).Loss(0, 100))
		before, err := l.Host(2).Traffic()
		answers := ask(t, "10.77.0.2", 100)
		after, err2 := l.Host(2).Traffic()
		lantest.Must(t, err, err2)

		const frame = 14 + 20 + 8 + len("coo")
		if got := after.Since(before).Received; len(answers) > 0 || got.Packets < 100 || got.Packets > 120 || got.Bytes < 100*int64(frame) {
			t.Errorf("it received %+v and answered %d times, want 100 frames and none", got, len(answers))
		}
	})
}

func TestFilterDropsOnlyItsKind(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Filter(lan.Multicast))
		wantAnswers(t, group)
		wantAnswers(t, everyone, "10.77.0.2", "10.77.0.3")
		lantest.Must(t, l.Filter(lan.Broadcast))
		wantAnswers(t, everyone)
		wantAnswers(t, group, "10.77.0.2", "10.77.0.3")
		lantest.Must(t, l.Filter(lan.Isolation))
		wantAnswers(t, "10.77.0.2")
	})
}

func TestFirewallLetsInOnlyRepliesAndMDNS(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).Firewall(true))
		wantAnswers(t, "10.77.0.2")
		wantAnswers(t, group, "10.77.0.2", "10.77.0.3")
		lantest.Must(t, l.Host(1).Firewall(true))
		wantAnswers(t, "10.77.0.3", "10.77.0.3")
	})
}

func TestPupilsFirewallLetsInOnlyReplies(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).DropUnasked(), l.Host(2).DropUnasked())
		wantAnswers(t, "10.77.0.2")
		wantAnswers(t, "10.77.0.3", "10.77.0.3")
	})
}

func TestBlockCutsOffOnlyThoseNamed(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).Block(2))
		wantAnswers(t, everyone, "10.77.0.3")
		lantest.Must(t, l.Host(1).Block())
		wantAnswers(t, everyone, "10.77.0.2", "10.77.0.3")
	})
}

func TestStallLosesOrDelaysFrames(t *testing.T) {
	for kind, wantLoss := range map[lan.Stall]bool{lan.Dropped: true, lan.Held: false} {
		t.Run(string(kind), func(t *testing.T) {
			echoes(t, func(l *lan.LAN) {
				conn, err := net.Dial("udp4", "10.77.0.2:5353")
				lantest.Must(t, err)
				defer func() { lantest.Must(t, conn.Close()) }()

				if kind == lan.Held { // making the queues can lose a frame, and changing them cannot
					lantest.Must(t, l.Host(2).Stall(kind, 0))
				}

				over, answered, late := make(chan error, 1), 0, 0
				go func() { over <- l.Host(2).Stall(kind, time.Second) }()
				for len(over) == 0 {
					if exchange(conn, 50*time.Millisecond) {
						answered++
					} else {
						late++
					}
				}
				lantest.Must(t, <-over)
				_, err = conn.Write([]byte("coo")) // which sets a queue moving
				lantest.Must(t, err)
				missing := late + 1 - drain(conn)

				if late < 3 || (missing > 0) != wantLoss {
					t.Errorf("%d were answered at once and %d not, of which %d never", answered, late, missing)
				}
			})
		})
	}
}

// exchange sends a datagram, and reports whether one came back in time.
func exchange(conn net.Conn, wait time.Duration) bool {
	_, err := conn.Write(make([]byte, 100))
	return err == nil && receives(conn, wait)
}

func receives(conn net.Conn, wait time.Duration) bool {
	err := conn.SetReadDeadline(time.Now().Add(wait))
	_, err2 := conn.Read(make([]byte, 100))
	return err == nil && err2 == nil
}

func drain(conn net.Conn) (count int) {
	for receives(conn, time.Second) {
		count++
	}
	return count
}

func TestSendsFailForAWhile(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		conn, err := net.Dial("udp4", "10.77.0.2:5353")
		lantest.Must(t, err)
		defer func() { lantest.Must(t, conn.Close()) }()

		over := make(chan error, 1)
		go func() { over <- l.Host(1).FailSends(time.Second) }()
		for ; len(over) == 0 && err == nil; time.Sleep(time.Millisecond) {
			_, err = conn.Write([]byte("coo"))
		}
		lantest.Must(t, <-over)

		if !errors.Is(err, os.ErrPermission) {
			t.Errorf("a send gave %v", err)
		}
		wantAnswers(t, "10.77.0.2", "10.77.0.2")
	})
}

func TestHostMovesToANewAddress(t *testing.T) {
	echoes(t, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).SetAddress("10.77.0.99/24"))
		wantAnswers(t, everyone, "10.77.0.3", "10.77.0.99")
	})
}

func TestLargestLANHasNoWayOut(t *testing.T) {
	t.Parallel()
	routes, err := lantest.New(t, lan.MaxHosts).Host(lan.MaxHosts).Run("ip", "-4", "route")
	if want := "10.77.0.0/24 dev eth0 proto kernel scope link src 10.77.0.250"; strings.TrimSpace(routes) != want {
		t.Errorf("routes are %q (%v), want %q", routes, err, want)
	}
}

func TestNothingRunsOnAClosedLAN(t *testing.T) {
	t.Parallel()
	l := lantest.New(t, 1)
	lantest.Must(t, l.Close())
	if out, err := l.Host(1).Run("echo", "ran"); err == nil || out != "" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestStrayVariableIsNotALAN(t *testing.T) {
	l := lantest.New(t, 1)
	env := l.Host(1).Self().Env
	name, value, _ := strings.Cut(env[len(env)-1], "=")
	t.Setenv(name, value)
	if _, inside := lan.Inside(); inside {
		t.Error("the real network passed for a sealed one")
	}
}

// abandon makes a LAN, leaves a daemon on it that holds standard output, and
// waits to be killed.
var abandon = lan.Register("abandon", func([]string) error {
	l, err := lan.New(1)
	if err != nil {
		return err
	}
	daemon := l.Host(1).Command("sh", "-c", "setsid sleep 60 & echo ready")
	daemon.Stdout = os.Stdout
	err = daemon.Run()
	time.Sleep(time.Minute)
	return errors.Join(err, l.Close())
})

func TestKilledOwnerLeavesNoProcessBehind(t *testing.T) {
	t.Parallel()
	owner := lantest.New(t, 1).Host(1).Func(abandon)
	out := output(t, owner)
	_, err := bufio.NewReader(out).ReadString('\n')
	lantest.Must(t, err, owner.Process.Kill(), out.SetReadDeadline(time.Now().Add(lantest.Patience)))

	if _, err := io.ReadAll(out); err != nil {
		t.Errorf("the daemon lives on: %v", err)
	}
}

func output(t *testing.T, cmd *exec.Cmd) *os.File {
	r, w, err := os.Pipe()
	lantest.Must(t, err)
	t.Cleanup(func() { lantest.Must(t, r.Close()) })
	cmd.Stdout = w
	lantest.Start(t, cmd)
	lantest.Must(t, w.Close())
	return r
}
