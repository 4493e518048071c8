package view

import (
	"kankan/engine"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

const tableWindow = 5

// window is the part of a long table that is shown, round its lit row.
func window(table *engine.Table) (first int, rows []engine.TableRow) {
	for i, row := range table.Rows {
		if row.Lit {
			first = max(0, min(i-tableWindow/2, len(table.Rows)-tableWindow))
			break
		}
	}
	return first, table.Rows[first:min(first+tableWindow, len(table.Rows))]
}

func (k *kit) table(table *engine.Table) *ui.Node {
	if len(table.Rows) == 0 {
		return nil
	}
	first, rows := window(table)
	head, body := ui.E("tr"), ui.E("tbody")
	for _, text := range table.Head {
		head.Add(ui.T("th", k.text(text)).Set("scope", "col"))
	}
	for _, row := range rows {
		line := ui.E("tr").Flag("aria-current", row.Lit)
		for i, text := range row.Cells {
			line.Add(ui.E("td", swatch(row.Role).If(i == 0), ui.T("", k.text(text))))
		}
		body.Add(line)
	}
	more := ui.T("caption", k.say(words.RowsShown, len(table.Rows), first+1, first+tableWindow))
	return ui.E("table", more.If(len(table.Rows) > tableWindow), ui.E("thead", head), body)
}
