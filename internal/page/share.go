package page

import (
	"strings"

	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// sharing is the state of the share dialog.
type sharing struct {
	destination           string
	theme, lang, autoplay string
	from, to              string // the range of rounds, as typed
	previews              bool   // the server has the preview routes
	uncopied              string

	export work
	file   []string // the last export: its URL, name and size
}

func (s *sharing) reset() {
	s.export.stop()
	s.from, s.to, s.file = "", "", nil
}

func (a *App) openShare() {
	s := &a.sharing
	a.dialog, a.player.playing, s.file = "share", false, nil
	if s.destination == "" {
		s.destination = "link"
		a.host.Start("features", nil, nil, func(reply []string) { a.Do(func() { s.previews = reply[0] == "" && reply[1] == "true" }) })
	}
}

// chosenRounds reads the range fields. Empty ones mean the start and the end.
func (a *App) chosenRounds() (from, to int, whole bool) {
	s, last := &a.sharing, 0
	if a.player.timeline != nil {
		last = a.player.timeline.Last().Round
	}
	from, to = min(max(jobs.Int(s.from), 1), last), last
	if s.to != "" {
		to = min(max(jobs.Int(s.to), from), last)
	}
	return from, to, s.from == "" && s.to == ""
}

// embedOptions lists names and values that need no escaping, in a URL or in an attribute.
func (a *App) embedOptions() []choice {
	s := &a.sharing
	var options []choice
	add := func(name, value string) {
		if value != "" {
			options = append(options, choice{name, value})
		}
	}
	add("theme", s.theme)
	add("lang", s.lang)
	add("autoplay", s.autoplay)
	if from, to, whole := a.chosenRounds(); !whole {
		add("rounds", itoa(from)+"-"+itoa(to))
	}
	if a.locale.ZeroBased {
		add("zero-based", "1")
	}
	return options
}

func (a *App) embedURL() string {
	url, separator := a.setup.Base+"embed.html", "?"
	for _, option := range a.embedOptions() {
		url, separator = url+separator+option.value+"="+option.label, "&"
	}
	return url + "#" + a.link().Encode()
}

func escape(text string) string {
	for _, pair := range [...][2]string{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {`"`, "&quot;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func (a *App) elementSnippet() string {
	l := a.link()
	attributes := []choice{{"problem", a.doc.problem.ID}}
	for name, value := range a.doc.problem.Form.Options(l.Input.Sheet) {
		attributes = append(attributes, choice{name, itoa(value)})
	}
	if l.Plan != "" {
		attributes = append(attributes, choice{"plan", l.Plan})
	}
	if l.At.Round > 0 {
		attributes = append(attributes, choice{"round", itoa(l.At.Round)}, choice{"phase", l.At.Phase})
	}
	tag := "<kankan-board"
	for _, attribute := range append(attributes, a.embedOptions()...) {
		tag += " " + attribute.value + `="` + escape(attribute.label) + `"`
	}
	return `<script src="` + escape(a.setup.Base) + `embed.js" async></script>` + "\n" + tag + "><pre>\n" + escape(l.Input.Text()) + "</pre></kankan-board>"
}

// isLocal reports an address that readers cannot reach.
func isLocal(base string) bool {
	_, host, _ := strings.Cut(base, "://")
	host, _, _ = strings.Cut(host, "/")
	name, _, _ := strings.Cut(host, ":")
	return name == "localhost" || name == "0.0.0.0" || strings.HasSuffix(name, ".localhost") || strings.HasPrefix(host, "[::1]") ||
		strings.HasPrefix(name, "127.") || strings.HasPrefix(name, "192.168.")
}

func (a *App) shareView() *ui.Node {
	s, title := &a.sharing, a.text(a.doc.problem.Title)
	body := ui.E("div.stack#share-" + s.destination)
	live := ui.E("iframe#preview").Set("src", a.embedURL(), "title", a.say("미리보기", "Preview"))
	still := ui.E("div.still", a.board("#still", a.player.scene, nil).Set("aria-label", a.say("미리보기", "Preview")), ui.T("p", a.text(a.player.frame.Caption)))
	switch s.destination {
	case "link":
		preview := a.setup.Base + "s/" + a.link().Encode() + a.say("", "?lang=en")
		body.Add(a.snippet("link", a.say("이 장면으로 바로 열리는 링크", "A link that opens on this frame"), a.Link()),
			a.snippet("preview-link", a.say("메신저에서 미리보기가 뜨는 링크", "A link that chat apps can preview"), preview).If(s.previews),
			ui.E("div.row", button("#export-png", a.say("이 장면을 PNG로", "This frame as a PNG"), a.exportPNG)), a.exportView(), still.If(s.file == nil))
	case "site":
		frame := `<iframe src="` + escape(a.embedURL()) + `" title="` + escape(title) + `" width="100%" height="560" loading="lazy" style="border:0;max-width:640px"></iframe>`
		body.Add(a.embedSettings(), a.snippet("element", a.say("HTML 모드에서 붙여 넣으세요", "Paste this in HTML mode"), a.elementSnippet()),
			a.snippet("iframe", a.say("스크립트를 못 쓰는 곳에는 이것을", "Or this, where scripts are not allowed"), frame), live)
	case "markdown":
		body.Add(ui.T("p.hint", a.say("velog와 GitHub는 프레임과 스크립트를 지웁니다. GIF를 만들어 글에 올린 뒤, 아래 파일 이름을 올린 그림의 주소로 바꾸세요.",
			"velog and GitHub strip frames and scripts. Make a GIF, upload it to the post, and put its address in place of the file name below.")),
			ui.E("div.row", a.rangeFields(), button(".primary#export-gif", a.say("GIF 만들기", "Make a GIF"), a.exportGIF),
				button("#export-png", a.say("이 장면만 PNG로", "This frame as a PNG"), a.exportPNG)),
			a.snippet("markdown", "Markdown", "[!["+title+"]("+a.fileName("gif")+")]("+a.Link()+")"), a.exportView(), still.If(s.file == nil))
	case "notion":
		body.Add(a.embedSettings(), a.snippet("notion", a.say("Notion에서 /embed를 입력하고 이 주소를 붙여 넣으세요", "In Notion, type /embed and paste this address"), a.embedURL()), live)
	}
	local := a.say("이 주소는 내 컴퓨터(localhost)나 내부망을 가리켜 다른 사람은 열 수 없습니다. 공개된 곳에 올린 칸칸에서 공유하세요.",
		"This address points at localhost or your own network, so readers cannot open it. Share from a publicly hosted kankan.")
	stale := a.say("입력에 오류가 있어, 마지막으로 올바랐던 격자를 공유합니다.", "The input has an error, so this shares the last good board.")
	return ui.E("div.stack", switcher("to", a.say("어디에 올리나요?", "Where is it going?"), &s.destination,
		choice{"link", a.say("링크", "Link")}, choice{"site", a.say("티스토리·내 사이트", "Tistory, own site")}, choice{"markdown", "velog · GitHub"}, choice{"notion", "Notion"}),
		ui.T("p.notice#local", local).If(isLocal(a.setup.Base)), ui.T("p.notice", stale).If(a.doc.fault != nil), body)
}

func (a *App) embedSettings() *ui.Node {
	s, auto := &a.sharing, choice{"", a.say("독자에 맞춤", "Reader's")}
	setting := func(id, label string, value *string, choices ...choice) *ui.Node {
		return labelled(label, menu("embed-"+id, *value, func(v string) { *value = v }, choices...))
	}
	return ui.E("div.row",
		setting("theme", a.say("테마", "Theme"), &s.theme, auto, choice{"light", a.say("밝게", "Light")}, choice{"dark", a.say("어둡게", "Dark")}),
		setting("lang", a.say("언어", "Language"), &s.lang, auto, choice{"ko", "한국어"}, choice{"en", "English"}),
		setting("autoplay", a.say("자동 재생", "Autoplay"), &s.autoplay, choice{"", a.say("끔", "Off")}, choice{"1", a.say("켬", "On")}), a.rangeFields())
}

func (a *App) rangeFields() *ui.Node {
	s := &a.sharing
	from, to, _ := a.chosenRounds()
	field := func(id string, value *string, shown int) *ui.Node {
		return ui.E("input#"+id).Set("type", "number", "min", "1", "placeholder", itoa(shown), ".value", *value).On("change", func(e *ui.Event) { *value = e.Value })
	}
	return ui.E("div.row", labelled(a.say("첫 회차", "From round"), field("from", &s.from, from)), labelled(a.say("끝 회차", "To round"), field("to", &s.to, to)))
}
