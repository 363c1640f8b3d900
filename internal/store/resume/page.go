package resume

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"maze/internal/atomicfile"
	"maze/internal/machine"
)

// ClaimPage makes this program the one that serves the teacher's page, at an address that
// only this account can read. If another does, it returns that one's address and no slot.
func (s Store) ClaimPage(address string) (running string, slot *Slot, err error) {
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return "", nil, err
	}
	path := filepath.Join(string(s), fmt.Sprintf("%016x-page", machine.ID()))
	starting := flock.New(path + ".starting") // so that a double click reads no address of yesterday's
	if err := starting.Lock(); err != nil {
		return "", nil, err
	}
	defer starting.Close() //nolint:errcheck // the system frees it when the program ends
	slot, err = lock(path)
	if errors.Is(err, ErrRunning) {
		other, err := os.ReadFile(path)
		return string(other), nil, err
	} else if err == nil {
		err = atomicfile.Write(path, []byte(address), 0o600)
	}
	return "", slot, err
}
