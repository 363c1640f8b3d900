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
// # Limits
//
// Nothing is authenticated: any machine on the network can advertise any game.
// A browser keeps 512 hosts, at most 64 from one address, and when full makes
// room at the cost of the address that has most. Titles and names are cut to
// 128 bytes, and packets over 9000 bytes are not read.
//
// # Departures from RFC 6762
//
// A list must notice a dead host in seconds, and fill at once behind a firewall:
//
//   - Records live 10 s and are repeated every second (sections 8.3 and 10).
//   - Answers are not delayed, and may come four a second (section 6). Each is
//     the whole announcement, with one address (sections 6.1 and 6.2).
//   - Questions start 250 ms apart and back off to a minute, or 4 s while the
//     list is empty. They come from a port other than 5353 (section 5.2), and
//     list at most 14 known answers (section 7.2).
//   - Every packet is broadcast too, with the ID 1 (sections 6 and 18.1).
//   - Responses are accepted unasked, but never from another subnet (sections 6
//     and 11).
//   - A goodbye takes effect at once (section 10.1).
//   - Names hold 48 random bits, and are neither probed for nor defended
//     (sections 8.1 and 9).
//
// The unicast replies come from hashicorp/mdns. It omits the question, and the
// ID unless unicast was asked for (section 6.7), ignores known answers (section
// 7.1), and replies to any asker on any interface, over IPv6 too (sections 5.5
// and 6). So they are limited to 200 a second, and not sent at all when
// [Options.Interface] is set.
// As with any second responder on a machine, unicast to port 5353 may reach
// this package instead of the system's responder (section 15.1).
//
// # Departures from RFC 6763
//
//   - An instance's name is not for people; the title is in its TXT record
//     (section 4.1.1).
//   - The service name is not registered (section 7).
//   - A browser needs the SRV and TXT records in one packet, and does not ask
//     for a missing one (section 12).
package discovery
