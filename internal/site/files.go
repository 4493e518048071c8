package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// The types are listed because Windows takes them from the registry, where .js is often wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".json": "application/json",
	".js": "text/javascript; charset=utf-8", ".mjs": "text/javascript; charset=utf-8",
	".wasm": "application/wasm", ".svg": "image/svg+xml", ".zip": "application/zip", ".txt": "text/plain; charset=utf-8",
}

type file struct {
	plain []byte
	tag   string
	gzip  func() []byte
}

// Files serves the static site, compressed and readable from any origin, which sandboxed embeds need.
func Files(root fs.FS) http.Handler {
	var cache sync.Map
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		cached, ok := cache.Load(name)
		if !ok {
			data, err := fs.ReadFile(root, name)
			if err != nil {
				http.NotFound(w, r)
				return
			}
			cached, _ = cache.LoadOrStore(name, file{data, fmt.Sprintf("%x", crc32.ChecksumIEEE(data)), sync.OnceValue(func() []byte { return compress(data) })})
		}
		f, header := cached.(file), w.Header()
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "assets/") {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		body, tag := f.plain, f.tag
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && path.Ext(name) != ".zip" {
			body, tag = f.gzip(), tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("ETag", `"`+tag+`"`)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	})
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
