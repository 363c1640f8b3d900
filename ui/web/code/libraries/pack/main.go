// Pack writes the folder generated from node_modules: each library compressed, their
// version, and their licence notices. "go generate" runs it.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	files := map[string][]byte{
		"editor.js": bundle(api.BuildOptions{EntryPoints: []string{"editor.js"}, Format: api.FormatESModule, Target: api.ES2021}),
		"python.js": bundle(api.BuildOptions{
			EntryPoints: []string{"python.js"}, Format: api.FormatIIFE, GlobalName: "pyodide",
			External: []string{"node:*", "ws"}, Define: map[string]string{"import.meta.url": `"file:///"`},
		}),
		"pyodide.asm.wasm":  read("node_modules/pyodide/pyodide.asm.wasm"),
		"python_stdlib.zip": read("node_modules/pyodide/python_stdlib.zip"),
	}
	version := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(files[name]) // a buffer takes everything
		_ = w.Close()
		version.Write(files[name])
		write(name+".gz", packed.Bytes())
	}
	write("NOTICES.txt", notices())
	write("version", fmt.Appendf(nil, "%x", version.Sum(nil)[:8]))
}

func bundle(options api.BuildOptions) []byte {
	options.Bundle, options.MinifyWhitespace, options.MinifySyntax = true, true, true
	options.MinifyIdentifiers = options.Format == api.FormatESModule // Pyodide reads its own classes' names
	result := api.Build(options)
	if len(result.Errors) > 0 {
		log.Fatal(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}))
	}
	return result.OutputFiles[0].Contents
}

func notices() (text []byte) {
	var lock struct {
		Packages map[string]struct {
			Version string `json:"version"`
		} `json:"packages"`
	}
	check(json.Unmarshal(read("package-lock.json"), &lock))
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, files := strings.TrimPrefix(folder, "node_modules/"), []string{folder + "/LICENSE"}
		if name == "" || name == "ws" || strings.HasPrefix(name, "@types/") {
			continue // none of these is packed
		}
		if name == "pyodide" { // whose package has no licence file
			files = []string{"licences/pyodide.txt", "licences/cpython.txt", "licences/linked.txt"}
		}
		for _, file := range files {
			text = fmt.Appendf(text, "\n======== %s %s ========\n\n%s", name, lock.Packages[folder].Version, read(file))
		}
	}
	return text
}

func read(path string) []byte {
	data, err := os.ReadFile(path)
	check(err)
	return data
}

func write(name string, data []byte) { check(os.WriteFile("generated/"+name, data, 0o600)) }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
