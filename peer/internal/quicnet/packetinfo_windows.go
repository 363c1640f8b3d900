package quicnet

import (
	"net"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A packetInfo is the control message IP_PKTINFO. Package x/net/ipv4, which has
// it for other systems, has no control messages for Windows.
type packetInfo struct {
	windows.WSACMSGHDR
	windows.IN_PKTINFO
}

func (p *packetInfo) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(p)), unsafe.Sizeof(*p))
}

// enablePacketInfo asks the system to say where each packet arrived.
func enablePacketInfo(conn *net.UDPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	return setOption(raw, windows.IPPROTO_IP, windows.IP_PKTINFO)
}

// parsePacketInfo returns where a packet arrived, or zero if the system did not say.
func parsePacketInfo(control []byte) endpoint {
	var info packetInfo
	copy(info.bytes(), control)
	if info.Level != windows.IPPROTO_IP || info.Type != windows.IP_PKTINFO {
		return endpoint{}
	}
	return endpoint{netip.AddrFrom4(info.Addr), int(info.Ifindex)}
}

// marshalPacketInfo returns the control message that sends a packet from an endpoint.
func marshalPacketInfo(from endpoint) []byte {
	info := packetInfo{
		windows.WSACMSGHDR{Len: unsafe.Sizeof(packetInfo{}), Level: windows.IPPROTO_IP, Type: windows.IP_PKTINFO},
		windows.IN_PKTINFO{Addr: from.address.As4(), Ifindex: uint32(from.index)},
	}
	return info.bytes()
}
