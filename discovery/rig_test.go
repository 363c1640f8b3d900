package discovery_test

import (
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"go.uber.org/goleak"

	"maze/discovery"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

func TestMain(m *testing.M) {
	lan.Main()
	goleak.VerifyTestMain(m)
}

func game(id uint64) discovery.Game {
	return discovery.Game{ID: id, Title: "Salle é 12", Players: 3, Address: netip.AddrPortFrom(netip.IPv4Unspecified(), 6293)}
}

// advertiser advertises the game args[0] until its standard input closes.
var advertiser = lan.Register("advertiser", func(args []string) error {
	id, err := strconv.ParseUint(args[0], 10, 64)
	if err != nil {
		return err
	}
	a, err := discovery.Advertise(discovery.Options{}, game(id))
	if err != nil {
		return err
	}
	defer a.Close()
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
})

// A process runs on a host until it is told to leave.
type process struct {
	*exec.Cmd
	stdin io.Closer
}

func start(t testing.TB, cmd *exec.Cmd) process {
	t.Helper()
	stdin, err := cmd.StdinPipe()
	lantest.Must(t, err)
	return process{lantest.Start(t, cmd), stdin}
}

func (p process) leave() error { return p.stdin.Close() }

func hostOn(t testing.TB, h *lan.Host, id int) process {
	t.Helper()
	return start(t, h.Func(advertiser, strconv.Itoa(id)))
}

// onLAN runs body on host 1 of n.
func onLAN(t *testing.T, n int, body func(l *lan.LAN)) {
	t.Helper()
	t.Parallel()
	lantest.Run(t, n, body)
}

func hostHere(t *testing.T, iface string, g discovery.Game) *discovery.Advertiser {
	t.Helper()
	a, err := discovery.Advertise(discovery.Options{Interface: iface}, g)
	lantest.Must(t, err)
	t.Cleanup(a.Close)
	return a
}

func browse(t *testing.T, iface string) *discovery.Browser {
	t.Helper()
	b, err := discovery.Browse(discovery.Options{Interface: iface})
	lantest.Must(t, err)
	t.Cleanup(b.Close)
	return b
}

// await looks at the list only when Changed says to, as a program would.
func await(t *testing.T, b *discovery.Browser, want string, ok func() bool) {
	t.Helper()
	for timeout := time.After(lantest.Patience); !ok(); {
		select {
		case <-b.Changed():
		case <-timeout:
			t.Fatalf("want %s; the hosts are %+v", want, b.Hosts())
		}
	}
}

func addresses(games []discovery.Game) []string {
	var at []string
	for _, g := range games {
		at = append(at, g.Address.Addr().String())
	}
	return at
}

// wantHosts waits until these addresses, and no others, are heard.
func wantHosts(t *testing.T, b *discovery.Browser, want ...string) {
	t.Helper()
	await(t, b, fmt.Sprint(want), func() bool { return slices.Equal(addresses(b.Hosts()), want) })
}

// A container host and a VPN client, as ip(8) commands. The far end of each
// veth only gives it a carrier.
var (
	docker0 = []string{
		"link add docker0 type veth peer name container", "addr add 172.17.0.1/16 brd + dev docker0",
		"link set container up", "link set docker0 up",
	}
	vpn = []string{
		"link add tun0 type veth peer name faraway", "addr add 10.8.0.2/24 dev tun0",
		"link set faraway up", "link set tun0 up", "route add default dev tun0",
	}
)
