package view

import "strings"

// attribute has a name and a value that need no escaping in a URL.
type attribute struct{ name, value string }

func (d *shareDialog) embedOptions() []attribute {
	var options []attribute
	add := func(name, value string) {
		if value != "" {
			options = append(options, attribute{name, value})
		}
	}
	add("theme", d.sharing.Theme)
	add("lang", d.sharing.Language)
	add("autoplay", d.sharing.Autoplay)
	from, to := d.sharing.Typed()
	if rounds, valid := d.sharing.Rounds(); valid && from+to != "" {
		add("rounds", itoa(rounds.From)+"-"+itoa(rounds.To))
	}
	if d.preferences.Locale().ZeroBased {
		add("zero-based", "1")
	}
	if d.showsTable() {
		add("table", "1")
	}
	return options
}

func (d *shareDialog) embedURL() string {
	url, separator := d.session.Setup.Base+"embed.html", "?"
	for _, option := range d.embedOptions() {
		url, separator = url+separator+option.name+"="+option.value, "&"
	}
	return url + "#" + d.embeddedLink()
}

func escape(text string) string {
	for _, pair := range [...][2]string{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {`"`, "&quot;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func (d *shareDialog) frameSnippet() string {
	height := "560"
	if d.showsTable() {
		height = "720"
	}
	looks := `width="100%" height="` + height + `" loading="lazy" style="border:0;max-width:640px"`
	return `<iframe src="` + escape(d.embedURL()) + `" title="` + escape(d.title()) + `" ` + looks + "></iframe>"
}

// elementSnippet is one line with no block inside, since Markdown and a paragraph each take any other apart.
func (d *shareDialog) elementSnippet() string {
	tag := `<kankan-board link="` + d.embeddedLink() + `" title="` + escape(d.title()) + `"`
	for _, a := range d.embedOptions() {
		tag += " " + a.name + `="` + escape(a.value) + `"`
	}
	script := `<script src="` + escape(d.session.Setup.Base) + `embed.js" async></script>`
	fallback := `<a href="` + escape(d.session.URL()) + `">` + escape(d.title()) + "</a>"
	return script + "\n" + tag + ">" + fallback + "</kankan-board>"
}

// embeddedLink leaves the origin to an option.
func (d *shareDialog) embeddedLink() string {
	l := d.session.Shared()
	l.View.ZeroBased = false
	return l.Encode()
}
