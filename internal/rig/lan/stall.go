package lan

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Stall is what becomes of a host's frames while its radio is away, as it is
// during a Wi-Fi scan.
type Stall string

// The kinds of stall.
const (
	Dropped Stall = "dropped"
	Held    Stall = "held" // and delivered afterwards, in order; it needs tc
)

// Stall stops the frames to and from this host, and returns when they flow again.
func (h *Host) Stall(kind Stall, length time.Duration) error {
	if kind == Dropped {
		return h.lan.dropFor(length, timedDrop{switchNamespace, "bridge stall_" + h.port(), "forward", "ifname", h.port()}, "iifname", "oifname")
	}
	over := time.After(length)
	err := h.limitRate("8bit")
	<-over
	return errors.Join(err, h.limitRate("10gbit"))
}

// limitRate queues frames at both ends of the host's cable.
func (h *Host) limitRate(rate string) error {
	limit := func(namespace, device string) error {
		args := strings.Fields(fmt.Sprintf("qdisc replace dev %s root tbf rate %s burst 1600 limit 2000000", device, rate))
		_, err := run(h.lan.command(namespace, "tc", args...), "")
		return err
	}
	return errors.Join(limit(switchNamespace, h.port()), limit(h.namespace(), "eth0"))
}

// FailSends makes every UDP send on this host fail with EPERM, as it does while a
// firewall reloads. It returns when they work again.
func (h *Host) FailSends(length time.Duration) error {
	return h.lan.dropFor(length, timedDrop{h.namespace(), "inet sends", "output", "inet_proto", "udp"}, "meta l4proto")
}

// A timedDrop is a table with a set of one element, which the kernel takes out
// when its time is up, however busy the machine is.
type timedDrop struct{ namespace, table, hook, elementType, element string }

// dropFor drops the packets in which any of the fields is the element.
func (l *LAN) dropFor(length time.Duration, d timedDrop, fields ...string) error {
	set := fmt.Sprintf("set timed { type %s; flags timeout; elements = { %s timeout %dms } }", d.elementType, d.element, length.Milliseconds())
	var rules []string
	for _, field := range fields {
		rules = append(rules, field+" @timed drop")
	}
	if err := l.replaceTable(d.namespace, d.table, d.hook, rules, set); err != nil {
		return err
	}
	time.Sleep(length)
	return nil
}
