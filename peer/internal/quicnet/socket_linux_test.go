package quicnet

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"testing"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/sys/unix"
)

func onLoopback(t *testing.T) (*socket, *net.UDPAddr) {
	t.Helper()
	s, err := openSocket(netip.MustParseAddr("127.0.0.1"), 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	_ = s.SetDeadline(time.Now().Add(30 * time.Second))
	return s, s.LocalAddr().(*net.UDPAddr)
}

// receive reads count packets, offering room for more than one read takes.
func receive(t *testing.T, s *socket, count int) (all []ipv4.Message) {
	t.Helper()
	for len(all) < count {
		messages := make([]ipv4.Message, 2*maxBatch)
		for i := range messages {
			messages[i] = ipv4.Message{Buffers: [][]byte{make([]byte, 64)}, OOB: make([]byte, 64)}
		}
		n, err := s.ReadBatch(messages, 0)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, messages[:n]...)
	}
	return all
}

func TestPacketsOfEverySizeArriveWholeAndNameTheirSender(t *testing.T) {
	const text = "a pigeon in the maze, and then another"
	sender, from := onLoopback(t)
	receiver, to := onLoopback(t)

	var want, got []string
	for size := range len(text) {
		want = append(want, from.String()+text[:size])
		if n, _, err := sender.WriteMsgUDP([]byte(text[:size]), nil, to); n != size || err != nil {
			t.Fatalf("sent %d of %d bytes: %v", n, size, err)
		}
	}
	for _, m := range receive(t, receiver, len(text)) {
		got = append(got, m.Addr.String()+string(m.Buffers[0][:m.N]))
	}

	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestControlMessagesGoBothWays(t *testing.T) {
	sender, _ := onLoopback(t)
	receiver, to := onLoopback(t)
	_ = ipv4.NewPacketConn(receiver.UDPConn).SetControlMessage(ipv4.FlagDst, true)
	source := net.IPv4(127, 0, 0, 9)

	_, _, _ = sender.WriteMsgUDP([]byte("x"), (&ipv4.ControlMessage{Src: source}).Marshal(), to)
	m := receive(t, receiver, 1)[0]

	var control ipv4.ControlMessage
	if err := control.Parse(m.OOB[:m.NN]); err != nil || !control.Dst.Equal(to.IP) || !m.Addr.(*net.UDPAddr).IP.Equal(source) {
		t.Errorf("it came from %v to %v: %v", m.Addr, control.Dst, err)
	}
}

func TestAFailedSendHasTheFormThatQUICLooksFor(t *testing.T) {
	s, self := onLoopback(t)

	_, _, err := s.WriteMsgUDP(make([]byte, 1<<16), nil, self)

	if call, ok := errors.AsType[*os.SyscallError](err); !ok || call.Syscall != "sendmsg" || !errors.Is(call, unix.EMSGSIZE) {
		t.Errorf("got %v", err)
	}
}

func TestAReadThatWaitsKeepsItsDeadline(t *testing.T) {
	s, _ := onLoopback(t)
	_ = s.SetReadDeadline(time.Now().Add(10 * time.Millisecond))

	_, err := s.ReadBatch([]ipv4.Message{{Buffers: [][]byte{make([]byte, 64)}}}, 0)

	if !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
