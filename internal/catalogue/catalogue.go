// Package catalogue is what a browser program knows of the problems: a line
// about each of them, and the whole of the few that it was built with.
package catalogue

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
)

// Entry is what the picker shows of a problem.
type Entry struct {
	ID, Number, Korean, English, Twin string

	Year       string // empty where it is not known
	Techniques string // parted by spaces
	Aliases    string // each as title=name, parted by bars
}

// Uses reports whether the problem practises a technique.
func (e *Entry) Uses(t engine.Technique) bool {
	return strings.Contains(" "+e.Techniques+" ", " "+string(t)+" ")
}

// Title is the problem's title.
func (e *Entry) Title() engine.Text { return engine.Say("{0}", "{1}", e.Korean, e.English) }

// List returns an entry for each problem.
func List(problems []*engine.Problem) []Entry {
	var entries []Entry
	for _, p := range problems {
		entry := Entry{ID: p.ID, Number: p.Number, Twin: p.Twin.Title}
		entry.Korean, entry.English = p.Title.In(engine.Locale{}), p.Title.In(engine.Locale{English: true})
		if p.Year != 0 {
			entry.Year = strconv.Itoa(p.Year)
		}
		for _, technique := range p.Techniques {
			entry.Techniques += string(technique) + " "
		}
		for _, title := range slices.Sorted(maps.Keys(p.Aliases)) {
			entry.Aliases += title + "=" + p.Aliases[title] + "|"
		}
		entries = append(entries, entry)
	}
	return entries
}

// Write spells entries as Read takes them: a line for each, with tabs between its fields.
func Write(entries []Entry) string {
	var lines []string
	for _, e := range entries {
		lines = append(lines, strings.Join([]string{e.ID, e.Number, e.Korean, e.English, e.Twin, e.Year, e.Techniques, e.Aliases}, "\t"))
	}
	return strings.Join(lines, "\n")
}

// Read undoes Write.
func Read(text string) []Entry {
	var entries []Entry
	for line := range strings.SplitSeq(text, "\n") {
		f := strings.Split(line, "\t")
		entries = append(entries, Entry{f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7]})
	}
	return entries
}

// Catalogue lists every problem of the site.
type Catalogue struct {
	Entries []Entry
	Built   []*engine.Problem
}

// Find returns the built problem with an ID or a judge's number. Its error lists the IDs of the whole site.
func (c *Catalogue) Find(name string) (*engine.Problem, error) {
	for _, p := range c.Built {
		if _, named := p.Named(name); named {
			return p, nil
		}
	}
	var ids []engine.Text
	for _, entry := range c.Entries {
		ids = append(ids, engine.Plain(entry.ID))
	}
	return nil, engine.Refuse(engine.Say("‘{0}’ 문제는 없습니다. 다음 중에서 고르세요: {1}",
		"There is no problem “{0}”. Choose one of: {1}", name, engine.Join(", ", ids...)))
}

// Lists reports whether the site has a problem with an ID.
func (c *Catalogue) Lists(id string) bool {
	for _, entry := range c.Entries {
		if entry.ID == id {
			return true
		}
	}
	return false
}

// Elsewhere reports whether an ID is that of another program's problem.
func (c *Catalogue) Elsewhere(id string) bool {
	for _, p := range c.Built {
		if p.ID == id {
			return false
		}
	}
	return c.Lists(id)
}
