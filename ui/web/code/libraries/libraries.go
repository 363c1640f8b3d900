// Package libraries serves Pyodide and CodeMirror, in a program that was built with them.
// They come from npm, pinned by the lock file, and are never committed.
package libraries

//go:generate npm ci --ignore-scripts --no-audit --no-fund
//go:generate go run ./pack

import (
	"embed"
	"io"
	"net/http"
	"path"
	"time"
)

// Command adds the libraries to the next build.
const Command = "go generate ./ui/web/code/libraries"

// sendWithin is for a class that shares one slow access point.
const sendWithin = 15 * time.Minute

//go:embed generated
var files embed.FS

var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".wasm": "application/wasm", ".zip": "application/zip"}

// Version changes whenever the libraries do. It is "" in a program that has none.
func Version() string {
	version, _ := files.ReadFile("generated/version") // as the comment says
	return string(version)
}

// Serve answers a path that ends in {version}/{file}, so a browser may keep the answer for good.
// The files are held compressed, which every browser that can run them accepts.
func Serve(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	file, err := files.Open("generated/" + name + ".gz")
	if err != nil || r.PathValue("version") != Version() {
		http.NotFound(w, r)
		return
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(sendWithin)) // or the server's own holds
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	_, _ = io.Copy(w, file) // the browser has gone
}
