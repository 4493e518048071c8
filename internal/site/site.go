// Package site is the one http.Handler behind `kankan serve` and the Cloudflare
// Worker: the static files, and link previews for chat apps. It stores nothing.
package site

import (
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/paint"
)

const (
	imageWidth, imageHeight = 1200, 630
	embedWidth, embedHeight = 560, 600
	cacheSeconds            = 7 * 24 * 60 * 60
)

// Handler serves the preview routes, and passes every other request to files.
func Handler(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		var err *refusal
		switch path := r.URL.Path; {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			err = &refusal{http.StatusMethodNotAllowed, engine.Say("GET 요청만 받습니다.", "Only GET is allowed.")}
		case path == "/features.json":
			reply(w, "application/json")
			fmt.Fprintln(w, `{"preview":true}`)
		case strings.HasPrefix(path, "/s/"):
			err = servePage(w, r)
		case strings.HasPrefix(path, "/img/"):
			err = serveImage(w, r)
		case path == "/oembed":
			err = serveOEmbed(w, r)
		default:
			files.ServeHTTP(w, r)
		}
		if err != nil {
			http.Error(w, err.reason.In(engine.Locale{})+"\n"+err.reason.In(engine.Locale{English: true}), err.status)
		}
	})
}

type refusal struct {
	status int
	reason engine.Text
}

func reply(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "public, max-age="+strconv.Itoa(cacheSeconds))
}

// origin is the site's address as the visitor sees it, also from behind a proxy.
func origin(r *http.Request) string {
	if r.TLS != nil || r.URL.Scheme == "https" || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// locale comes from the URL and not from a header, so that one URL has one cacheable reply.
func locale(u *url.URL) engine.Locale { return engine.Locale{English: u.Query().Get("lang") == "en"} }

const page = `<!doctype html>
<html lang="%[1]s">
<meta charset="utf-8">
<title>%[2]s</title>
<meta property="og:type" content="website">
<meta property="og:site_name" content="칸칸 kankan">
<meta property="og:title" content="%[2]s">
<meta property="og:description" content="%[3]s">
<meta property="og:url" content="%[4]s">
<meta property="og:image" content="%[5]s">
<meta property="og:image:width" content="%[8]d">
<meta property="og:image:height" content="%[9]d">
<meta name="twitter:card" content="summary_large_image">
<link rel="alternate" type="application/json+oembed" href="%[6]s">
<meta http-equiv="refresh" content="0; url=%[7]s">
<a href="%[7]s">%[2]s</a>
</html>
`

func servePage(w http.ResponseWriter, r *http.Request) *refusal {
	p, err := open(r.URL.Path)
	if err != nil {
		return err
	}
	l, lang, self := locale(r.URL), "ko", origin(r)+"/s/"+p.hash
	if l.English {
		lang, self = "en", self+"?lang=en"
	}
	reply(w, "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'")
	escape := html.EscapeString
	fmt.Fprintf(w, page, lang, escape(p.title().In(l)), escape(p.description().In(l)), escape(self), escape(origin(r)+"/img/"+p.hash+".png"),
		escape(origin(r)+"/oembed?url="+url.QueryEscape(self)), escape("../#"+p.hash), imageWidth, imageHeight)
	return nil
}

func serveImage(w http.ResponseWriter, r *http.Request) *refusal {
	if !strings.HasSuffix(r.URL.Path, ".png") {
		return &refusal{http.StatusNotFound, engine.Say("그림 주소는 .png로 끝납니다.", "An image address ends in .png.")}
	}
	p, err := open(r.URL.Path)
	if err != nil {
		return err
	}
	if p.view == nil {
		return &refusal{http.StatusUnprocessableEntity, tooMuchWork}
	}
	english := engine.Locale{English: true}
	card := paint.Card(imageWidth, imageHeight, p.view.Scene, p.problem.Title.In(english), p.problem.Where(p.at).In(english), p.counters(english))
	reply(w, "image/png")
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, card)
	return nil
}

func serveOEmbed(w http.ResponseWriter, r *http.Request) *refusal {
	query := r.URL.Query()
	if format := query.Get("format"); format != "" && format != "json" {
		return &refusal{http.StatusNotImplemented, engine.Say("json 형식만 제공합니다.", "Only the json format is offered.")}
	}
	target, parseErr := url.Parse(query.Get("url"))
	if parseErr != nil || query.Get("url") == "" {
		return &refusal{http.StatusBadRequest, engine.Say("url 매개변수에 링크를 넣으세요.", "The url parameter must hold a link.")}
	}
	if target.Host != r.Host {
		return &refusal{http.StatusNotFound, engine.Say("이 사이트의 링크가 아닙니다.", "The link is not one of this site.")}
	}
	p, err := open(query.Get("url"))
	if err != nil {
		return &refusal{http.StatusNotFound, err.reason}
	}
	atMost := func(name string, size int) int {
		if most, err := strconv.Atoi(query.Get(name)); err == nil && most > 0 {
			return min(size, most)
		}
		return size
	}
	title, width, height := p.title().In(locale(target)), atMost("maxwidth", embedWidth), atMost("maxheight", embedHeight)
	answer := map[string]any{
		"version": "1.0", "type": "rich", "title": title, "provider_name": "kankan", "provider_url": origin(r) + "/",
		"cache_age": cacheSeconds, "width": width, "height": height,
		"html": fmt.Sprintf(`<iframe src="%s" title="%s" width="%d" height="%d" loading="lazy" style="border:0"></iframe>`,
			html.EscapeString(origin(r)+"/embed.html#"+p.hash), html.EscapeString(title), width, height),
	}
	// The spec holds the thumbnail to the same maximums.
	if p.view != nil && atMost("maxwidth", imageWidth) == imageWidth && atMost("maxheight", imageHeight) == imageHeight {
		answer["thumbnail_url"], answer["thumbnail_width"], answer["thumbnail_height"] = origin(r)+"/img/"+p.hash+".png", imageWidth, imageHeight
	}
	reply(w, "application/json")
	_ = json.NewEncoder(w).Encode(answer)
	return nil
}
