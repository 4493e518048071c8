// Package preview answers the routes that chat apps and editors ask about a link. It stores nothing,
// and does without net/http, which alone would take the Cloudflare Worker past the free plan's size.
package preview

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"net/url"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/paint"
)

const (
	embedWidth, embedHeight, tableHeight = 560, 600, 160
	cacheSeconds                         = 7 * 24 * 60 * 60
)

// The statuses.
const (
	ok, badRequest, notFound, badMethod = 200, 400, 404, 405
	tooLong, unprocessable, notOffered  = 414, 422, 501
)

// Reply is an HTTP response.
type Reply struct {
	Status int
	Header map[string]string
	Body   []byte
}

type refusal struct {
	status int
	reason engine.Text
}

// request has the site's address as the visitor sees it.
type request struct {
	*url.URL
	origin string
}

// Answer takes an absolute address, and returns nil for a file of the static site.
func Answer(method string, address *url.URL) *Reply {
	r := request{address, address.Scheme + "://" + address.Host}
	switch path := r.Path; {
	case method != "GET" && method != "HEAD":
		reply := refuse(badMethod, engine.Say("GET 요청만 받습니다.", "Only GET is allowed."))
		reply.Header["Allow"] = "GET, HEAD"
		return reply
	case path == "/features.json":
		return accept("application/json", []byte(`{"preview":true}`+"\n"))
	case strings.HasPrefix(path, "/s/"):
		return r.page()
	case strings.HasPrefix(path, "/img/"):
		return r.image()
	case path == "/oembed":
		return r.oEmbed()
	}
	return nil
}

const htmlType = "text/html; charset=utf-8"

func newReply(status int, contentType string, body []byte) *Reply {
	header := map[string]string{"Content-Type": contentType}
	if contentType == htmlType {
		header["Content-Security-Policy"] = "default-src 'none'"
	}
	return &Reply{status, header, body}
}

func accept(contentType string, body []byte) *Reply {
	reply := newReply(ok, contentType, body)
	reply.Header["Cache-Control"] = "public, max-age=" + strconv.Itoa(cacheSeconds)
	return reply
}

func inBoth(t engine.Text) string {
	return t.In(engine.Locale{}) + "\n" + t.In(engine.Locale{English: true}) + "\n"
}

func refuse(status int, reason engine.Text) *Reply {
	return newReply(status, "text/plain; charset=utf-8", []byte(inBoth(reason)))
}

// locale comes from the URL and not from a header, so that one URL has one cacheable reply.
func (p frame) locale(u *url.URL) engine.Locale {
	return engine.Locale{English: u.Query().Get("lang") == "en", ZeroBased: p.zeroBased}
}

// embedOptions is the part of an address's query that an embed takes.
func embedOptions(u *url.URL) string {
	kept := url.Values{}
	for _, name := range []string{"lang", "theme", "rounds", "autoplay", "zero-based", "table"} {
		if u.Query().Has(name) {
			kept.Set(name, u.Query().Get(name))
		}
	}
	if len(kept) == 0 {
		return ""
	}
	return "?" + kept.Encode()
}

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

// onward leads a link that has no preview into the site, which opens it or says what is wrong with it.
const onward = `<!doctype html>
<meta charset="utf-8">
<title>칸칸 kankan</title>
<meta http-equiv="refresh" content="0; url=%[1]s">
<pre>%[2]s</pre>
<a href="%[1]s">칸칸 kankan</a>
`

func (r request) page() *Reply {
	escape, home := html.EscapeString, strings.Repeat("../", strings.Count(r.Path, "/")-1)
	p, err := open(r.Path)
	if err != nil {
		rest := (&url.URL{Fragment: strings.Trim(r.Path[len("/s/"):], "/")}).String()
		return newReply(err.status, htmlType, fmt.Appendf(nil, onward, escape(home+rest), escape(inBoth(err.reason))))
	}
	l, lang, self := p.locale(r.URL), "ko", r.origin+"/s/"+p.hash+embedOptions(r.URL)
	if l.English {
		lang = "en"
	}
	return accept(htmlType, fmt.Appendf(nil, page, lang, escape(p.title().In(l)), escape(p.description().In(l)), escape(self),
		escape(r.imageOf(p)), escape(r.origin+"/oembed?url="+url.QueryEscape(self)), escape(home+"#"+p.hash), paint.CardWidth, paint.CardHeight))
}

func (r request) imageOf(p frame) string { return r.origin + "/img/" + p.hash + ".png" }

func (r request) image() *Reply {
	if !strings.HasSuffix(r.Path, ".png") {
		return refuse(notFound, engine.Say("그림 주소는 .png로 끝납니다.", "An image address ends in .png."))
	}
	p, err := open(r.Path)
	if err != nil {
		return refuse(err.status, err.reason)
	}
	if p.view == nil {
		return refuse(unprocessable, tooMuchWork)
	}
	english := engine.Locale{English: true, ZeroBased: p.zeroBased}
	scenes := append([]engine.Scene{p.view.Scene}, p.beside...)
	var picture bytes.Buffer
	card := paint.Card(p.problem.Title.In(english), p.problem.Where(p.at).In(english), p.counters(english), scenes...)
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, card)
	return accept("image/png", picture.Bytes())
}

func (r request) oEmbed() *Reply {
	query := r.Query()
	target, parseErr := url.Parse(query.Get("url"))
	switch format := query.Get("format"); {
	case format != "" && format != "json":
		return refuse(notOffered, engine.Say("json 형식만 제공합니다.", "Only the json format is offered."))
	case parseErr != nil || query.Get("url") == "":
		return refuse(badRequest, engine.Say("url 매개변수에 링크를 넣으세요.", "The url parameter must hold a link."))
	case target.Host != r.Host:
		return refuse(notFound, engine.Say("이 사이트의 링크가 아닙니다.", "The link is not one of this site."))
	}
	p, err := open(query.Get("url"))
	if err != nil {
		return refuse(notFound, err.reason)
	}
	atMost := func(name string, size int) int {
		if most, err := strconv.Atoi(query.Get(name)); err == nil && most > 0 {
			return min(size, most)
		}
		return size
	}
	height := embedHeight
	if target.Query().Has("table") {
		height += tableHeight
	}
	title, width, height := p.title().In(p.locale(target)), atMost("maxwidth", embedWidth), atMost("maxheight", height)
	answer := map[string]any{
		"version": "1.0", "type": "rich", "title": title, "provider_name": "kankan", "provider_url": r.origin + "/",
		"cache_age": cacheSeconds, "width": width, "height": height,
		"html": fmt.Sprintf(`<iframe src="%s" title="%s" width="%d" height="%d" loading="lazy" style="border:0"></iframe>`,
			html.EscapeString(r.origin+"/embed.html"+embedOptions(target)+"#"+p.hash), html.EscapeString(title), width, height),
	}
	// The spec holds the thumbnail to the same maximums.
	if p.view != nil && atMost("maxwidth", paint.CardWidth) == paint.CardWidth && atMost("maxheight", paint.CardHeight) == paint.CardHeight {
		answer["thumbnail_url"], answer["thumbnail_width"], answer["thumbnail_height"] = r.imageOf(p), paint.CardWidth, paint.CardHeight
	}
	body, _ := json.Marshal(answer)
	return accept("application/json", body)
}
