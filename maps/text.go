package maps

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"maze/maps/diagnostic"
)

// signatures are the first bytes of files that people mistake for maps.
var signatures = map[diagnostic.Kind][]string{
	diagnostic.Picture:  {"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "RIFF", "II*\x00", "MM\x00*"},
	diagnostic.Workbook: {"PK\x03\x04", "\xd0\xcf\x11\xe0"},
	diagnostic.Document: {"%PDF-", `{\rtf`},
	diagnostic.WebPage:  {"<?xml", "<svg", "<!DOCTYPE", "<!doctype", "<html"},
}

// decodeText returns data as UTF-8, or says what it is instead of text. A file
// does not say which code page it is in, so codePage means that its letters and
// box lines may have come out wrong.
func decodeText(data []byte) (text string, codePage bool, err error) {
	for kind, prefixes := range signatures {
		for _, prefix := range prefixes {
			if bytes.HasPrefix(data, []byte(prefix)) {
				return "", false, &diagnostic.Message{Kind: kind}
			}
		}
	}
	if text = string(data); !utf8.ValidString(text) {
		encoding, name, _ := charset.DetermineEncoding(data, "text/plain")
		text, err = encoding.NewDecoder().String(text)
		codePage = !strings.HasPrefix(name, "utf-")
	}
	if strings.ContainsRune(text, 0) {
		err = &diagnostic.Message{Kind: diagnostic.Binary}
	}
	return text, codePage, err
}
