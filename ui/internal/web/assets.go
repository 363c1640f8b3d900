package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed page
var pageFiles embed.FS

// contentTypes is used in place of the system's table, which on Windows may call
// a script plain text. A browser then refuses to run it.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

// An asset is a file of the page, held both plain and compressed.
type asset struct {
	contentType, tag  string
	plain, compressed []byte
}

func newAsset(contentType string, plain []byte) *asset {
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(plain)                                          // and a buffer cannot fail
	_ = w.Close()
	sum := sha256.Sum256(plain)
	return &asset{contentType, fmt.Sprintf(`W/"%x"`, sum[:12]), plain, compressed.Bytes()}
}

// assets holds the page's files by path. Each is compressed when it is first asked for.
var assets = sync.OnceValue(func() map[string]func() *asset {
	all := map[string]func() *asset{}
	_ = fs.WalkDir(pageFiles, "page", func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
		if contentType, ok := contentTypes[path.Ext(name)]; ok && name != buildListFile {
			all[strings.TrimPrefix(name, "page/")] = sync.OnceValue(func() *asset {
				plain, _ := pageFiles.ReadFile(name)
				return newAsset(contentType, plain)
			})
		}
		return nil
	})
	return all
})

// assetNamed returns the handler of one of the page's files.
func assetNamed(name string) http.Handler {
	load, ok := assets()[name]
	if !ok {
		return http.NotFoundHandler()
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { load().ServeHTTP(w, r) })
}

// ServeHTTP implements http.Handler.
func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, body := w.Header(), a.plain
	h.Set("Content-Type", a.contentType)
	h.Set("ETag", a.tag)
	h.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		body = a.compressed
	}
	r.Header.Del("Range") // files are small, and a thousand ranges of one are not
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}
