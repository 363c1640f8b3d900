package lan

import (
	"fmt"
	"net/netip"
	"os/exec"
	"strings"
	"sync"
)

// quietAbove is the size past which hosts know each other's hardware addresses
// from the start, and have no IPv6 address. All namespaces share one table of
// 1,024 learned neighbours, which real machines would each have to themselves.
const quietAbove = 16

// A Host is one machine on a LAN.
type Host struct {
	lan    *LAN
	number int

	mu     sync.Mutex
	prefix netip.Prefix
}

func newHost(l *LAN, number int) *Host {
	return &Host{lan: l, number: number, prefix: netip.PrefixFrom(netip.AddrFrom4([4]byte{10, 77, 0, byte(number)}), 24)}
}

func (h *Host) namespace() string { return fmt.Sprintf("maze-host%d", h.number) }
func (h *Host) port() string      { return fmt.Sprintf("p%d", h.number) }
func (h *Host) mac() string       { return fmt.Sprintf("02:00:0a:4d:00:%02x", h.number) }

func (h *Host) setup() []string {
	lines := []string{"link set lo up", fmt.Sprintf("addr add %s brd + dev eth0", h.prefix)}
	if len(h.lan.hosts) <= quietAbove {
		return append(lines, "link set eth0 up")
	}
	lines = append(lines, "link set eth0 addrgenmode none", "link set eth0 up")
	for _, other := range h.lan.hosts {
		if other != h {
			lines = append(lines, fmt.Sprintf("neigh add %s lladdr %s dev eth0 nud permanent", other.Addr(), other.mac()))
		}
	}
	return lines
}

// Addr returns the address of the host's eth0.
func (h *Host) Addr() netip.Addr {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.prefix.Addr()
}

// Command is exec.Command on this host. The started process is the program
// itself, so signals reach it. Files, /sys included, are the real machine's.
func (h *Host) Command(name string, args ...string) *exec.Cmd {
	return h.lan.command(h.namespace(), name, args...)
}

// Run runs a program on this host to its end, and returns its standard output.
func (h *Host) Run(name string, args ...string) (string, error) {
	out, err := run(h.Command(name, args...), "")
	return string(out), err
}

// IP runs ip(8) commands on this host, such as "route add default dev eth0".
func (h *Host) IP(commands ...string) error {
	_, err := run(h.Command("ip", "-batch", "-"), strings.Join(commands, "\n")+"\n")
	return err
}

// SetAddress moves the host to another address, such as "10.77.0.99/24".
func (h *Host) SetAddress(prefix string) error {
	next, err := netip.ParsePrefix(prefix)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.prefix = next
	return h.IP("addr flush dev eth0 scope global", fmt.Sprintf("addr add %s brd + dev eth0", next))
}

// AddInterface gives the host a second link to the switch, as a laptop with both
// cable and Wi-Fi has: eth1, with an address such as "10.77.0.101/24". Faults at
// the switch that name the host apply to eth0 only.
func (h *Host) AddInterface(prefix string) error {
	port := h.port() + "b"
	plug := fmt.Sprintf("link add %[1]s type veth peer name eth1 gso_max_segs 1 netns %[2]s\n"+
		"link set %[1]s addrgenmode none\nlink set %[1]s master switch up\n", port, h.lan.path(h.namespace()))
	if _, err := run(h.lan.command(switchNamespace, "ip", "-batch", "-"), plug); err != nil {
		return err
	}
	if err := h.IP("link set eth1 addrgenmode none", "addr add "+prefix+" brd + dev eth1", "link set eth1 up"); err != nil {
		return err
	}
	return h.lan.awaitCarrier(port)
}

// Unplug pulls the host's cable: eth0 loses its carrier and keeps its address.
func (h *Host) Unplug() error { return h.setPort("down") }

// Plug puts the cable back, and returns once it carries frames.
func (h *Host) Plug() error {
	if err := h.setPort("up"); err != nil {
		return err
	}
	return h.lan.awaitCarrier(h.port())
}

func (h *Host) setPort(state string) error {
	_, err := run(h.lan.command(switchNamespace, "ip", "link", "set", h.port(), state), "")
	return err
}
