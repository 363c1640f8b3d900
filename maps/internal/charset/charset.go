// Package charset turns a file's bytes into text, however it was saved.
package charset

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	picture  = "it is a picture, not text; draw the maze with # for walls in a text editor"
	workbook = "it is a workbook, a document or an archive, not text; save the maze as CSV or plain text"
	document = "it is a formatted document; save the maze as plain text"
	markup   = "it is a web page or an SVG picture; save the maze alone as plain text"
)

// signatures are the first bytes of files that people mistake for maps.
var signatures = []struct{ prefix, cause string }{
	{"\x89PNG", picture}, {"\xff\xd8\xff", picture}, {"GIF87a", picture}, {"GIF89a", picture},
	{"RIFF", picture}, {"II*\x00", picture}, {"MM\x00*", picture},
	{"PK\x03\x04", workbook}, {"\xd0\xcf\x11\xe0", workbook},
	{"%PDF-", document}, {`{\rtf`, document},
	{"<?xml", markup}, {"<svg", markup}, {"<!DOCTYPE", markup}, {"<!doctype", markup}, {"<html", markup},
}

// Decode returns data as UTF-8, or says what it is instead of text.
func Decode(data []byte) (string, error) {
	for _, s := range signatures {
		if bytes.HasPrefix(data, []byte(s.prefix)) {
			return "", errors.New(s.cause)
		}
	}
	text := data
	if from := guess(data); from != nil {
		var err error
		if text, err = from.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	switch {
	case bytes.IndexByte(text, 0) < 0:
		return string(text), nil
	case bytes.HasPrefix(data, []byte("BM")):
		return "", errors.New(picture)
	}
	return "", errors.New("it holds binary data, not text")
}

// guess returns the encoding of data, or nil for UTF-8.
func guess(data []byte) encoding.Encoding {
	var zeros [2]int // at even and odd offsets
	for i, b := range data[:min(len(data), 1<<16)] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0]+zeros[1] > 1:
		return byteOrder(data)
	case mostlyUTF8(data):
		return nil
	}
	return codePage(data)
}

// byteOrder recognises UTF-16 that has no mark by its line ends.
func byteOrder(data []byte) encoding.Encoding {
	var little, big int
	for i := 0; i+1 < len(data); i += 2 {
		switch string(data[i : i+2]) {
		case "\n\x00", "\r\x00":
			little++
		case "\x00\n", "\x00\r":
			big++
		}
	}
	switch {
	case little > big:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case big > little:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// mostlyUTF8 forgives a few bad bytes, as in a title added by another editor.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	var good, bad int
	for _, r := range string(data) {
		if r == utf8.RuneError {
			bad++
		} else if r >= utf8.RuneSelf {
			good++
		}
	}
	return good > 4*bad
}

// codePage chooses between the console's code page, which has blocks and box
// lines, and the Western one, which has no-break spaces, dots and crosses.
// Other pages differ from these in letters, which matter only in a title.
func codePage(data []byte) encoding.Encoding {
	console := 0
	for _, b := range data {
		switch b {
		case 0xb0, 0xb1, 0xb2, 0xb3, 0xba, 0xc4, 0xcd, 0xdb, 0xdc, 0xdf, 0xfa, 0xfe, 0xff:
			console++
		case 0x95, 0xa0, 0xb7, 0xd7:
			console--
		}
	}
	if console > 0 {
		return charmap.CodePage437
	}
	return charmap.Windows1252
}
