package lan

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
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
	return h.hold(length)
}

// hold queues frames at both ends of the host's cable. Both copies of tc are running
// beforehand, since to start one can take a busy machine longer than the whole stall.
func (h *Host) hold(length time.Duration) error {
	far, err := h.lan.startShaper(switchNamespace, h.port())
	if err != nil {
		return err
	}
	near, err := h.lan.startShaper(h.namespace(), "eth0")
	if err != nil {
		return errors.Join(err, far.close())
	}
	err = errors.Join(far.limit("8bit"), near.limit("8bit"))
	time.Sleep(length)
	return errors.Join(err, far.limit("10gbit"), near.limit("10gbit"), far.close(), near.close())
}

// A shaper is a running tc that sets the rate of one device.
type shaper struct {
	cmd       *exec.Cmd
	device    string
	orders    io.WriteCloser
	complaint strings.Builder
}

// startShaper returns once tc has answered a first order.
func (l *LAN) startShaper(namespace, device string) (*shaper, error) {
	s := &shaper{cmd: l.command(namespace, "tc", "-batch", "-"), device: device}
	orders, errOrders := s.cmd.StdinPipe()
	answers, errAnswers := s.cmd.StdoutPipe()
	s.orders, s.cmd.Stderr = orders, &s.complaint
	if err := errors.Join(errOrders, errAnswers, s.cmd.Start()); err != nil {
		return nil, err
	}
	_, _ = fmt.Fprintln(orders, "qdisc show dev", device) // if that fails, no answer comes
	if _, err := answers.Read(make([]byte, 1)); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *shaper) limit(rate string) error {
	_, err := fmt.Fprintf(s.orders, "qdisc replace dev %s root tbf rate %s burst 1600 limit 2000000\n", s.device, rate)
	return err
}

func (s *shaper) close() error {
	if err := errors.Join(s.orders.Close(), s.cmd.Wait()); err != nil {
		return fmt.Errorf("%s: %w: %s", s.cmd, err, strings.TrimSpace(s.complaint.String()))
	}
	return nil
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
