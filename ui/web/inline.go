package web

import (
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"strings"
)

// Inline is a script or a style sheet that stands inside an HTML file.
type Inline string

// Script returns one of the page's modules, such as "js/play.js", joined with all that it imports.
func Script(module string) (Inline, error) {
	script, err := bundle(pageFiles(), module)
	return inline(script), err
}

// Style returns some of the page's style sheets, joined.
func Style(sheets ...string) (Inline, error) {
	var joined []byte
	for _, name := range sheets {
		sheet, err := fs.ReadFile(pageFiles(), name)
		if err != nil {
			return "", err
		}
		joined = append(joined, forReaders.ReplaceAll(sheet, nil)...)
	}
	return inline(string(joined)), nil
}

// inline changes line ends as a browser does before it checks a hash.
func inline(source string) Inline { return Inline(strings.ReplaceAll(source, "\r\n", "\n")) }

// Hash is what a content security policy allows it by.
func (i Inline) Hash() string {
	sum := sha256.Sum256([]byte(i))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
