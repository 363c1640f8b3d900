package quicnet

import (
	"encoding/binary"
	"net"
	"os"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/net/ipv4"
	"golang.org/x/sys/unix"
)

// Waking a process costs more than handling a packet does, and this file saves
// two kinds of waking.
//
// Package net tells the runtime of every system call, in case it blocks. That
// rouses the runtime's monitor thread, which then polls every 20 µs. Calls on this
// socket cannot block, so they are made raw; waits still go through Go's poller.
//
// And a port with a crowd of links lets packets gather for a moment, as a network
// card does before it interrupts. The moment is under a twelfth of the gap between
// that host's states.
const (
	crowd         = 64 // links
	gatherPerLink = 32 * time.Microsecond
	maxGather     = 8 * time.Millisecond

	maxBatch = 8 // packets in one read, as many as quic-go asks for
)

// An inbox is what recvmmsg fills in, beside the caller's buffers.
type inbox struct {
	headers [maxBatch]mmsghdr
	vectors [maxBatch]unix.Iovec
	senders [maxBatch]unix.RawSockaddrInet4
	drained bool // the last read left nothing waiting
}

// An mmsghdr is Linux's struct of that name.
type mmsghdr struct {
	unix.Msghdr
	received uint32
}

// ReadBatch is what quic-go calls, from one goroutine and with one buffer to a
// message, if a socket has it.
func (s *socket) ReadBatch(messages []ipv4.Message, flags int) (int, error) {
	in := &s.inbox
	if links := s.links.Load(); in.drained && links >= crowd {
		time.Sleep(min(time.Duration(links)*gatherPerLink, maxGather))
	}
	messages = messages[:min(len(messages), maxBatch)]
	for i, m := range messages {
		in.headers[i].Msghdr = describe(&in.senders[i], &in.vectors[i], m.Buffers[0], m.OOB)
	}
	var count uintptr
	var errno unix.Errno
	err := s.raw.Read(func(fd uintptr) (done bool) {
		count, _, errno = unix.RawSyscall6(unix.SYS_RECVMMSG, fd, uintptr(unsafe.Pointer(&in.headers)), uintptr(len(messages)), uintptr(flags), 0, 0)
		return errno != unix.EAGAIN
	})
	if err != nil || errno != 0 {
		return 0, s.failure(err, "recvmmsg", errno)
	}
	for i, h := range in.headers[:count] {
		m, from := &messages[i], &in.senders[i]
		m.N, m.NN, m.Flags = int(h.received), int(h.Controllen), int(h.Flags)
		m.Addr = &net.UDPAddr{IP: slices.Clone(from.Addr[:]), Port: int(networkOrder(from.Port))}
	}
	in.drained = int(count) < len(messages)
	return int(count), nil
}

// WriteMsgUDP is how quic-go sends every packet, from any goroutine.
func (s *socket) WriteMsgUDP(data, control []byte, to *net.UDPAddr) (n, controlN int, err error) {
	ip := to.IP.To4()
	if ip == nil {
		return s.UDPConn.WriteMsgUDP(data, control, to) // for its error
	}
	var sent uintptr
	var errno unix.Errno
	err = s.raw.Write(func(fd uintptr) (done bool) {
		address := unix.RawSockaddrInet4{Family: unix.AF_INET, Port: networkOrder(uint16(to.Port)), Addr: [4]byte(ip)}
		header := describe(&address, &unix.Iovec{}, data, control)
		sent, _, errno = unix.RawSyscall(unix.SYS_SENDMSG, fd, uintptr(unsafe.Pointer(&header)), 0)
		return errno != unix.EAGAIN
	})
	if err != nil || errno != 0 {
		return 0, 0, s.failure(err, "sendmsg", errno)
	}
	return int(sent), len(control), nil
}

// describe returns the header of one packet, which points at all four arguments.
func describe(address *unix.RawSockaddrInet4, vector *unix.Iovec, data, control []byte) unix.Msghdr {
	vector.Base = unsafe.SliceData(data)
	vector.SetLen(len(data))
	h := unix.Msghdr{
		Name: (*byte)(unsafe.Pointer(address)), Namelen: unix.SizeofSockaddrInet4,
		Iov: vector, Iovlen: 1, Control: unsafe.SliceData(control),
	}
	h.SetControllen(len(control))
	return h
}

// networkOrder converts a port to or from the order of bytes in a socket address.
func networkOrder(port uint16) uint16 {
	var b [2]byte
	binary.BigEndian.PutUint16(b[:], port)
	return binary.NativeEndian.Uint16(b[:])
}

// failure returns the poller's error, or else the call's in package net's form.
// quic-go looks inside, to tell which errors it can work around.
func (s *socket) failure(poller error, call string, errno unix.Errno) error {
	if poller != nil {
		return poller
	}
	return &net.OpError{Op: call, Net: "udp4", Source: s.LocalAddr(), Err: os.NewSyscallError(call, errno)}
}
