package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"image/png"
	"log"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/paint"
	"kankan/internal/wire"
)

// posterBudget is the most that a problem's page may fetch before any WebAssembly, in bytes of gzip.
const posterBudget = 100_000

var korean, english = engine.Locale{}, engine.Locale{English: true}

// page is what web/page.tmpl is filled with.
type page struct {
	Root                 string // the way from the page to the site's root
	Address, Path        string // of the site if that is known, and of the page within it
	Icon, Styles, Script string
	Release              string
	Embed                bool
	Card                 string          // the path of its link card
	Problem              *engine.Problem // nil on the front page
	All                  []*engine.Problem
}

// CardAddress is absolute where it can be, since most chat apps take no other.
func (p page) CardAddress() string { return cmp.Or(p.Address, p.Root) + p.Card }

var wording = template.FuncMap{
	"ko": func(t engine.Text) string { return t.In(korean) },
	"en": func(t engine.Text) string { return t.In(english) },
	"opening": func(p *engine.Problem, language string) string {
		return wire.Scene(firstScene(p), -1, 0, engine.Locale{English: language == "en"})
	},
}

func render(name string, data any) []byte {
	var out bytes.Buffer
	check(must(template.New(name).Funcs(wording).ParseFiles("web/"+name)).Execute(&out, data))
	return out.Bytes()
}

// addPages takes the site's address, or nothing.
func (s *site) addPages(address string) {
	all := problems.All()
	front := page{Address: siteAddress(address), Card: cardPath(all[0]), All: all}
	front.Icon = s.hashed("icon.svg", must(os.ReadFile("web/icon.svg")))
	rules := strings.ReplaceAll(string(s.bundle("web/styles/index.css", api.FormatDefault)), "../icon.svg", filepath.Base(front.Icon))
	front.Styles = s.hashed("page.css", []byte(roleStyles()+rules))
	front.Script = s.hashed("page.js", s.bundle("web/src/entry.js", api.FormatIIFE))
	front.Release = digest(render("page.tmpl", front))
	s.offline.Release, s.offline.Shell = front.Release, []string{"", front.Icon, front.Styles, front.Script}
	s.write("index.html", render("page.tmpl", front))

	embed := front
	embed.Embed = true
	s.write("embed.html", render("page.tmpl", embed))
	for _, p := range all {
		s.addProblemPage(front, p)
	}
	s.addSitemap(front)
	s.addLostPage()
	s.write("embed.js", s.bundle("web/src/embed.js", api.FormatIIFE))
	s.write("example.html", must(os.ReadFile("web/example.html")))
	s.write("features.json", []byte(`{"preview":false}`))
	s.write("sw.js", s.bundle("web/src/workers/offline.js", api.FormatIIFE))
}

func siteAddress(given string) string {
	if given == "" {
		return ""
	}
	if u, err := url.Parse(given); err != nil || u.Host == "" || !strings.HasPrefix(u.Scheme, "http") {
		log.Fatalf("SITE must be an address such as https://example.org/kankan/, not %q", given)
	}
	return strings.TrimSuffix(given, "/") + "/"
}

func cardPath(p *engine.Problem) string { return "p/" + p.ID + ".png" }

func (s *site) addProblemPage(own page, p *engine.Problem) {
	own.Root, own.Path, own.Card, own.Problem = "../", "p/"+p.ID+".html", cardPath(p), p
	s.write(own.Path, render("page.tmpl", own))
	size := 0
	for _, path := range []string{own.Path, own.Icon, own.Styles, own.Script} {
		size += s.written[path].Gzip
	}
	if size > posterBudget {
		log.Fatalf("%s fetches %d bytes of gzip before the engine, and the budget is %d", own.Path, size, posterBudget)
	}
	card := paint.Card(p.Title.In(english), p.Number, []string{"Play it step by step.", "Find where your code goes wrong."}, earlyScene(p))
	var picture bytes.Buffer
	check(png.Encode(&picture, card))
	s.write(own.Card, picture.Bytes())
}

// addSitemap needs the site's address, since a sitemap's links are absolute.
func (s *site) addSitemap(front page) {
	if front.Address == "" {
		s.remove("sitemap.xml")
		return
	}
	link := func(path string) string {
		return "<url><loc>" + template.HTMLEscapeString(front.Address+path) + "</loc></url>\n"
	}
	text := `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n" + link("")
	for _, p := range front.All {
		text += link("p/" + p.ID + ".html")
	}
	s.write("sitemap.xml", []byte(text+"</urlset>\n"))
}

// addLostPage writes what a host shows at any depth, so its script must be inside it.
func (s *site) addLostPage() {
	script := s.bundle("web/src/lost.js", api.FormatIIFE)
	sum := sha256.Sum256(script)
	s.write("404.html", render("lost.tmpl", map[string]any{"Script": template.JS(script), "Sum": base64.StdEncoding.EncodeToString(sum[:])}))
}
