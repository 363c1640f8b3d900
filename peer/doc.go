// Package peer is the netcode of a small real-time game on a LAN, in which one
// player's machine hosts and any other can take over.
//
// Implement [Game], and pass one copy to [Host] and the others to [Join]. In
// return you get:
//
//   - Connections: QUIC on one UDP port, with a key for each seat ([Identity])
//     and an optional passcode.
//   - Commands up: each seat's commands reach the host's Game once each and in
//     order, however the link loses, repeats and reorders packets.
//   - State down: every peer gets the newest state, and never waits for an older
//     one. What must not be lost goes by [Outbox.Update].
//   - Private messages from the host to one seat, by [Outbox.Tell].
//   - A shared clock, [Status].Now.
//   - Migration: when the host leaves, the earliest seat takes over at once, and
//     when it falls silent, in under a second. Each side of a split network plays
//     on, and they merge when it heals.
//   - A good host: stalling Wi-Fi does not unseat one, while one that is behind a
//     firewall or on a weak link hands over. See [Status].Network and [Outbox.HandOver].
//
// Commands stay exactly-once across a migration, given that a state reflects the
// commands applied so far and Merge keeps the greater of two copies.
//
// Any seat can become host, so every seat is trusted with the whole game.
//
// A [Simulation] runs the same protocol in memory, to test a Game against faults.
package peer
