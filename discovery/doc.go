// Package discovery finds games on the local network, as the DNS-SD service
// _maze._udp over multicast DNS. A host calls [Advertise]; anyone who wants
// the list calls [Browse]. When the list stays empty, [Examine] and [Knock]
// gather the evidence of why.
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
//   - Answers are not delayed, and may come four a second (section 6).
//   - Questions start 250 ms apart, and back off to a minute (section 5.2).
//   - Responses are broadcast too, and accepted unasked (section 6).
//   - A goodbye takes effect at once (section 10.1).
//   - Names hold 48 random bits, and are not probed for (section 8.1).
//
// The unicast replies come from hashicorp/mdns, which omits the question
// (section 6.7) and replies to any asker on any interface, wanted or not
// (sections 5.5 and 6). So they are limited to 200 a second, and not sent at all
// when [Options.Interface] is set.
// As with any second responder on a machine, unicast to port 5353 may reach
// this package instead of the system's responder (section 15.1).
package discovery
