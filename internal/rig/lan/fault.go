package lan

import (
	"fmt"
	"strings"
)

// Each kind of fault has an nftables table to itself, so that faults combine
// and each call replaces only the last of its kind.

// Loss makes the switch drop this percentage of frames, ARP aside. Zero ends it.
func (l *LAN) Loss(percent int) error {
	return l.drop("loss", chance("", percent)...)
}

// Loss drops these percentages of the frames to and from this host, ARP aside.
// At 100 the host is deaf or mute while its link stays up. Zeros end it.
func (h *Host) Loss(in, out int) error {
	rules := append(chance("oifname "+h.port(), in), chance("iifname "+h.port(), out)...)
	return h.lan.drop("loss_"+h.port(), rules...)
}

func chance(match string, percent int) []string {
	if percent <= 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s ether type != arp numgen random mod 100 <= %d", match, min(percent, 100)-1)}
}

// Split cuts each side, a list of host numbers, off from all other hosts. Those
// not named stay together. It replaces any earlier split.
func (l *LAN) Split(sides ...[]int) error {
	var rules []string
	for _, side := range sides {
		set := l.portSet(side)
		rules = append(rules, "iifname "+set+" oifname != "+set, "iifname != "+set+" oifname "+set)
	}
	return l.drop("split", rules...)
}

// Block cuts this host off from some others, ARP aside, while they still reach
// everyone else. With none, it ends that.
func (h *Host) Block(others ...int) error {
	if len(others) == 0 {
		return h.lan.drop("block_" + h.port())
	}
	const between = "ether type != arp iifname %s oifname %s"
	set := h.lan.portSet(others)
	return h.lan.drop("block_"+h.port(), fmt.Sprintf(between, h.port(), set), fmt.Sprintf(between, set, h.port()))
}

func (l *LAN) portSet(hosts []int) string {
	var ports []string
	for _, i := range hosts {
		ports = append(ports, l.Host(i).port())
	}
	return "{ " + strings.Join(ports, ", ") + " }"
}

// Heal ends a split.
func (l *LAN) Heal() error { return l.Split() }

// Frames is a kind of traffic that a switch or an access point may refuse.
type Frames string

// The kinds of frames. Isolation is all of them, as on guest Wi-Fi.
const (
	Multicast Frames = "ether daddr & 01:00:00:00:00:00 != 00:00:00:00:00:00 ether daddr != ff:ff:ff:ff:ff:ff"
	Broadcast Frames = "ether type != arp ether daddr ff:ff:ff:ff:ff:ff"
	Unicast   Frames = "ether daddr & 01:00:00:00:00:00 == 00:00:00:00:00:00"
	Isolation Frames = "counter"
)

// Filter makes the switch drop these kinds of frames, and no others.
func (l *LAN) Filter(kinds ...Frames) error {
	var rules []string
	for _, kind := range kinds {
		rules = append(rules, string(kind))
	}
	return l.drop("filtered", rules...)
}

// Firewall turns on or off a firewall with ufw's defaults: nothing comes in but
// replies, pings and mDNS multicast.
func (h *Host) Firewall(on bool) error {
	var rules []string
	if on {
		rules = []string{
			"iifname lo accept",
			"ct state established,related accept",
			"meta l4proto { icmp, ipv6-icmp } accept",
			"ip daddr 224.0.0.251 udp dport 5353 accept",
			"ip6 daddr ff02::fb udp dport 5353 accept",
			"drop",
		}
	}
	return h.lan.replaceTable(h.namespace(), "inet firewall", "input", rules)
}

// DropUnasked turns on a firewall like that of a pupil's Windows: nothing comes in
// but replies. Firewall(false) turns it off.
func (h *Host) DropUnasked() error {
	return h.lan.replaceTable(h.namespace(), "inet firewall", "input", []string{"iifname lo accept", "ct state established,related accept", "drop"})
}

func (l *LAN) drop(table string, matches ...string) error {
	var rules []string
	for _, match := range matches {
		rules = append(rules, match+" drop")
	}
	return l.replaceTable(switchNamespace, "bridge "+table, "forward", rules)
}

// replaceTable swaps a table's rules, and the sets that they use, in one step.
func (l *LAN) replaceTable(namespace, table, hook string, rules []string, sets ...string) error {
	script := fmt.Sprintf("add table %[1]s\ndelete table %[1]s\n", table)
	if len(rules) > 0 {
		script += fmt.Sprintf("table %s {\n%s\nchain rules {\ntype filter hook %s priority 0;\n%s\n}\n}\n",
			table, strings.Join(sets, "\n"), hook, strings.Join(rules, "\n"))
	}
	_, err := run(l.command(namespace, "nft", "-f", "-"), script)
	return err
}
