// Package keyring keeps the secrets of seats on disk, one to a numbered slot.
package keyring

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"maze/internal/atomicfile"
)

const (
	formatVersion = 1
	maxSlots      = 1024
	maxFileSize   = 4 << 10
	secretSize    = 32
)

var errDamaged = errors.New("not a seat file")

// A Slot is one secret, held against other programs until Close.
type Slot struct {
	Secret []byte
	lock   *flock.Flock
}

// A seatFile only ever gains fields, so a later version's is read as far as it
// is understood.
type seatFile struct {
	Version int    `json:"version"`
	Secret  []byte `json:"secret"`
}

// Open takes the first slot in a folder that is free, filling it if it is empty.
// It leaves a damaged file alone, and lists it in skipped.
func Open(folder string) (slot *Slot, skipped []string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, nil, err
	}
	for i := range maxSlots {
		path := filepath.Join(folder, fmt.Sprintf("%d.json", i))
		// The lock has a file of its own, because a lock on Windows bars reading.
		lock := flock.New(path + ".lock")
		if locked, err := lock.TryLock(); err != nil {
			return nil, skipped, err
		} else if !locked {
			continue
		}
		secret, err := read(path)
		if errors.Is(err, fs.ErrNotExist) {
			secret, err = create(path)
		}
		if err == nil {
			return &Slot{Secret: secret, lock: lock}, skipped, nil
		}
		if unlockErr := lock.Close(); unlockErr != nil || !errors.Is(err, errDamaged) {
			return nil, skipped, errors.Join(err, unlockErr)
		}
		skipped = append(skipped, path)
	}
	return nil, skipped, fmt.Errorf("all %d seats in %s are in use", maxSlots, folder)
}

// Close frees the slot.
func (s *Slot) Close() error { return s.lock.Close() }

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize))
	if err != nil {
		return nil, errors.Join(errDamaged, err)
	}
	return parse(data)
}

func parse(data []byte) ([]byte, error) {
	var file seatFile
	if json.Unmarshal(data, &file) != nil || file.Version < formatVersion || len(file.Secret) != secretSize {
		return nil, errDamaged
	}
	return file.Secret, nil
}

// create writes a new secret, whole or not at all, for its owner's eyes only.
func create(path string) ([]byte, error) {
	secret := make([]byte, secretSize)
	rand.Read(secret)
	data, err := json.Marshal(seatFile{formatVersion, secret})
	if err != nil {
		return nil, err
	}
	return secret, atomicfile.Write(path, append(data, '\n'), 0o600)
}
