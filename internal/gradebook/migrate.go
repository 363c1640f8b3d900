package gradebook

import (
	_ "embed"
	"fmt"
	"slices"
)

// applicationID is "maze" in ASCII, and tells a gradebook from other SQLite files.
const applicationID = 0x6d617a65

//go:embed migrations/001-marks.sql
var marksSchema string

//go:embed migrations/002-questions.sql
var questionsSchema string

// migrations[n] takes a file from version n to the next. Never change one that has been released.
var migrations = []string{marksSchema, questionsSchema, programsSchema}

// migrate brings a file up to date. It first keeps a copy of one that has content.
func (b *Book) migrate(c *connection) error {
	var version int
	err := c.transact(reading, func(t *tx) { version = t.version(len(b.migrations)) })
	if err != nil || version == len(b.migrations) {
		return err
	}
	return c.transact(writing, func(t *tx) {
		version = t.version(len(b.migrations)) // another process may have come first
		if t.err != nil || version == len(b.migrations) {
			return
		}
		if version > 0 {
			t.checkPages()
			b.keepCopy(t, fmt.Sprintf("version-%d", version))
		}
		for _, script := range b.migrations[version:] {
			t.exec(script)
		}
		t.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(b.migrations)))
	})
}

// version returns how many migrations a file has had, which is 0 for an empty one.
func (t *tx) version(newest int) int {
	version := int(t.number("PRAGMA user_version"))
	switch ours := t.number("PRAGMA application_id") == applicationID; {
	case version == 0 && t.number("SELECT count(*) FROM sqlite_schema") == 0:
	case !ours || version < 1:
		t.fail(ErrDamaged)
	case version > newest:
		t.fail(ErrNewer)
	}
	return version
}

// checkPages reads the whole file, since a write notices only damage that is in its way.
func (t *tx) checkPages() {
	if !slices.Equal(t.texts("PRAGMA quick_check(1)"), []string{"ok"}) {
		t.fail(ErrDamaged)
	}
}
