package entry

import (
	"embed"
	"strings"
)

//go:embed starters
var starters embed.FS

// Starter returns a small working program in the language of a file's extension,
// or false if there is none for that.
func Starter(path string) ([]byte, bool) {
	l := languageOf(path)
	if l == nil {
		return nil, false
	}
	// The Go one is stored under another name, or it would be a package of maze's.
	text, err := starters.ReadFile("starters/starter" + strings.Replace(l.extensions[0], ".go", ".go.txt", 1))
	return text, err == nil
}
