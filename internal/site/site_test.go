package site

import (
	"encoding/json"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kankan/engine"
	"kankan/engine/link"
	"kankan/engine/problems"
	"kankan/internal/hash"
)

func get(method, path string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	files := fstest.MapFS{"index.html": {Data: []byte("page")}, "assets/a.wasm": {Data: []byte("code")}}
	Handler(Files(files)).ServeHTTP(reply, httptest.NewRequest(method, "https://kankan.test"+path, nil))
	return reply
}

func hashOf(t *testing.T, p *engine.Problem, text string, round int, phase string) string {
	in, err := p.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return link.Link{Input: in, At: engine.Position{Round: round, Phase: phase}}.Encode()
}

func TestEveryProblemHasAPreview(t *testing.T) {
	for _, p := range problems.All() {
		var pictures []string
		for round, phase := range []string{engine.StartPhase, p.Phases[len(p.Phases)-1].ID} {
			hash := hashOf(t, p, p.Examples[0].Input, round, phase)
			page := get("GET", "/s/"+hash)
			for _, want := range []string{`og:image" content="https://kankan.test/img/` + hash + `.png"`, `url=../#` + hash, p.Title.In(engine.Locale{}), "json+oembed"} {
				if !strings.Contains(page.Body.String(), want) {
					t.Errorf("%s: no %s", p.ID, want)
				}
			}
			image := get("GET", "/img/"+hash+".png")
			pictures = append(pictures, image.Body.String())
			decoded, err := png.Decode(image.Body)
			if err != nil || decoded.Bounds().Dx() != 1200 || !strings.Contains(image.Header().Get("Cache-Control"), "public, max-age") {
				t.Fatalf("%s: %v", p.ID, err)
			}
			colourful := 0
			for i := range 600 * 600 {
				if r, _, b, _ := decoded.At(i%600, i/600).RGBA(); max(r, b)-min(r, b) > 0x1800 {
					colourful++
				}
			}
			// Some boards start empty.
			if colourful < 2000 && (round > 0 || slices.Max(p.Random(1, 0, 100).Grid.Cells) > 0) {
				t.Errorf("%s: the board is blank", p.ID)
			}
		}
		if pictures[0] == pictures[1] {
			t.Errorf("%s: two frames have one picture", p.ID)
		}
	}
}

func TestOEmbed(t *testing.T) {
	p := problems.All()[0]
	target := url.QueryEscape("https://kankan.test/s/" + hashOf(t, p, p.Examples[0].Input, 0, ""))
	var answer map[string]any
	if err := json.Unmarshal(get("GET", "/oembed?maxwidth=300&url="+target).Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	if answer["version"] != "1.0" || answer["type"] != "rich" || answer["width"] != 300.0 || answer["thumbnail_url"] != nil ||
		!strings.Contains(answer["html"].(string), `src="https://kankan.test/embed.html#v1.tail.`) {
		t.Error(answer)
	}
}

func TestOEmbedKeepsAnEmbedsOptions(t *testing.T) {
	p := problems.All()[0]
	hash := hashOf(t, p, p.Examples[0].Input, 0, "")
	for _, link := range []string{"/embed.html?theme=dark&lang=en&rounds=1-2&x=1#" + hash, "/s/" + hash + "?theme=dark&lang=en&rounds=1-2"} {
		var answer struct{ HTML string }
		_ = json.Unmarshal(get("GET", "/oembed?url="+url.QueryEscape("https://kankan.test"+link)).Body.Bytes(), &answer)
		if !strings.Contains(answer.HTML, "embed.html?lang=en&amp;rounds=1-2&amp;theme=dark#"+hash) {
			t.Errorf("%s: %s", link, answer.HTML)
		}
	}
}

func TestAPreviewShowsALinksMistake(t *testing.T) {
	p := problems.All()[0]
	in, _ := p.Parse(p.Mistakes[0].Trap, nil)
	l := hash.Link{Input: in, At: engine.Position{Round: 1, Phase: p.Phases[0].ID}}
	alone := get("GET", "/img/"+l.Encode()+".png")
	l.View.Mistake = &p.Mistakes[0]
	if both := get("GET", "/img/"+l.Encode()+".png"); both.Code != 200 || both.Body.String() == alone.Body.String() {
		t.Error(both.Code)
	}
}

func TestStatuses(t *testing.T) {
	dust, _ := problems.Find("dust")
	heavy := hashOf(t, dust, "60 60 10000\n"+strings.Repeat(strings.Repeat("0 ", 60)+"\n", 3)+strings.Repeat("-1"+strings.Repeat(" 0", 59)+"\n", 2)+strings.Repeat(strings.Repeat("0 ", 60)+"\n", 55), 9999, "wind")
	for path, want := range map[string]int{
		"/": 200, "/assets/a.wasm": 200, "/assets/": 404, "/../go.mod": 404, "/features.json": 200,
		"/s/": 400, "/s/v1.tail.AB": 400, "/s/v9.x": 400, "/img/v1.x.png": 400, "/img/" + heavy: 404, "/s/v1." + strings.Repeat("A", 20_000): 414,
		"/s/" + heavy: 200, "/img/" + heavy + ".png": 422,
		"/oembed": 400, "/oembed?url=https://elsewhere.test/s/" + heavy: 404, "/oembed?url=https://kankan.test/s/v1.x": 404, "/oembed?format=xml&url=x": 501,
	} {
		if reply := get("GET", path); reply.Code != want || reply.Body.Len() == 0 || reply.Header().Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%.40s: %d %.80s", path, reply.Code, reply.Body)
		}
	}
	if code := get("POST", "/s/"+heavy).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d", code)
	}
}

func TestMarkupStaysText(t *testing.T) {
	p := problems.All()[0]
	request := httptest.NewRequest("GET", "/s/"+hashOf(t, p, p.Examples[0].Input, 0, "")+"%22%3E%3Cb%3E?lang=%22%3E%3Cb%3E", nil)
	request.Host = `a"><b>`
	reply := httptest.NewRecorder()
	Handler(nil).ServeHTTP(reply, request)
	if body := reply.Body.String(); reply.Code != 200 || strings.Contains(body, "<b>") {
		t.Error(reply.Code, body)
	}
}
