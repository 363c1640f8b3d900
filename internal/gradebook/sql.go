package gradebook

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
)

const inMemory = ":memory:"

// pragmas leave SQLite its rollback journal, since a home folder is often a network
// share, where a write-ahead log does not work.
var pragmas = url.Values{"mode": {"rw"}, "_pragma": {
	"busy_timeout(10000)", "foreign_keys(on)", "secure_delete(on)", "synchronous(extra)", "fullfsync(on)",
	"temp_store(memory)", "trusted_schema(off)",
}}.Encode()

func addressOf(path string) string { return "file:" + url.PathEscape(path) + "?" + pragmas }

type connection struct {
	pool *sql.DB
	conn *sql.Conn
}

func connect(path string) (*connection, error) {
	pool, err := sql.Open("sqlite", addressOf(path))
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &connection{pool, conn}, nil
}

// close rolls back what was not committed.
func (c *connection) close() { _, _ = c.conn.Close(), c.pool.Close() }

func (c *connection) exec(statement string, args ...any) error {
	_, err := c.conn.ExecContext(context.Background(), statement, args...)
	return err
}

// The ways to begin a transaction. A writer takes its lock at once, as SQLite does
// not wait for one that is taken halfway.
const (
	reading = "BEGIN"
	writing = "BEGIN IMMEDIATE"
)

// transact commits job's work unless it failed. After an error, close the connection.
func (c *connection) transact(begin string, job func(*tx)) error {
	t := &tx{c: c}
	t.exec(begin)
	job(t)
	t.exec("COMMIT")
	return t.err
}

// A tx is a transaction. It remembers its first error, and does nothing after that.
type tx struct {
	c   *connection
	err error
}

func (t *tx) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *tx) exec(statement string, args ...any) {
	if t.err == nil {
		t.err = t.c.exec(statement, args...)
	}
}

// each scans every row of a query into columns, and calls row after each.
func (t *tx) each(query string, args, columns []any, row func()) {
	if t.err != nil {
		return
	}
	rows, err := t.c.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		t.err = err
		return
	}
	for t.err == nil && rows.Next() {
		t.err = rows.Scan(columns...)
		if t.err == nil {
			row()
		}
	}
	t.fail(errors.Join(rows.Err(), rows.Close()))
}

// number returns the one number that a query gives. It fails with ErrNotFound if there is none.
func (t *tx) number(query string, args ...any) (n int64) {
	found := false
	t.each(query, args, []any{&n}, func() { found = true })
	if !found {
		t.fail(ErrNotFound)
	}
	return n
}

// texts returns the one column of a query.
func (t *tx) texts(query string) (all []string) {
	var text string
	t.each(query, nil, []any{&text}, func() { all = append(all, text) })
	return all
}
