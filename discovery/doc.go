// Package discovery finds games on the local network, as the DNS-SD service
// _maze._udp over multicast DNS. A host calls [Advertise]; anyone who wants
// the list calls [Browse]. When the list stays empty, [Examine] gathers the
// evidence of why.
//
// # How a game is heard
//
// No one route works on every network, so news of a game takes three:
//
//   - The host multicasts its records every second, when they change and when
//     asked. A firewall such as ufw lets in nothing else.
//   - It sends the same packet to the subnet's broadcast address, for networks
//     that filter multicast.
//   - It replies by unicast to whoever asks, which Wi-Fi delivers best.
//
// A browser therefore mostly listens. It asks when it starts, when an
// interface changes and when a game falls silent, and otherwise ever more
// rarely. A game is listed at the address that its packets come from, and only
// if that is within one of this machine's subnets. Only IPv4 is used.
//
// Nothing is authenticated: any machine on the network can advertise any game.
// A browser keeps 512 hosts, at most 64 from one address, and when full makes
// room at the cost of the address that has most.
//
// The file docs/discovery.md gives the records, and where and why this package
// departs from RFC 6762 and RFC 6763.
package discovery
