package session

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"maze/internal/atomicfile"
	"maze/peer"
	"maze/session/view"
)

// keys are a participant's.
type keys struct {
	slot *peer.Identity // held against other programs, and the key of the first turn
	turn *peer.Identity // the key of the seat
}

// keys returns this participant's. Nothing stops a game for want of a
// place to keep it: the worst case is a new seat after a restart.
func (c Config) keys() keys {
	// People and programs draw from separate sets, so that a script which starts
	// first does not take the seat of the person who comes back.
	kind := map[view.Role]string{view.Playing: "people", view.Watching: "people", view.Botting: "bots", view.Serving: "servers"}[c.Role]
	for _, folder := range []func() string{func() string { return c.SeatDir }, privateTemp} {
		if dir := folder(); dir != "" {
			id, skipped, err := peer.OpenIdentity(filepath.Join(dir, kind))
			for _, path := range skipped {
				c.Log.Warn("left a damaged seat file as it is", "path", path)
			}
			if err == nil {
				return keys{id, c.turn(id, filepath.Join(dir, "turns"))}
			}
			c.Log.Warn("cannot keep a seat here", "error", err)
		}
	}
	id := peer.NewIdentity([]byte(rand.Text()))
	return keys{id, id}
}

// turn returns the key of the latest turn that was taken in a slot, which a folder holds.
func (c Config) turn(slot *peer.Identity, folder string) *peer.Identity {
	path := filepath.Join(folder, fmt.Sprintf("%016x", slot.Seat()))
	if c.NewTurn {
		secret := []byte(rand.Text())
		if err := errors.Join(os.MkdirAll(folder, 0o700), atomicfile.Write(path, secret, 0o600)); err != nil {
			c.Log.Warn("cannot keep a seat here", "error", err)
		}
		return peer.NewIdentity(secret)
	}
	if secret, err := os.ReadFile(path); err == nil && len(secret) > 0 {
		return peer.NewIdentity(secret)
	}
	return slot
}

// privateTemp returns a temporary folder that no other account can write to, or "".
func privateTemp() string {
	dir := filepath.Join(os.TempDir(), fmt.Sprintf("maze-seats-%d", os.Getuid()))
	_ = os.Mkdir(dir, 0o700) // it may be there already
	info, err := os.Lstat(dir)
	windows := os.Getuid() < 0 // where the temporary folder is the account's own
	if err != nil || !info.IsDir() || !windows && info.Mode().Perm() != 0o700 {
		return ""
	}
	return dir
}
