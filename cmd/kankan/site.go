//go:build site

package main

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var embedded embed.FS

func init() { siteFiles, _ = fs.Sub(embedded, "dist") }
