package peer

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"maze/internal/machine"
	"maze/internal/message"
	"maze/peer/internal/keyring"
	"maze/peer/internal/quicnet"
)

// An Identity is the key to a seat. Whoever joins with it has that seat.
type Identity struct {
	key     ed25519.PrivateKey
	machine Machine
	slot    *keyring.Slot
}

// NewIdentity derives an identity from a secret: the same secret, the same seat.
func NewIdentity(secret []byte) *Identity {
	seed := sha256.Sum256(secret)
	return &Identity{key: ed25519.NewKeyFromSeed(seed[:]), machine: Machine(machine.ID())}
}

// OpenIdentity returns an identity kept in a folder, and makes it on first use.
// Identities are filed by this machine's hardware address and locked until Close,
// so a program that restarts finds its seat, while a second copy, or a machine
// that shares or was cloned with the folder, gets its own.
//
// A damaged file is passed over and left as it is; skipped lists any.
func OpenIdentity(folder string) (id *Identity, skipped []string, err error) {
	slot, skipped, err := keyring.Open(filepath.Join(folder, fmt.Sprintf("%016x", machine.ID())))
	if err != nil {
		return nil, skipped, message.Errorf("keeping a seat's key: %w", err)
	}
	id = NewIdentity(slot.Secret)
	id.slot = slot
	return id, skipped, nil
}

// Seat returns the seat that this identity holds in any game.
func (id *Identity) Seat() Seat {
	return Seat(quicnet.SeatOf(ed25519.PublicKey(id.key[ed25519.SeedSize:])))
}

// Close frees a kept identity for the next program to open.
func (id *Identity) Close() error {
	if id.slot == nil {
		return nil
	}
	return id.slot.Close()
}
