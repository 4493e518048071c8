package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// The types are listed because Windows takes them from the registry, where .js is often wrong.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".json": "application/json",
	".js": "text/javascript; charset=utf-8", ".mjs": "text/javascript; charset=utf-8",
	".bin": "application/octet-stream", ".png": "image/png", ".xml": "application/xml",
	".wasm": "application/wasm", ".svg": "image/svg+xml", ".zip": "application/zip", ".txt": "text/plain; charset=utf-8",
}

// file is as the site stores it.
type file struct {
	data    []byte
	gzipped bool
	tag     string
}

func readFile(root fs.FS, name string) (*file, error) {
	data, err := fs.ReadFile(root, name+".gz")
	gzipped := err == nil
	if !gzipped {
		data, err = fs.ReadFile(root, name)
	}
	return &file{data, gzipped, fmt.Sprintf("%x", crc32.ChecksumIEEE(data))}, err
}

// Files serves the static site, where NAME.gz may stand for NAME.
func Files(root fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		f, err := readFile(root, name)
		if err != nil {
			notFound(root, w, r)
			return
		}
		header := w.Header()
		if f.gzipped && acceptsGzip(r) {
			f.tag += "-gzip"
			header.Set("Content-Encoding", "gzip")
		} else if err := f.inflate(); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "assets/") {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		header.Set("ETag", `"`+f.tag+`"`)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.data))
	})
}

// notFound sends the page that mends damaged links, if the site has one.
func notFound(root fs.FS, w http.ResponseWriter, r *http.Request) {
	page, err := readFile(root, "404.html")
	if err != nil || page.inflate() != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(page.data)
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, weighed := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighed || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

func (f *file) inflate() error {
	if !f.gzipped {
		return nil
	}
	reader, err := gzip.NewReader(bytes.NewReader(f.data))
	if err == nil {
		f.data, err = io.ReadAll(reader)
	}
	return err
}
