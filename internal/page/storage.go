package page

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/link"
	"kankan/internal/jobs"
)

// The 1 is the version of what is stored. docs/link-format.md lists the keys.
const keyPrefix = "kankan.1."

func (a *App) load(key string) string {
	if a.setup.Embed {
		return ""
	}
	return a.host.Load(keyPrefix + key)
}

func (a *App) save(key, value string) {
	if !a.setup.Embed {
		a.unsaved = !a.host.Save(keyPrefix+key, value)
	}
}

func (a *App) loadPreferences() {
	if lang := a.load("lang"); lang != "" {
		a.locale.English = lang == "en"
	}
	if theme := a.load("theme"); theme != "" {
		a.theme = theme
	}
	a.locale.ZeroBased = a.load("origin") == "0"
}

func (a *App) origin() string {
	if a.locale.ZeroBased {
		return "0"
	}
	return "1"
}

// draft is an input that the user typed or painted.
type draft struct {
	text    string
	options string
	// anchors are the boards that the address bar may hold for this text, as links
	// parted by spaces. Such an address is the user's own, so a reload brings the text back.
	anchors string
}

func (a *App) loadDraft(key string) draft {
	parts := strings.SplitN(a.load(key), "\n", 3)
	if len(parts) < 3 {
		return draft{}
	}
	return draft{options: parts[0], anchors: parts[1], text: parts[2]}
}

func (a *App) saveDraft(key string, d draft) { a.save(key, d.options+"\n"+d.anchors+"\n"+d.text) }

const keptDrafts = 10

func earlierKey(id string, i int) string { return "earlier." + id + "." + itoa(i+1) }

func (a *App) loadEarlier(id string) []draft {
	var drafts []draft
	for i := range keptDrafts {
		if d := a.loadDraft(earlierKey(id, i)); d.text != "" {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

func anchor(in *engine.Input) string { return link.Link{Input: in}.Encode() }

// keepDraft stores the current text. Work that starts from an example or from
// someone's link first moves the old draft aside.
func (a *App) keepDraft(continued bool) {
	d, id := a.doc, a.doc.problem.ID
	if !continued && d.draft.text != "" && d.draft.text != d.text {
		kept := []draft{d.draft}
		for _, old := range d.earlier {
			if old.text != d.draft.text && len(kept) < keptDrafts {
				kept = append(kept, old)
			}
		}
		for i, old := range kept {
			a.saveDraft(earlierKey(id, i), old)
		}
		d.earlier = kept
	}
	d.draft = draft{d.text, jobs.WriteOptions(d.options), anchor(a.player.input)}
	if late := a.address; late.resting && !late.push && late.shown.Input != nil {
		// The address bar lags behind quick edits, and a reload may come before it catches up.
		d.draft.anchors += " " + anchor(late.shown.Input)
	}
	a.save("problem", id)
	a.saveDraft("draft."+id, d.draft)
}

func itoa(value int) string { return strconv.Itoa(value) }
