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
	case "notion":
		body.Add(d.embedSettings(), d.snippet("notion", d.say(words.InNotion), d.embedURL()), d.livePreview())
	}
	destinations := switcher("to", d.say(words.Destination), d.sharing.Destination, into(&d.sharing.Destination),
		choice{"link", d.say(words.ToLink)}, choice{"site", d.say(words.ToSite)}, choice{"markdown", "velog · GitHub"}, choice{"notion", "Notion"})
	return ui.E("div.stack", destinations,
		ui.T("p.notice#local", d.say(words.LocalAddress)).If(isLocal(d.session.Setup.Base)),
		d.notice(words.SharesLastGood).If(d.session.Desk.Input.Fault() != nil), body)
}

func (d *shareDialog) title() string { return d.text(d.session.Desk.Input.Problem.Title) }

func (d *shareDialog) toChat(body *ui.Node) {
	preview := d.session.Setup.Base + "s/" + d.session.Link().Encode() + d.say(words.LangQuery)
	body.Add(d.snippet("link", d.say(words.FrameLink), d.session.URL()),
		d.snippet("preview-link", d.say(words.PreviewLink), preview).If(d.sharing.Previews()),
		ui.E("div.row", d.pngButton()), d.exportStatus(), d.exported())
}

func (d *shareDialog) toSite(body *ui.Node) {
	body.Add(d.embedSettings(), d.snippet("element", d.say(words.PasteAsHTML), d.elementSnippet()),
		d.snippet("iframe", d.say(words.OrFrame), d.frameSnippet()), d.livePreview())
}

func (d *shareDialog) toMarkdown(body *ui.Node) {
	markdown := "[![" + d.title() + "](" + d.fileName("gif") + ")](" + d.session.URL() + ")"
	body.Add(d.hint(words.NoFrames),
		ui.E("div.row", d.rangeFields(), button(".primary#export-gif", d.say(words.MakeGIF), d.exportGIF), d.pngButton()),
		d.rangeFault(), d.exportStatus(), d.snippet("markdown", "Markdown", markdown), d.exported())
}

func (d *shareDialog) livePreview() *ui.Node {
	return ui.E("iframe#preview").Set("src", d.embedURL(), "title", d.say(words.Preview))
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
		d.rangeFields()), d.rangeFault())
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
