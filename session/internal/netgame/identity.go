package netgame

import (
	"fmt"
	"hash/crc32"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/state"
	"maze/session/view"
)

// Version is the version of the protocol.
const Version = 2

// PeerConfig returns the part of a peer's configuration that makes it a player of this game.
// The home is any text that tells its user from others of the same machine.
func PeerConfig(name string, role view.Role, home string) peer.Config {
	greeting := protocol.Greeting{Name: text.Clean(name, view.MaxName), Role: role, Account: state.Account(crc32.ChecksumIEEE([]byte(home)))}
	return peer.Config{Protocol: "maze", Version: Version, Greeting: packed.CBOR(&greeting)}
}

// BotIdentity returns the key of one of the game's own bots. Every peer can make
// it, so a new host's bots take the seats and scores of the old host's.
func BotIdentity(seed string, index int) *peer.Identity {
	return peer.NewIdentity(fmt.Appendf(nil, "bot %d of %s", index, seed))
}

func isHostedBot(s *state.State, seat view.Seat) bool {
	for i := range s.Settings().Bots {
		if view.Seat(BotIdentity(string(s.BotSeed()), i).Seat()) == seat {
			return true
		}
	}
	return false
}
