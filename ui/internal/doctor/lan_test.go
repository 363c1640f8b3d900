package doctor_test

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"maze/discovery"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/doctor"
)

func TestMain(m *testing.M) {
	lan.Main()
	goleak.VerifyTestMain(m)
}

var (
	server       = lan.Register("server", func(args []string) error { return host(args[0], false) })
	lockedServer = lan.Register("locked server", func(args []string) error { return host(args[0], true) })
)

// host hosts "Room 12".
func host(seatDir string, locked bool) error {
	setup := session.Setup{Title: "Room 12", Settings: view.DefaultSettings()}
	setup.Settings.Locked = locked
	s, err := session.Host(session.Config{Name: "ann", Role: view.Serving, SeatDir: seatDir}, setup)
	if err != nil {
		return err
	}
	return ready(s.Close)
}

// futureServer advertises a game of the next version, which answers no probe of this one.
var futureServer = lan.Register("future server", func([]string) error {
	game := discovery.Game{Title: "Room 12", Version: session.Version + 1, Address: netip.MustParseAddrPort("0.0.0.0:6293")}
	a, err := discovery.Advertise(discovery.Options{}, game)
	if err != nil {
		return err
	}
	return ready(a.Close)
})

// pageServer advertises a game whose page is on another port, and listens there.
var pageServer = lan.Register("page server", func(args []string) error {
	page, err := net.Listen("tcp4", ":8080")
	if err != nil {
		return err
	}
	defer page.Close() //nolint:errcheck // never used
	s, err := session.Host(session.Config{Name: "ann", Role: view.Serving, SeatDir: args[0]}, session.Setup{Settings: view.DefaultSettings()})
	if err != nil {
		return err
	}
	s.AnnouncePage(8080)
	return ready(s.Close)
})

func ready(stop func()) error {
	defer stop()
	_, err := fmt.Println("ready")
	time.Sleep(time.Minute)
	return err
}

func serve(t *testing.T, h *lan.Host, f lan.Func) {
	cmd := h.Func(f, t.TempDir())
	out, err := cmd.StdoutPipe()
	lantest.Must(t, err)
	lantest.Start(t, cmd)
	_, err = out.Read(make([]byte, 1))
	lantest.Must(t, err)
}

// A scene is a LAN with the doctor on host 1 and the game on host 2.
type scene struct {
	*lan.LAN
	t *testing.T
}

func (s scene) must(errs ...error) { s.t.Helper(); lantest.Must(s.t, errs...) }

func (s scene) nft(host int, hook, rule string) {
	_, err := s.Host(host).Run("nft", fmt.Sprintf("add table ip t; add chain ip t c { type filter hook %s priority 0; }; add rule ip t c %s", hook, rule))
	s.must(err)
}

func (s scene) occupy(port int) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{Port: port})
	s.must(err)
	s.t.Cleanup(func() { s.must(conn.Close()) })
}

func (s scene) occupyPagePort() {
	listener, err := net.Listen("tcp4", ":6293")
	s.must(err)
	s.t.Cleanup(func() { s.must(listener.Close()) })
}

// route puts host 2 on another subnet, with host 3 as the router between.
func (s scene) route() {
	_, err := s.Host(3).Run("sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward")
	s.must(err, s.Host(2).SetAddress("10.88.0.2/24"), s.Host(3).IP("addr add 10.88.0.3/24 dev eth0"),
		s.Host(1).IP("route add default via 10.77.0.3"), s.Host(2).IP("route add default via 10.88.0.3"))
}

var diagnoses = map[string]struct {
	cause   func(s scene)
	server  *lan.Func // nil for the usual one
	opts    doctor.Options
	healthy bool
	want    []string
}{
	"nothing wrong": {healthy: true, want: []string{
		"ok interface eth0 10.77.0.1/24", "ok port", "ok multicast", "ok broadcast",
		`"Room 12" at 10.77.0.2:6293 answers`, "ok version", "ok link round trip", "No problem found.",
	}},
	"nothing wrong, by title": {opts: doctor.Options{Game: "room 12"}, healthy: true, want: []string{"ok link"}},
	"no such title":           {opts: doctor.Options{Game: "Room 13"}, want: []string{"none has that title"}},
	"wrong port":              {opts: doctor.Options{Game: "10.77.0.2:7000"}, want: []string{"no game answers on that port"}},
	"another version":         {server: &futureServer, want: []string{"different versions", "Update maze on this machine"}},
	"locked":                  {server: &lockedServer, want: []string{"answers, but is locked", "Ask the referee to unlock"}},
	"cable out": {
		cause: func(s scene) { s.must(s.Host(1).IP("link set eth0 down")) },
		want:  []string{"Likely cause: This machine is not on a network"},
	},
	"host's firewall drops": {
		cause: func(s scene) { s.must(s.Host(2).Firewall(true)) },
		want:  []string{"Likely cause: The host's firewall", "On 10.77.0.2, allow maze, or UDP and TCP port 6293"},
	},
	"host's firewall rejects": {
		cause: func(s scene) { s.nft(2, "input", "th dport 6293 reject with icmp type admin-prohibited") },
		want:  []string{"Likely cause: The host's firewall"},
	},
	"own firewall, inwards": {
		cause:   func(s scene) { s.must(s.Host(1).Firewall(true)) },
		healthy: true, want: []string{"This machine's firewall", "You can join games"},
	},
	"own firewall, outwards": {
		cause: func(s scene) { s.nft(1, "output", "oifname eth0 drop") },
		want:  []string{"cannot multicast or broadcast", "Likely cause: This machine's firewall"},
	},
	"isolation, given the address": {
		cause: func(s scene) { s.must(s.Filter(lan.Isolation)) },
		opts:  doctor.Options{Game: "10.77.0.2"}, want: []string{"Likely cause: Wi-Fi isolation, unless", "hotspot"},
	},
	"isolation, given nothing": {
		cause:   func(s scene) { s.must(s.Filter(lan.Isolation)) },
		healthy: true, want: []string{"none heard", "Wi-Fi isolation", "maze doctor ADDRESS"},
	},
	"isolation that lets multicast through": {
		cause: func(s scene) { s.must(s.Filter(lan.Unicast)) },
		want:  []string{"Wi-Fi isolation:", "hotspot"},
	},
	"isolation from a host that is heard but has never been reached": {
		cause: func(s scene) { s.must(s.Filter(lan.Unicast), s.Host(2).Loss(100, 0)) },
		want:  []string{"Likely cause: Wi-Fi isolation:", "hotspot"},
	},
	"another subnet": {
		cause: func(s scene) { s.must(s.Host(2).SetAddress("10.88.0.2/24")) },
		opts:  doctor.Options{Game: "10.88.0.2"}, want: []string{"Likely cause: The host, 10.88.0.2, is on another subnet"},
	},
	"another subnet, with a router": {
		cause: scene.route,
		want:  []string{"answers, but is not listed", "another subnet", "maze join 10.88.0.2:6293"},
	},
	"multicast filtered": {
		cause:   func(s scene) { s.must(s.Filter(lan.Multicast)) },
		healthy: true, want: []string{"multicast is filtered", "ok broadcast"},
	},
	"broadcast filtered": {
		cause:   func(s scene) { s.must(s.Filter(lan.Broadcast)) },
		healthy: true, want: []string{"ok multicast", "broadcast is filtered"},
	},
	"both filtered": {
		cause: func(s scene) { s.must(s.Filter(lan.Multicast, lan.Broadcast)) },
		opts:  doctor.Options{Game: "10.77.0.2"}, want: []string{"blocks both multicast and broadcast", "maze join 10.77.0.2:6293"},
	},
	"loss": {
		cause: func(s scene) { s.must(s.Host(1).Loss(60, 0)) },
		opts:  doctor.Options{Game: "10.77.0.2"}, want: []string{"PROBLEM link", "weak or crowded"},
	},
	"no page": {healthy: true, want: []string{"note page none: the host has --web off"}},
	"page":    {server: &pageServer, healthy: true, want: []string{"ok page http://10.77.0.2:8080/"}},
	"host's firewall lets in only UDP": {
		server: &pageServer,
		cause:  func(s scene) { s.nft(2, "input", "meta l4proto tcp drop") },
		want:   []string{"ok link", "browsers cannot join", "On 10.77.0.2, allow maze, or TCP port 8080"},
	},
	"host's firewall lets in only TCP": {
		server: &pageServer,
		cause:  func(s scene) { s.nft(2, "input", "udp dport 6293 drop") },
		want:   []string{"Likely cause: The host's firewall blocks the game"},
	},
	"page port taken": {cause: scene.occupyPagePort, healthy: true, want: []string{"UDP 6293 is free", "TCP 6293 is taken"}},
	"game port taken": {cause: func(s scene) { s.occupy(6293) }, healthy: true, want: []string{"UDP 6293 is taken"}},
	"mDNS port taken": {cause: func(s scene) { s.occupy(5353) }, want: []string{"will not share the mDNS port"}},
}

// The cases mostly wait, so they all run at once whatever -parallel says.
func TestEachFaultIsDiagnosed(t *testing.T) {
	var cases sync.WaitGroup
	defer cases.Wait()
	for name, c := range diagnoses {
		cases.Go(func() {
			t.Run(name, func(t *testing.T) {
				lantest.Run(t, 3, func(l *lan.LAN) {
					if c.cause != nil {
						c.cause(scene{l, t})
					}
					serve(t, l.Host(2), *cmp.Or(c.server, &server))
					wantReport(t, c.opts, c.healthy, c.want...)
				})
			})
		})
	}
}

func TestGameOnThisMachineIsKnownByAnyOfItsAddresses(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(l *lan.LAN) {
		serve(t, l.Host(1), server)
		wantReport(t, doctor.Options{Game: "127.0.0.1"}, true, `"Room 12" at 127.0.0.1:6293 answers`, "multicast not tested")
	})
}

func TestLoopbackSendsNothingToAnotherMachine(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 2, func(l *lan.LAN) {
		scene{l, t}.nft(1, "output", "oifname != lo meta l4proto { tcp, udp } counter")
		wantReport(t, doctor.Options{Interface: "lo", Game: "10.77.0.2"}, false, "Leave out --interface")
		if rules, err := l.Host(1).Run("nft", "list ruleset"); !strings.Contains(rules, "packets 0 ") {
			t.Errorf("packets left the machine: %s%v", rules, err)
		}
	})
}

func wantReport(t *testing.T, opts doctor.Options, wantHealthy bool, want ...string) {
	t.Helper()
	var out strings.Builder
	healthy, err := doctor.Run(t.Context(), &out, opts)
	t.Logf("\n%s", &out)
	if err != nil || healthy != wantHealthy {
		t.Errorf("healthy is %v (%v), want %v", healthy, err, wantHealthy)
	}
	for _, text := range want {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), text) {
			t.Errorf("no %q in the report", text)
		}
	}
}
