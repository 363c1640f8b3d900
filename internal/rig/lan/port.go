package lan

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Count is an amount of traffic. Bytes include the Ethernet header.
type Count struct{ Bytes, Packets int64 }

// Traffic is what has crossed one host's cable. Frames that the switch drops
// count as sent, but not as received.
type Traffic struct{ Sent, Received Count }

// Since returns the traffic added after an earlier reading.
func (t Traffic) Since(earlier Traffic) Traffic {
	minus := func(a, b Count) Count { return Count{a.Bytes - b.Bytes, a.Packets - b.Packets} }
	return Traffic{minus(t.Sent, earlier.Sent), minus(t.Received, earlier.Received)}
}

// Traffic reads every host's counters at once, in the order of Hosts.
func (l *LAN) Traffic() ([]Traffic, error) {
	ports, err := l.ports()
	if err != nil {
		return nil, err
	}
	traffic := make([]Traffic, len(l.hosts))
	for i, h := range l.hosts {
		stats := ports[h.port()].Stats64
		traffic[i] = Traffic{Sent: stats.RX, Received: stats.TX}
	}
	return traffic, nil
}

// Traffic reads this host's counters.
func (h *Host) Traffic() (Traffic, error) {
	all, err := h.lan.Traffic()
	if err != nil {
		return Traffic{}, err
	}
	return all[h.number-1], nil
}

// A port is the switch's end of a cable, as ip(8) describes it.
type port struct {
	IfName   string
	Stats64  struct{ RX, TX Count }
	LinkInfo struct {
		Bridge struct{ State string } `json:"info_slave_data"`
	}
}

func (l *LAN) ports() (map[string]port, error) {
	out, err := run(l.command(switchNamespace, "ip", "-json", "-stats", "-details", "link", "show"), "")
	if err != nil {
		return nil, err
	}
	var list []port
	if err := json.Unmarshal(out, &list); err != nil {
		return nil, fmt.Errorf("read the switch's ports: %w", err)
	}
	ports := make(map[string]port)
	for _, p := range list {
		ports[p.IfName] = p
	}
	return ports, nil
}

// awaitCarrier waits for the switch to forward on ports. The kernel may put off
// noticing a carrier for a second.
func (l *LAN) awaitCarrier(names ...string) error {
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		ports, err := l.ports()
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(names, func(name string) bool { return ports[name].LinkInfo.Bridge.State != "forwarding" }) {
			return nil
		}
	}
	return errors.New("a switch port did not come up in 20 s")
}
