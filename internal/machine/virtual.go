package machine

import (
	"bytes"
	"net"
	"slices"
	"strings"
)

// A kind of interface is known by how its name or its hardware address begins,
// since no flag tells it from a real one.
type kind struct {
	names []string
	cards [][]byte
}

func (k kind) has(ifi net.Interface) bool {
	return slices.ContainsFunc(k.names, func(name string) bool { return strings.HasPrefix(ifi.Name, name) }) ||
		slices.ContainsFunc(k.cards, func(card []byte) bool { return bytes.HasPrefix(ifi.HardwareAddr, card) })
}

var virtual = kind{
	names: []string{"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "vmnet", "vboxnet", "bridge1", "vEthernet", "VirtualBox", "VMware"},
	cards: [][]byte{ // which Windows may call just "Ethernet 2"
		{0x00, 0x50, 0x56, 0xc0}, // VMware's host adapters
		{0x0a, 0x00, 0x27},       // VirtualBox's
	},
}

// IsVirtual reports whether ifi leads only to containers or virtual machines.
func IsVirtual(ifi net.Interface) bool { return virtual.has(ifi) }
