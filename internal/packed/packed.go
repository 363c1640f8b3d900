// Package packed writes and reads the two forms of message: varints with byte
// strings, and CBOR. What a message can make its reader allocate is bounded.
package packed

import (
	"encoding/binary"
	"errors"
)

// ErrMalformed reports a message that ended early or held a value out of range.
var ErrMalformed = errors.New("malformed message")

// A Reader takes values from the front of a message. After a failure every read
// yields zero, so a decoder reads all its fields and then checks Err once.
type Reader struct {
	rest   []byte
	failed bool
}

// NewReader returns a Reader of message. Byte strings share its memory.
func NewReader(message []byte) Reader { return Reader{rest: message} }

// Uint reads a varint that may not exceed limit.
func (r *Reader) Uint(limit uint64) uint64 {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 || v > limit {
		r.fail()
		return 0
	}
	r.rest = r.rest[n:]
	return v
}

// Count reads the length of a list whose items take a byte or more each, so
// that a short message cannot ask for a long list.
func (r *Reader) Count() int { return int(r.Uint(uint64(len(r.rest)))) }

// Fixed reads eight bytes, the form of ids, which a varint would lengthen.
func (r *Reader) Fixed() uint64 {
	if b := r.Take(8); b != nil {
		return binary.BigEndian.Uint64(b)
	}
	return 0
}

// Bytes reads a string written by AppendBytes.
func (r *Reader) Bytes() []byte { return r.Take(r.Count()) }

// More reports whether any bytes are left.
func (r *Reader) More() bool { return len(r.rest) > 0 }

// Err returns ErrMalformed if any read failed. Unread bytes are no error: they
// are the fields of a later version.
func (r *Reader) Err() error {
	if r.failed {
		return ErrMalformed
	}
	return nil
}

// Take reads the next n bytes.
func (r *Reader) Take(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	b := r.rest[:n:n]
	r.rest = r.rest[n:]
	return b
}

func (r *Reader) fail() { r.rest, r.failed = nil, true }

// AppendUints appends each value as a varint.
func AppendUints(b []byte, values ...uint64) []byte {
	for _, v := range values {
		b = binary.AppendUvarint(b, v)
	}
	return b
}

// AppendFixed appends each value as eight bytes.
func AppendFixed(b []byte, values ...uint64) []byte {
	for _, v := range values {
		b = binary.BigEndian.AppendUint64(b, v)
	}
	return b
}

// AppendBytes appends s behind its length.
func AppendBytes(b, s []byte) []byte {
	return append(AppendUints(b, uint64(len(s))), s...)
}
