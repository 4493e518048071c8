package session

import (
	"strings"

	"kankan/engine"
	"kankan/internal/session/drafts"
)

// The themes.
const (
	AutoTheme  = "auto"
	LightTheme = "light"
	DarkTheme  = "dark"
)

const lastProblem, welcomed = "problem", "welcomed"

// Preferences are the settings that all tabs share.
type Preferences struct {
	store  *drafts.Store
	locale engine.Locale
	theme  string
	// linkedOrigin is set while a link has rows count from 0, which is no choice of the user's.
	linkedOrigin bool
}

func loadPreferences(store *drafts.Store, language string) Preferences {
	if chosen := store.Preference("lang"); chosen != "" {
		language = chosen
	}
	locale := engine.Locale{English: !strings.HasPrefix(language, "ko"), ZeroBased: store.Preference("origin") == "0"}
	return Preferences{store: store, locale: locale, theme: store.Preference("theme")}
}

// Locale is how the user wants text.
func (p *Preferences) Locale() engine.Locale {
	return engine.Locale{English: p.locale.English, ZeroBased: p.locale.ZeroBased || p.linkedOrigin}
}

// SetLanguage takes a language tag. Any but Korean gives English.
func (p *Preferences) SetLanguage(tag string) {
	p.locale.English = !strings.HasPrefix(tag, "ko")
	p.store.Prefer("lang", tag)
}

// SetOrigin takes the number of the first row, "0" or "1".
func (p *Preferences) SetOrigin(origin string) {
	p.locale.ZeroBased, p.linkedOrigin = origin == "0", false
	p.store.Prefer("origin", origin)
}

// Theme is one of the three themes.
func (p *Preferences) Theme() string {
	if p.theme == LightTheme || p.theme == DarkTheme {
		return p.theme
	}
	return AutoTheme
}

// SetTheme takes a theme. Any other word means the automatic one.
func (p *Preferences) SetTheme(theme string) {
	p.theme = theme
	p.store.Prefer("theme", theme)
}

// NextTheme goes round the three, beginning with the one that the system does not show.
func (p *Preferences) NextTheme(systemIsDark bool) {
	system, other := LightTheme, DarkTheme
	if systemIsDark {
		system, other = other, system
	}
	switch p.Theme() {
	case AutoTheme:
		p.SetTheme(other)
	case other:
		p.SetTheme(system)
	default:
		p.SetTheme(AutoTheme)
	}
}
