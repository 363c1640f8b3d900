// Package gradebook keeps classes, lessons and marks in one SQLite file, on the
// machine that started the game.
//
// Each call opens the file, does all of its work or none, and closes it. What a
// call has written is on the disk when it returns, and any number of goroutines
// and processes may share the file.
package gradebook

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"modernc.org/sqlite"
	code "modernc.org/sqlite/lib"

	"maze/internal/message"
	"maze/internal/store/prefs"
)

// Errors, for errors.Is. A file that is damaged or newer is never written to.
var (
	ErrDamaged  = errors.New("damaged")
	ErrNewer    = errors.New("newer")
	ErrNotFound = message.Errorf("that is not in the gradebook")
)

// gamesFolder is where the saved games are, beside a gradebook.
const gamesFolder = "games"

// A Book is a gradebook. It has no file until something is written to it.
type Book struct {
	path       string
	migrations []string

	mu      sync.Mutex
	checked bool // the whole file has been found sound
}

// At returns the gradebook at path.
func At(path string) *Book { return &Book{path: path, migrations: migrations} }

// Default returns this account's gradebook, which lies beside its saved games.
func Default() *Book {
	games := prefs.GameDir()
	if games == "" {
		return At("")
	}
	return At(filepath.Join(filepath.Dir(games), "gradebook.sqlite"))
}

// Path returns where the file is, or would be.
func (b *Book) Path() string { return b.path }

// read runs job on one consistent view. With no file, that is of an empty gradebook.
func (b *Book) read(job func(*tx)) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	path := b.path
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		path = inMemory
	}
	return b.worded(b.use(path, func(c *connection) error { return c.transact(reading, job) }))
}

// write runs job as one transaction.
func (b *Book) write(job func(*tx)) error {
	return b.change(func(c *connection) error { return c.transact(writing, job) })
}

// change gives job a connection to the file, which it creates if need be.
func (b *Book) change(job func(*connection) error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.create(); err != nil {
		return err
	}
	return b.worded(b.use(b.path, func(c *connection) error {
		if !b.checked {
			if err := c.transact(reading, (*tx).checkPages); err != nil {
				return err
			}
			b.checked = true
		}
		return job(c)
	}))
}

// create makes the file, since SQLite would let other accounts read it.
func (b *Book) create() error {
	if b.path == "" {
		return message.Errorf("there is no home folder")
	}
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(b.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func (b *Book) use(path string, job func(*connection) error) error {
	c, err := connect(path)
	if err != nil {
		return err
	}
	defer c.close()
	if err := b.migrate(c); err != nil {
		return err
	}
	return job(c)
}

// worded puts what SQLite found wrong in a teacher's words.
func (b *Book) worded(err error) error {
	switch cause := causeOf(err); {
	case isDamage(err):
		b.checked = false
		return message.As(ErrDamaged, "the gradebook %s is damaged, and is left as it is; restore a backup on the teacher's page", b.path)
	case errors.Is(err, ErrNewer):
		return message.As(ErrNewer, "%s is from a newer maze, and is left as it is", b.path)
	case cause == code.SQLITE_FULL:
		return message.As(err, "the disk that holds the gradebook %s is full", b.path)
	case cause != code.SQLITE_OK:
		return message.Errorf("the gradebook %s cannot be used: %w", b.path, err)
	}
	return err
}

func isDamage(err error) bool {
	return errors.Is(err, ErrDamaged) || causeOf(err) == code.SQLITE_CORRUPT || causeOf(err) == code.SQLITE_NOTADB
}

// causeOf returns SQLite's primary result code, which is SQLITE_OK for another's error.
func causeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return code.SQLITE_OK
}
