package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"kankan/engine/problems"
)

func TestASitemapComesAndGoesWithTheAddress(t *testing.T) {
	s := &site{output: newOutput(t.TempDir(), t.TempDir())}
	path := filepath.Join(s.plain, "sitemap.xml")
	s.addSitemap(page{Address: siteAddress("https://example.org/a&b"), All: problems.All()})
	var sitemap struct {
		Links []string `xml:"url>loc"`
	}
	check(xml.Unmarshal(must(os.ReadFile(path)), &sitemap))
	if len(sitemap.Links) != len(problems.All())+1 || !slices.Contains(sitemap.Links, "https://example.org/a&b/p/snake.html") {
		t.Error(sitemap.Links)
	}
	s.addSitemap(page{All: problems.All()})
	if _, err := os.Stat(path); err == nil {
		t.Error("the sitemap of an earlier build is left")
	}
}
