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
	return options
}

func (d *shareDialog) embedURL() string {
	url, separator := d.session.Setup.Base+"embed.html", "?"
	for _, option := range d.embedOptions() {
		url, separator = url+separator+option.name+"="+option.value, "&"
	}
	return url + "#" + d.session.Link().Encode()
}

func escape(text string) string {
	for _, pair := range [...][2]string{{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {`"`, "&quot;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func (d *shareDialog) frameSnippet() string {
	const looks = `width="100%" height="560" loading="lazy" style="border:0;max-width:640px"`
	return `<iframe src="` + escape(d.embedURL()) + `" title="` + escape(d.title()) + `" ` + looks + "></iframe>"
}

func (d *shareDialog) elementSnippet() string {
	l := d.session.Link()
	problem := l.Input.Problem
	attributes := []attribute{{"problem", problem.ID}}
	for name, value := range problem.Form.Options(l.Input.Sheet) {
		attributes = append(attributes, attribute{name, itoa(value)})
	}
	if l.Plan != "" {
		attributes = append(attributes, attribute{"plan", l.Plan})
	}
	if l.At.Round > 0 {
		attributes = append(attributes, attribute{"round", itoa(l.At.Round)}, attribute{"phase", l.At.Phase})
	}
	if l.At.Step > 0 {
		attributes = append(attributes, attribute{"step", itoa(l.At.Step)})
	}
	tag := "<kankan-board"
	for _, a := range append(attributes, d.embedOptions()...) {
		tag += " " + a.name + `="` + escape(a.value) + `"`
	}
	script := `<script src="` + escape(d.session.Setup.Base) + `embed.js" async></script>`
	return script + "\n" + tag + "><pre>\n" + escape(l.Input.Text()) + "</pre></kankan-board>"
}
