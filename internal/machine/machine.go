// Package machine tells this computer from others that share its files, and its
// own network interfaces from virtual ones.
package machine

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"net"
	"os"
	"sync"
)

// ID returns a name for this computer that lasts across restarts and
// differs between clones of one disk image.
var ID = sync.OnceValue(func() uint64 {
	interfaces, _ := net.Interfaces() // with none, the host name must do
	name := hardwareAddress(interfaces)
	if name == nil {
		host, _ := os.Hostname()
		name = []byte(host)
	}
	sum := sha256.Sum256(name)
	return binary.BigEndian.Uint64(sum[:])
})

// madeUp are the other interfaces that software makes, often with one address on
// every machine or a new one at each start.
var madeUp = kind{
	names: []string{"veth", "tap", "tun", "bridge", "awdl", "llw", "anpi"},
	cards: [][]byte{
		{0xac, 0xde, 0x48}, // the T2 chip of a Mac
		{0x00, 0x05, 0x9a}, // Cisco's VPN
		{0x00, 0x09, 0x0f}, // Fortinet's VPN
		{0x02, 0x50, 0x41}, // GlobalProtect
		{0x00, 0xff},       // TAP on Windows
		{0x00, 0x00, 0x00},
	},
}

// hardwareAddress picks the address least likely to change or be shared: the
// lowest that a maker assigned, or else that of the first real interface. It
// does not matter whether the interface is up.
func hardwareAddress(interfaces []net.Interface) net.HardwareAddr {
	var first, lowest net.HardwareAddr
	for _, i := range interfaces {
		mac := i.HardwareAddr
		if len(mac) != 6 || virtual.has(i) || madeUp.has(i) {
			continue
		}
		if first == nil {
			first = mac
		}
		const locallyAssigned = 0x02
		if mac[0]&locallyAssigned == 0 && (lowest == nil || bytes.Compare(mac, lowest) < 0) {
			lowest = mac
		}
	}
	if lowest != nil {
		return lowest
	}
	return first
}
