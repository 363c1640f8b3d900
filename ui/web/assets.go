package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"
)

//go:embed page
var embedded embed.FS

func pageFiles() fs.FS {
	files, _ := fs.Sub(embedded, "page") // the name is valid
	return files
}

// An asset is a document or a picture, held both plain and compressed.
type asset struct {
	contentType, tag  string
	policy            string // its content security policy
	plain, compressed []byte
}

func newAsset(contentType string, plain []byte) *asset {
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(plain)                                          // and a buffer cannot fail
	_ = w.Close()
	sum := sha256.Sum256(plain)
	return &asset{contentType, fmt.Sprintf(`W/"%x"`, sum[:12]), basePolicy, plain, compressed.Bytes()}
}

// ServeHTTP implements http.Handler.
func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, body := w.Header(), a.plain
	h.Set("Content-Type", a.contentType)
	h.Set("Content-Security-Policy", a.policy)
	h.Set("ETag", a.tag)
	h.Add("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		body = a.compressed
	}
	r.Header.Del("Range") // files are small, and a thousand ranges of one are not
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}
