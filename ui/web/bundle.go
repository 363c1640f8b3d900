package web

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// The page's modules keep to these two forms. That lets a few lines join them, where a
// real bundler would need a build step or add megabytes to the program.
var (
	importForm = regexp.MustCompile(`(?m)^import \{([^}]*)\} from "([^"]+)";`)
	exportForm = regexp.MustCompile(`(?m)^export ((?:const|class|function|async function) (\w+))`)
	otherForm  = regexp.MustCompile(`(?m)^(import|export)\b.*|\bimport\.meta|(?i:</script|<!--)`)
)

// forReaders matches a line's indent, and a comment that follows it. They would be a third of what a browser fetches.
var forReaders = regexp.MustCompile(`(?m)^\s*(//.*\n|/\*([^*]|\*+[^*/])*\*+/\n?)?`)

// bundle joins a module and all that it imports into one script. Each becomes a function
// that returns its exports, which a browser's console finds in "modules".
func bundle(files fs.FS, entry string) (string, error) {
	b := bundler{files: files, done: map[string]bool{}}
	b.script.WriteString("globalThis.modules = {};\n")
	err := b.add(entry)
	return b.script.String(), err
}

type bundler struct {
	files  fs.FS
	done   map[string]bool // false while its imports are being added
	script strings.Builder
}

func (b *bundler) add(name string) error {
	if done, seen := b.done[name]; done {
		return nil
	} else if seen {
		return fmt.Errorf("%s imports itself, by way of others", name)
	}
	b.done[name] = false
	data, err := fs.ReadFile(b.files, name)
	if err != nil {
		return err
	}
	source := forReaders.ReplaceAllString(string(data), "")
	for _, found := range importForm.FindAllStringSubmatch(source, -1) {
		imported := path.Join(path.Dir(name), found[2])
		if err := b.add(imported); err != nil {
			return err
		}
		source = strings.Replace(source, found[0], fmt.Sprintf("const {%s} = modules[%q];", strings.ReplaceAll(found[1], " as ", ": "), imported), 1)
	}
	var exports []string
	for _, found := range exportForm.FindAllStringSubmatch(source, -1) {
		exports = append(exports, found[2])
	}
	source = exportForm.ReplaceAllString(source, "$1")
	if other := otherForm.FindString(source); other != "" {
		return fmt.Errorf("%s cannot be bundled, because of %q", name, other)
	}
	fmt.Fprintf(&b.script, "modules[%q] = (() => {\n%s\nreturn {%s};\n})();\n", name, source, strings.Join(exports, ", "))
	b.done[name] = true
	return nil
}
