package view

import (
	"slices"

	"kankan/engine"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

const rowsAPage = 5

// lists edits the sheet's timetable and listings, number by number.
func (e *editing) lists() *ui.Node {
	if !e.editor.On() || !e.editor.Ready() {
		return nil
	}
	all := ui.E("div.stack", e.timetable().If(e.doc.Problem.Form.List[0].Name != ""))
	for i := range e.doc.Problem.Form.Listings {
		all.Add(e.listing(i))
	}
	return all
}

func (e *editing) timetable() *ui.Node {
	const name = "rows"
	fields, list := &e.doc.Problem.Form.List, e.editor.Sheet().List
	rows := e.pager(name, len(list), rowsAPage, func(i int) *ui.Node {
		row := ui.E("div.row")
		for column := range fields {
			set := func(value int) { e.editor.SetInList(i, column, value) }
			row.Add(e.numberField("list-"+itoa(i)+"-"+itoa(column), &fields[column], list[i][column], set))
		}
		return row.Add(iconButton("", iconClose, e.say(words.DropRow), func() { e.editor.RemoveRow(i) }))
	})
	return rows.Add(button("#add-row", e.say(words.AddRow), func() {
		e.editor.AddRow()
		e.shell.TurnTo(name, len(list))
	}))
}

func (e *editing) listing(i int) *ui.Node {
	listing, count, name := &e.doc.Problem.Form.Listings[i], len(e.editor.Sheet().Listings[i]), "listing-"+itoa(i)
	rows := e.pager(name, count, rowsAPage, func(row int) *ui.Node {
		return e.listed(name+"-"+itoa(row), engine.Listed{Listing: i, Row: row}, true)
	})
	add := button("#"+name+"-add", e.say(words.AddRow), func() {
		e.editor.AddListed(i)
		e.shell.TurnTo(name, count)
	})
	return ui.E("details#"+name, ui.T("summary", e.say(words.Counted, listing.Name, count)), rows.Add(add.If(listing.Counted())))
}

// listed has a field for each number of a row. On the board its cell is set by dragging.
func (e *editing) listed(id string, at engine.Listed, withCells bool) *ui.Node {
	listing, sheet := &e.doc.Problem.Form.Listings[at.Listing], e.editor.Sheet()
	row := ui.E("div.row.listed", ui.T("small", itoa(at.Row+1)).If(withCells))
	for i, value := range sheet.Listings[at.Listing][at.Row] {
		column := &listing.Columns[i]
		field, fieldID := column.Limits(sheet.Grid), id+"-"+itoa(i)
		set := func(value int) { e.editor.SetListed(at, i, value) }
		switch isCell := column.Means == engine.ARow || column.Means == engine.AColumn; {
		case column.Means == engine.AHeading:
			row.Add(labelled(e.text(field.Title()), menu(fieldID, itoa(value), func(v string) { set(atoi(v)) }, headings(column)...)))
		case withCells || !isCell:
			row.Add(e.numberField(fieldID, &field, value, set))
		}
	}
	return row.Add(iconButton("#"+id+"-remove", iconClose, e.say(words.DropRow), func() { e.editor.RemoveListed(at) }).If(listing.Counted()))
}

func headings(column *engine.Column) []choice {
	var choices []choice
	for _, heading := range column.Headings {
		value := itoa(column.HardMin + slices.Index(column.Headings, heading))
		choices = append(choices, choice{value, value + " " + heading.Arrow()})
	}
	return choices
}
