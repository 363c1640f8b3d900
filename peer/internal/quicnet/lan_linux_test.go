package quicnet

import (
	"errors"
	"net/netip"
	"testing"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/peer/internal/link"
)

var anyAddress netip.Addr

// echoHost listens at every address, and returns each probe and frame to its sender.
var echoHost = lan.Register("echo host", func([]string) error {
	n, err := Listen(anyAddress, 6293, newKey())
	if err != nil {
		return err
	}
	for e := range n.Events() {
		switch e.Kind {
		case link.Probe:
			n.SendProbe(e.From, e.Data)
		case link.Frame:
			n.Send(e.Link, e.Data)
		default:
		}
	}
	return nil
})

// probeUntilAnswered returns where the answer came from.
func probeUntilAnswered(t *testing.T, n *Network, to netip.AddrPort) (from netip.AddrPort) {
	t.Helper()
	lantest.Eventually(t, func() error {
		n.SendProbe(to, []byte{0})
		select {
		case e := <-n.Events():
			from = e.From
			return nil
		case <-time.After(50 * time.Millisecond):
			return errors.New("no answer")
		}
	})
	return from
}

func TestHostWithTwoAddressesAnswersFromTheOneAsked(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 2, func(l *lan.LAN) {
		// The asker's firewall lets in nothing from an address that it has not sent to.
		lantest.Must(t, l.Host(2).AddInterface("10.77.0.102/24"), l.Host(1).DropUnasked())
		lantest.Start(t, l.Host(2).Func(echoHost))

		for _, address := range []string{"10.77.0.2:6293", "10.77.0.102:6293"} {
			n, asked := listen(t, anyAddress), netip.MustParseAddrPort(address)

			if from := probeUntilAnswered(t, n, asked); from != asked {
				t.Errorf("a probe to %v was answered from %v", asked, from)
			}
			n.Send(n.Dial(asked), []byte("hello"))
			next(t, n, link.Frame)
		}
	})
}

func TestLinkOutlivesSendsThatFail(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(h *lan.Host) error{
		"EPERM": func(h *lan.Host) error { return h.FailSends(300 * time.Millisecond) },
		"ENETUNREACH": func(h *lan.Host) error {
			err := h.IP("route del 10.77.0.0/24")
			time.Sleep(300 * time.Millisecond)
			return errors.Join(err, h.IP("route add 10.77.0.0/24 dev eth0"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lantest.Run(t, 2, func(l *lan.LAN) {
				lantest.Start(t, l.Host(2).Func(echoHost))
				n, host := listen(t, anyAddress), netip.MustParseAddrPort("10.77.0.2:6293")
				probeUntilAnswered(t, n, host)
				client := end{n, n.Dial(host)}
				next(t, n, link.Opened)

				over := make(chan error, 1)
				go func() { over <- fault(l.Host(1)) }()
				for len(over) == 0 {
					client.sendDatagram([]byte("input"))
					time.Sleep(5 * time.Millisecond)
				}
				lantest.Must(t, <-over)

				n.Send(client.id, []byte("still here"))
				next(t, n, link.Frame)
			})
		})
	}
}

func TestUnpluggedFollowsTheCable(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 2, func(l *lan.LAN) {
		n := listen(t, anyAddress)
		becomes := func(unplugged bool) {
			lantest.Eventually(t, func() error {
				if n.Unplugged(l.Host(2).Addr()) != unplugged {
					return errors.New("the change has not shown")
				}
				return nil
			})
		}

		lantest.Must(t, l.Host(1).Unplug())
		becomes(true)
		lantest.Must(t, l.Host(1).Plug())
		becomes(false)
	})
}
