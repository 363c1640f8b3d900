package quicnet

import (
	"encoding/binary"
	"net/netip"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Package net tells the runtime of every system call, in case it blocks, and makes
// writers take turns. The first wakes a monitor thread for each packet. With the
// second, a host on a busy machine waits for the system's scheduler once for each
// client, and falls silent for seconds. These calls cannot block, so they are made raw.

// A message is the arguments of one sendmsg or recvmsg.
type message struct {
	header  unix.Msghdr
	address unix.RawSockaddrInet4
	data    unix.Iovec
	control struct {
		unix.Cmsghdr
		unix.Inet4Pktinfo
	}
}

// call points the header at the rest, and makes the call.
func (m *message) call(number, fd uintptr, data []byte) (int, unix.Errno) {
	m.data.Base = unsafe.SliceData(data)
	m.data.SetLen(len(data))
	m.header = unix.Msghdr{
		Name: (*byte)(unsafe.Pointer(&m.address)), Namelen: unix.SizeofSockaddrInet4,
		Iov: &m.data, Iovlen: 1, Control: (*byte)(unsafe.Pointer(&m.control)),
	}
	m.header.SetControllen(int(unsafe.Sizeof(m.control)))
	size, _, errno := unix.RawSyscall(number, fd, uintptr(unsafe.Pointer(&m.header)), 0)
	return int(size), errno
}

func (s *socket) receive(data []byte) (size int, from path, err error) {
	var errno unix.Errno
	err = s.raw.Read(func(fd uintptr) (done bool) {
		var m message
		size, errno = m.call(unix.SYS_RECVMSG, fd, data)
		from.remote = netip.AddrPortFrom(netip.AddrFrom4(m.address.Addr), networkOrder(m.address.Port))
		from.local = endpoint{netip.AddrFrom4(m.control.Addr), int(m.control.Ifindex)}
		return errno != unix.EAGAIN
	})
	if err == nil && errno != 0 {
		err = os.NewSyscallError("recvmsg", errno)
	}
	return size, from, err
}

// sendAtOnce reports that a packet has left with no wait and no error.
func (s *socket) sendAtOnce(data []byte, to path) (sent bool) {
	if !to.remote.Addr().Is4() {
		return false
	}
	_ = s.raw.Control(func(fd uintptr) { // on a closed socket nothing is sent
		m := message{address: unix.RawSockaddrInet4{Family: unix.AF_INET, Port: networkOrder(to.remote.Port()), Addr: to.remote.Addr().As4()}}
		m.control.Level, m.control.Type = unix.IPPROTO_IP, unix.IP_PKTINFO
		m.control.SetLen(unix.CmsgLen(unix.SizeofInet4Pktinfo))
		if to.local.address.Is4() {
			m.control.Spec_dst, m.control.Ifindex = to.local.address.As4(), int32(to.local.index)
		} else {
			m.control.Spec_dst = s.bound
		}
		_, errno := m.call(unix.SYS_SENDMSG, fd, data)
		sent = errno == 0
	})
	return sent
}

// networkOrder converts a port to or from the order of bytes in a socket address.
func networkOrder(port uint16) uint16 {
	var b [2]byte
	binary.BigEndian.PutUint16(b[:], port)
	return binary.NativeEndian.Uint16(b[:])
}
