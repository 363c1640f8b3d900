//go:build !linux

package quicnet

func (s *socket) receive(data []byte) (int, path, error) {
	var control [64]byte
	size, controlSize, _, from, err := s.udp.ReadMsgUDPAddrPort(data, control[:])
	return size, path{from, parsePacketInfo(control[:controlSize])}, err
}

// sendAtOnce is a short cut that only Linux has.
func (*socket) sendAtOnce([]byte, path) (sent bool) { return false }
