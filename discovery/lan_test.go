package discovery_test

import (
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"maze/discovery"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

func TestGameIsListedOnceAtAnAddressThatWorks(t *testing.T) {
	t.Parallel()
	both := func(l *lan.LAN, commands ...string) error {
		return errors.Join(l.Host(1).IP(commands...), l.Host(2).IP(commands...))
	}
	noIPv6 := func(h *lan.Host) error {
		_, err := h.Run("sh", "-c", "f=/proc/sys/net/ipv6/conf/all/disable_ipv6; [ ! -e $f ] || echo 1 >$f")
		return err
	}
	for name, arrange := range map[string]func(l *lan.LAN) error{
		"no default route":   func(*lan.LAN) error { return nil },
		"docker0":            func(l *lan.LAN) error { return both(l, docker0...) },
		"VPN":                func(l *lan.LAN) error { return both(l, vpn...) },
		"IPv6 off":           func(l *lan.LAN) error { return errors.Join(noIPv6(l.Host(1)), noIPv6(l.Host(2))) },
		"multicast filtered": func(l *lan.LAN) error { return l.Filter(lan.Multicast) },
		"broadcast filtered": func(l *lan.LAN) error { return l.Filter(lan.Broadcast) },
		"ufw":                func(l *lan.LAN) error { return errors.Join(l.Host(1).Firewall(true), l.Host(2).Firewall(true)) },
		"loss":               func(l *lan.LAN) error { return l.Loss(20) },
		"VPN and docker0 with multicast filtered": func(l *lan.LAN) error {
			return errors.Join(both(l, slices.Concat(vpn, docker0)...), l.Filter(lan.Multicast))
		},
	} {
		t.Run(name, func(t *testing.T) {
			onLAN(t, 2, func(l *lan.LAN) {
				lantest.Must(t, arrange(l))
				hostOn(t, l.Host(2), 1)
				wantHosts(t, browse(t, ""), "10.77.0.2")
			})
		})
	}
}

func TestBrowserThatCannotShareThePortGetsReplies(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		selfish, err := net.ListenUDP("udp4", &net.UDPAddr{Port: 5353})
		lantest.Must(t, err, l.Host(2).IP(docker0...))
		defer func() { lantest.Must(t, selfish.Close()) }()
		hostOn(t, l.Host(2), 1)
		wantHosts(t, browse(t, ""), "10.77.0.2")
	})
}

// Every host of the rig has the same name; these have the same game too.
func TestClonedMachinesAreSeparateHostsOfOneGame(t *testing.T) {
	onLAN(t, 3, func(l *lan.LAN) {
		hostOn(t, l.Host(2), 1)
		hostOn(t, l.Host(3), 1)
		b := browse(t, "")
		wantHosts(t, b, "10.77.0.2", "10.77.0.3")
		if games := b.Games(); len(games) != 1 {
			t.Errorf("listed %+v", games)
		}
	})
}

func TestTwoTerminalsOfAnOfflineLaptop(t *testing.T) {
	onLAN(t, 1, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).IP("link del eth0"))
		hostOn(t, l.Host(1), 1)
		wantHosts(t, browse(t, ""), "127.0.0.1")
	})
}

func TestGameOnThisMachineIsListedAtItsLANAddress(t *testing.T) {
	onLAN(t, 1, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).IP(slices.Concat(docker0, vpn)...))
		hostOn(t, l.Host(1), 1)
		wantHosts(t, browse(t, ""), "10.77.0.1")
	})
}

func TestAddressIsTheLikeliestToBeShared(t *testing.T) {
	onLAN(t, 1, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).IP(slices.Concat(docker0, []string{"link del eth0"}, vpn)...))
		lantest.Eventually(t, func() error {
			if got, err := discovery.Address(discovery.Options{}); got.String() != "10.8.0.2" {
				return errors.Join(fmt.Errorf("got %s, want the later interface's", got), err)
			}
			return nil
		})
	})
}

func TestLinksThatComeUpLate(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		lantest.Must(t, l.Filter(lan.Broadcast), l.Host(1).IP("addr flush dev eth0"), l.Host(2).Unplug(), l.Host(1).Firewall(true))
		hostOn(t, l.Host(2), 1)
		b := browse(t, "")
		time.Sleep(500 * time.Millisecond)

		lantest.Must(t, l.Host(1).SetAddress("10.77.0.1/24"), l.Host(2).Plug())

		wantHosts(t, b, "10.77.0.2")
	})
}

func TestListFollowsAHostToANewAddress(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		hostOn(t, l.Host(2), 1)
		b := browse(t, "")
		wantHosts(t, b, "10.77.0.2")
		lantest.Must(t, l.Host(2).SetAddress("10.77.0.99/24"))
		wantHosts(t, b, "10.77.0.99")
	})
}

func TestListEmptiesAndRefillsAcrossASplit(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		hostOn(t, l.Host(2), 1)
		b := browse(t, "")
		wantHosts(t, b, "10.77.0.2")
		lantest.Must(t, l.Split([]int{2}))
		wantHosts(t, b)
		lantest.Must(t, l.Heal())
		wantHosts(t, b, "10.77.0.2")
	})
}

func TestUpdateToANewTermReplacesTheOld(t *testing.T) {
	onLAN(t, 1, func(*lan.LAN) {
		g := game(1)
		a, b := hostHere(t, "", g), browse(t, "")
		wantHosts(t, b, "10.77.0.1")

		g.Term, g.Players, g.Running = 2, 4, true
		a.Update(g)

		await(t, b, "the update alone", func() bool {
			hosts := b.Hosts()
			return len(hosts) == 1 && hosts[0].Term == 2 && hosts[0].Players == 4 && hosts[0].Running
		})
	})
}

func TestCloseSaysGoodbye(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		conn := joinGroup(t)
		lantest.Must(t, hostOn(t, l.Host(2), 1).leave(), conn.SetReadDeadline(time.Now().Add(lantest.Patience)))
		for buf := make([]byte, 9000); ; {
			n, err := conn.Read(buf)
			var msg dns.Msg
			lantest.Must(t, err, msg.Unpack(buf[:n]))
			if len(msg.Answer) > 0 && msg.Answer[0].Header().Ttl == 0 {
				return
			}
		}
	})
}

func joinGroup(t *testing.T) *net.UDPConn {
	eth0, err := net.InterfaceByName("eth0")
	lantest.Must(t, err)
	conn, err := net.ListenMulticastUDP("udp4", eth0, &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353})
	lantest.Must(t, err)
	t.Cleanup(func() { lantest.Must(t, conn.Close()) })
	return conn
}

func TestThirtyHostsThatStartAtOnceAreAllHeard(t *testing.T) {
	onLAN(t, 1, func(*lan.LAN) {
		var browsers []*discovery.Browser
		for id := range uint64(30) {
			hostHere(t, "", game(id))
			browsers = append(browsers, browse(t, ""))
		}
		for _, b := range browsers {
			wantHosts(t, b, slices.Repeat([]string{"10.77.0.1"}, 30)...)
		}
	})
}

func TestLoopbackKeepsEveryPacketOnThisMachine(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		const countOutput = "add table ip t; add chain ip t c { type filter hook output priority 0; }; add rule ip t c oifname != lo meta l4proto udp counter"
		_, err := l.Host(1).Run("nft", countOutput)
		lantest.Must(t, err)
		joinGroup(t) // as avahi would, so that the neighbour's packets do arrive
		hostOn(t, l.Host(2), 2)
		start(t, l.Host(2).Func(browser))

		hostHere(t, "lo", game(1))
		b := browse(t, "lo")
		time.Sleep(2 * time.Second)

		wantHosts(t, b, "127.0.0.1")
		if rules, err := l.Host(1).Run("nft", "list ruleset"); !strings.Contains(rules, "packets 0 ") {
			t.Errorf("packets left the machine: %s%v", rules, err)
		}
	})
}

func TestUnknownInterfaceIsRefusedWithTheNames(t *testing.T) {
	onLAN(t, 1, func(*lan.LAN) {
		_, browsing := discovery.Browse(discovery.Options{Interface: "wifi"})
		_, advertising := discovery.Advertise(discovery.Options{Interface: "wifi"}, game(1))
		for _, err := range []error{browsing, advertising} {
			if got := fmt.Sprint(err); !strings.Contains(got, `"wifi"`) || !strings.Contains(got, "lo, ") || !strings.Contains(got, "eth0") {
				t.Errorf("got %s", got)
			}
		}
	})
}

// forger announces a thousand false games, over and over, for half a minute.
var forger = lan.Register("forger", func([]string) error {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{Port: 5353})
	for i := 0; err == nil && i < 30_000; i++ {
		txt := []string{fmt.Sprintf("id=%x", 100+i%1000), fmt.Sprintf("title=\x1b[2J%d", i)}
		zone, _ := mdns.NewMDNSService(fmt.Sprint("false", i%1000), "_maze._udp", "", "forger.local.", 1, []net.IP{net.IPv4(10, 77, 0, 3)}, txt)
		msg := dns.Msg{MsgHdr: dns.MsgHdr{Response: true}, Answer: zone.Records(dns.Question{Name: "_maze._udp.local.", Qtype: dns.TypePTR})}
		packet, _ := msg.Pack()
		_, err = conn.WriteTo(packet, &net.UDPAddr{IP: net.IPv4(10, 77, 0, 255), Port: 5353})
		time.Sleep(time.Millisecond)
	}
	return err
})

func TestRealGameShowsAmongAThousandFalseOnes(t *testing.T) {
	onLAN(t, 3, func(l *lan.LAN) {
		b := browse(t, "")
		start(t, l.Host(3).Func(forger))
		false64 := slices.Repeat([]string{"10.77.0.3"}, 64)
		wantHosts(t, b, false64...)
		time.Sleep(1500 * time.Millisecond)

		hostOn(t, l.Host(2), 1)

		wantHosts(t, b, append([]string{"10.77.0.2"}, false64...)...)
	})
}

var example = lan.Register("example", func([]string) error {
	time.AfterFunc(lantest.Patience, func() { os.Exit(1) })
	Example()
	return nil
})

// The example multicasts, so it runs here and has no output comment.
func TestExample(t *testing.T) {
	t.Parallel()
	out, err := lantest.New(t, 1).Host(1).Func(example).Output()
	if string(out) != "Room 12 at 127.0.0.1:6293\n" {
		t.Errorf("printed %q, %v", out, err)
	}
}

func TestHostWithCableAndWiFiOnOneSubnetIsListedOnce(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		const cable, wifi = "10.77.0.2", "10.77.0.102"
		lantest.Must(t, l.Host(2).IP("link add wlan0 link eth0 type macvlan", "addr add "+wifi+"/24 brd + dev wlan0", "link set wlan0 up"))
		hostOn(t, l.Host(2), 1)
		b := browse(t, "")
		await(t, b, "a game", func() bool { return len(b.Hosts()) > 0 })

		for range 25 { // through two announcements on each
			if got := addresses(b.Hosts()); len(got) != 1 || got[0] != cable && got[0] != wifi {
				t.Fatalf("the hosts are %v", got)
			}
			time.Sleep(100 * time.Millisecond)
		}

		// Whichever address was listed, the list moves to the other when it is lost.
		lost, device, kept := addresses(b.Hosts())[0], "eth0", wifi
		if lost == wifi {
			device, kept = "wlan0", cable
		}
		lantest.Must(t, l.Host(2).IP("addr flush dev "+device))
		wantHosts(t, b, kept)
	})
}
