package gradebook

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"

	"maze/internal/atomicfile"
	"maze/internal/message"
)

// MaxBackup bounds a backup, in bytes.
const MaxBackup = 512 << 20

// ErrNotBackup is why Restore refuses a file that is not a whole gradebook.
var ErrNotBackup = message.Errorf("that file is not a backup of a gradebook, or it is damaged")

// driverConn is what the driver offers beyond database/sql.
type driverConn interface {
	Serialize() ([]byte, error)
	NewRestore(source string) (*sqlite.Backup, error)
}

// Backup returns the whole gradebook as one file.
func (b *Book) Backup() (file []byte, err error) {
	err = b.read(func(t *tx) {
		t.checkPages()
		file = t.serialize()
	})
	return file, err
}

func (t *tx) serialize() (file []byte) {
	if t.err == nil {
		t.err = t.c.conn.Raw(func(conn any) (err error) {
			file, err = conn.(driverConn).Serialize()
			return err
		})
	}
	return file
}

// Restore replaces the gradebook with a backup, and keeps a copy of what was there,
// even if that is damaged. A backup that it refuses changes nothing.
func (b *Book) Restore(backup io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(filepath.Dir(b.path), b.copyPrefix()+"incoming-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // what is left counts as a copy
	incoming := &Book{path: filepath.Join(folder, "backup"), migrations: b.migrations}
	if err := incoming.receive(backup); err != nil {
		return err
	}
	err = b.replaceWith(incoming.path)
	if errors.Is(err, ErrDamaged) {
		if err := b.setAside(); err != nil {
			return err
		}
		return b.replaceWith(incoming.path)
	}
	return err
}

// receive makes a backup the file of a scratch Book, brings it up to date and checks it.
func (b *Book) receive(backup io.Reader) error {
	file, err := os.OpenFile(b.path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	size, err := io.Copy(file, io.LimitReader(backup, MaxBackup)) // a longer one is cut, and so is damaged
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	const schemaQuery = "SELECT type || ' ' || name FROM sqlite_schema ORDER BY 1"
	var schema []string
	if err := (&Book{migrations: b.migrations}).read(func(t *tx) { schema = t.texts(schemaQuery) }); err != nil {
		return err
	}
	err = b.read(func(t *tx) {
		whole := slices.Equal(t.texts(schemaQuery), schema) && slices.Equal(t.texts("PRAGMA integrity_check(1)"), []string{"ok"})
		// SQLite takes a file of no pages for a new gradebook.
		if !whole || size < t.number("PRAGMA page_size") || t.number("SELECT count(*) FROM pragma_foreign_key_check") > 0 {
			t.fail(ErrDamaged)
		}
	})
	switch {
	case errors.Is(err, ErrDamaged):
		return ErrNotBackup
	case errors.Is(err, ErrNewer):
		return message.As(ErrNewer, "that backup is from a newer maze")
	}
	return err
}

// replaceWith goes through SQLite, so that a crash or another process sees all of it or none.
func (b *Book) replaceWith(source string) error {
	return b.change(func(c *connection) error {
		err := c.transact(reading, func(t *tx) {
			t.checkPages()
			if t.number("SELECT count(*) FROM sqlite_sequence") > 0 { // something was once written
				b.keepCopy(t, "restore")
			}
		})
		if err != nil {
			return err
		}
		return c.conn.Raw(func(conn any) error {
			restore, err := conn.(driverConn).NewRestore(addressOf(source))
			if err != nil {
				return err
			}
			_, err = restore.Step(-1)
			return errors.Join(err, restore.Finish())
		})
	})
}

// setAside moves a damaged file out of the way, with any journal that belongs to it.
func (b *Book) setAside() error {
	aside := b.copyPath("restore")
	if err := os.Rename(b.path+"-journal", aside+"-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(b.path, aside)
}

// copyPrefix begins the name of each copy that the gradebook makes of itself.
func (b *Book) copyPrefix() string { return filepath.Base(b.path) + ".copy-" }

func (b *Book) copyPath(reason string) string {
	return filepath.Join(filepath.Dir(b.path), b.copyPrefix()+time.Now().Format("2006-01-02-150405.000000-")+reason)
}

func (b *Book) keepCopy(t *tx, reason string) {
	file := t.serialize()
	if t.err == nil {
		t.err = atomicfile.Write(b.copyPath(reason), file, 0o600)
	}
}

func (b *Book) removeCopies() error {
	entries, err := os.ReadDir(filepath.Dir(b.path))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), b.copyPrefix()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(filepath.Dir(b.path), entry.Name())))
		}
	}
	return err
}
