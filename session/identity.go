package session

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"

	"maze/peer"
	"maze/session/view"
)

// identity returns this participant's key. Nothing stops a game for want of a
// place to keep it: the worst case is a new seat after a restart.
func (c Config) identity() *peer.Identity {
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
				return id
			}
			c.Log.Warn("cannot keep a seat here", "error", err)
		}
	}
	return peer.NewIdentity([]byte(rand.Text()))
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
