package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// file is SiteFile in web/src/types.d.ts.
type file struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
	Gzip  int    `json:"gzip"`
}

// output writes each file twice: as it is for a static host, and compressed for the binary.
type output struct {
	plain, compressed string

	lock    sync.Mutex
	written map[string]file
}

func newOutput(plain, compressed string) *output {
	return &output{plain: plain, compressed: compressed, written: map[string]file{}}
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data))[:12] }

// hashed writes an asset under a name that changes with its content.
func (o *output) hashed(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	path := "assets/" + stem + "-" + digest(data) + "." + extension
	o.write(path, data)
	return path
}

func (o *output) write(name string, data []byte) {
	writeWhole(filepath.Join(o.plain, name), data)
	path := filepath.Join(o.compressed, name+".gz")
	// An uncompressed twin would go into the binary too.
	check(os.RemoveAll(strings.TrimSuffix(path, ".gz")))
	// Compressing is the slowest step, and an asset's name stands for its content.
	if _, err := os.Stat(path); err != nil || !strings.HasPrefix(name, "assets/") {
		writeWhole(path, compress(data))
	}
	o.lock.Lock()
	defer o.lock.Unlock()
	o.written[name] = file{name, len(data), int(must(os.Stat(path)).Size())}
}

// remove takes away a file that an earlier build may have written.
func (o *output) remove(name string) {
	check(errors.Join(os.RemoveAll(filepath.Join(o.plain, name)), os.RemoveAll(filepath.Join(o.compressed, name+".gz"))))
}

// writeWhole never leaves part of a file for the next build to trust.
func writeWhole(path string, data []byte) {
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path+".part", data, 0o644))
	check(os.Rename(path+".part", path))
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w := must(gzip.NewWriterLevel(&out, gzip.BestCompression))
	must(w.Write(data))
	check(w.Close())
	return out.Bytes()
}

// files lists what has been written, by name.
func (o *output) files() []file {
	return slices.SortedFunc(maps.Values(o.written), func(a, b file) int { return strings.Compare(a.Path, b.Path) })
}

// checkFileSizes names each file that is too large for Cloudflare, the strictest of the usual hosts.
func (o *output) checkFileSizes() error {
	const largest = 25 << 20
	var faults []error
	for _, f := range o.files() {
		if f.Bytes > largest {
			faults = append(faults, fmt.Errorf("%s has %d bytes, and a host may refuse more than %d", f.Path, f.Bytes, largest))
		}
	}
	return errors.Join(faults...)
}

// prune removes the assets of earlier builds.
func (o *output) prune() {
	wanted := map[string]bool{}
	for name := range o.written {
		asset, _, _ := strings.Cut(strings.TrimPrefix(name, "assets/"), "/")
		wanted[asset] = true
	}
	for folder, suffix := range map[string]string{o.plain: "", o.compressed: ".gz"} {
		for _, entry := range must(os.ReadDir(filepath.Join(folder, "assets"))) {
			if !wanted[strings.TrimSuffix(entry.Name(), suffix)] {
				check(os.RemoveAll(filepath.Join(folder, "assets", entry.Name())))
			}
		}
	}
}
