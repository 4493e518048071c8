package view

import (
	"strings"

	"kankan/internal/session"
	"kankan/internal/session/sharing"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

type shareDialog struct {
	*kit
	session *session.Session
	sharing *sharing.Sharing
	stage   *stage
}

func (d *shareDialog) render() *ui.Node {
	body := ui.E("div.stack#share-" + d.sharing.Destination)
	switch d.sharing.Destination {
	case "link":
		d.toChat(body)
	case "site":
		d.toSite(body)
	case "markdown":
		d.toMarkdown(body)
	case "naver":
		d.toNaver(body)
	case "notion":
		body.Add(d.embedSettings(), d.snippet("notion", d.say(words.InNotion), d.embedURL()), d.livePreview())
	}
	destinations := switcher("to", d.say(words.Destination), d.sharing.Destination, into(&d.sharing.Destination),
		choice{"link", d.say(words.ToLink)}, choice{"site", d.say(words.ToSite)}, choice{"markdown", "velog · GitHub"},
		choice{"naver", d.say(words.ToNaver)}, choice{"notion", "Notion"})
	return ui.E("div.stack", destinations,
		ui.T("p.notice#local", d.say(words.LocalAddress)).If(isLocal(d.session.Setup.Base)),
		d.notice(words.SharesLastGood).If(d.session.Desk.Input.Fault() != nil),
		ui.T("p.notice#half", d.say(words.HalfLeftOut)).If(d.leavesOutHalf()), body)
}

// leavesOutHalf reports whether a board is on screen that no link can carry.
func (d *shareDialog) leavesOutHalf() bool {
	_, rival := d.stage.runPictures()
	view := d.session.Shared().View
	return rival != nil && view.Mistake == nil && view.Still == ""
}

// hasTable reports whether the run has a table, which some begin without.
func (d *shareDialog) hasTable() bool {
	p := d.session.Player
	if t := p.Timeline(); t != nil && len(p.Frame().Scene.Table.Rows) == 0 {
		return len(t.Frame(min(1, t.Len()-1)).Scene.Table.Rows) > 0
	}
	return len(p.Frame().Scene.Table.Rows) > 0
}

func (d *shareDialog) wantsTable() bool { return d.sharing.Table == "" }

func (d *shareDialog) showsTable() bool { return d.wantsTable() && d.hasTable() }

func (d *shareDialog) tableSetting() *ui.Node {
	show := func(value string) {
		d.sharing.Table = value
		d.sharing.SetRange(d.sharing.Typed())
	}
	choices := menu("embed-table", d.sharing.Table, show, choice{"", d.say(words.On)}, choice{"0", d.say(words.Off)})
	return labelled(d.say(words.WithTable), choices).If(d.hasTable())
}

func (d *shareDialog) title() string { return d.text(d.session.Desk.Input.Problem.Title) }

func (d *shareDialog) toChat(body *ui.Node) {
	// Common proxies refuse a longer address with 414, though the server itself takes twice as much.
	const longestPreview = 7900
	preview := d.session.Setup.Base + "s/" + d.session.Shared().Encode() + d.say(words.LangQuery)
	body.Add(d.snippet("link", d.say(words.FrameLink), d.session.URL()),
		d.snippet("preview-link", d.say(words.PreviewLink), preview).If(d.sharing.Previews() && len(preview) <= longestPreview),
		ui.E("div.row", d.pngButton()), d.exportStatus(), d.exported())
}

func (d *shareDialog) toSite(body *ui.Node) {
	body.Add(d.embedSettings(), d.snippet("element", d.say(words.PasteAsHTML), d.elementSnippet()),
		d.snippet("iframe", d.say(words.OrFrame), d.frameSnippet()), d.livePreview())
}

func (d *shareDialog) toMarkdown(body *ui.Node) {
	markdown := "[![" + d.title() + "](" + d.fileName("gif") + ")](" + d.session.URL() + ")"
	d.asGIF(body, words.NoFrames, d.snippet("markdown", "Markdown", markdown))
}

func (d *shareDialog) toNaver(body *ui.Node) {
	d.asGIF(body, words.InNaver, d.snippet("naver", d.say(words.FrameLink), d.session.URL()))
}

func (d *shareDialog) asGIF(body *ui.Node, how *words.Phrase, link *ui.Node) {
	body.Add(d.hint(how),
		ui.E("div.row", d.rangeFields(), d.tableSetting(), button(".primary#export-gif", d.say(words.MakeGIF), d.exportGIF), d.pngButton()),
		d.rangeFault(), d.exportStatus(), link, d.exported())
}

func (d *shareDialog) livePreview() *ui.Node {
	return ui.E("iframe#preview").Set("src", d.embedURL(), "title", d.say(words.Preview)).Flag("data-table", d.showsTable())
}

func (d *shareDialog) embedSettings() *ui.Node {
	s, readers := d.sharing, choice{"", d.say(words.Readers)}
	setting := func(id string, label *words.Phrase, value *string, choices ...choice) *ui.Node {
		return labelled(d.say(label), menu("embed-"+id, *value, into(value), choices...))
	}
	return ui.E("div.stack", ui.E("div.row",
		setting("theme", words.Theme, &s.Theme, readers, choice{"light", d.say(words.Light)}, choice{"dark", d.say(words.Dark)}),
		setting("lang", words.InLang, &s.Language, readers, choice{"ko", "한국어"}, choice{"en", "English"}),
		setting("autoplay", words.Autoplay, &s.Autoplay, choice{"", d.say(words.Off)}, choice{"1", d.say(words.On)}),
		d.tableSetting(), d.rangeFields()), d.rangeFault())
}

// rangeFields keep a refused range and mark it, since mending it may take both fields.
func (d *shareDialog) rangeFields() *ui.Node {
	s := d.sharing
	from, to := s.Typed()
	_, valid := s.Rounds()
	field := func(id string, label *words.Phrase, value string, otherwise int, typed func(string)) *ui.Node {
		input := textField("input#"+id, value, typed).Set("inputmode", "numeric", "placeholder", itoa(otherwise))
		return labelled(d.say(label), input.Flag("aria-invalid", !valid))
	}
	return ui.E("div.row",
		field("from", words.FromRound, from, s.Whole().From, func(text string) { s.SetRange(text, to) }),
		field("to", words.ToRound, to, s.Whole().To, func(text string) { s.SetRange(from, text) }))
}

func (d *shareDialog) rangeFault() *ui.Node {
	_, valid := d.sharing.Rounds()
	whole := d.sharing.Whole()
	return ui.T("p.fault#bad-range", d.say(words.BadRange, whole.From, whole.To)).Set("role", "alert").If(!valid)
}

// isLocal reports an address that readers cannot reach.
func isLocal(base string) bool {
	_, host, _ := strings.Cut(base, "://")
	host, _, _ = strings.Cut(host, "/")
	name, _, _ := strings.Cut(host, ":")
	byName := name == "localhost" || strings.HasSuffix(name, ".localhost")
	byNumber := name == "0.0.0.0" || strings.HasPrefix(host, "[::1]") || strings.HasPrefix(name, "127.") || strings.HasPrefix(name, "192.168.")
	return byName || byNumber
}
