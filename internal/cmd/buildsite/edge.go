package main

import (
	"log"
	"path/filepath"
)

// edgeBudget is the free plan's limit on a Worker in bytes of gzip, less some for its scripts.
const edgeBudget = 2_990_000

// buildEdge writes the Cloudflare Worker's program, made as small as the page's.
func buildEdge(path string) {
	work := filepath.Join(workFolder, "edge")
	compile(work, "./wasm/edge")
	program := module(work, "edge")
	if size := len(compress(program)); size > edgeBudget {
		log.Fatalf("the Worker has %d bytes of gzip, and the free plan has room for %d", size, edgeBudget)
	}
	writeWhole(path, program)
}
