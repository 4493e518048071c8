package page

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// Icons are strokes on a 24×24 box.
const (
	iconFirst    = "M6 5v14M18 6l-8 6 8 6z"
	iconBack     = "M15 6l-6 6 6 6"
	iconForward  = "M9 6l6 6-6 6"
	iconLast     = "M18 5v14M6 6l8 6-8 6z"
	iconPlay     = "M8 5l11 7-11 7z"
	iconPause    = "M8 5v14h1V5zM15 5v14h1V5z"
	iconDown     = "M7 10l5 5 5-5"
	iconClose    = "M6 6l12 12M18 6L6 18"
	iconPlus     = "M12 6v12M6 12h12"
	iconMinus    = "M6 12h12"
	iconUndo     = "M9 6L4 11l5 5M4 11h10a5 5 0 0 1 5 5v2"
	iconRedo     = "M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2"
	iconTheme    = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6M12 12h8M12 16h6"
	iconQuestion = "M9 9a3 3 0 1 1 4.500 2.600c-1 .6-1.500 1.200-1.500 2.400M12 18v.1"
)

func icon(path string) *ui.Node {
	return ui.E("svg.icon", ui.E("path").Set("d", path)).Set("viewBox", "0 0 24 24", "aria-hidden", "true")
}

func onClick(n *ui.Node, do func()) *ui.Node {
	return n.Set("type", "button").On("click", func(*ui.Event) { do() })
}

// button takes the classes and ID of ui.E.
func button(spec, label string, do func()) *ui.Node { return onClick(ui.T("button"+spec, label), do) }

func iconButton(spec, path, label string, do func()) *ui.Node {
	return onClick(ui.E("button.round"+spec, icon(path)), do).Set("aria-label", label, "title", label)
}

func pressed(n *ui.Node, on bool) *ui.Node { return n.Set("aria-pressed", strconv.FormatBool(on)) }

// choice is one entry of a switcher or a menu.
type choice struct{ value, label string }

// switcher is a row of buttons of which one is pressed.
func switcher(name, label string, current *string, choices ...choice) *ui.Node {
	row := ui.E("div.switcher."+name).Set("role", "group", "aria-label", label)
	for _, c := range choices {
		row.Add(pressed(button("#"+name+"-"+c.value, c.label, func() { *current = c.value }), *current == c.value))
	}
	return row
}

func menu(id, current string, pick func(string), choices ...choice) *ui.Node {
	n := ui.E("select#" + id)
	for _, c := range choices {
		n.Add(ui.T("option", c.label).Set("value", c.value))
	}
	return n.Set(".value", current).On("change", func(e *ui.Event) { pick(e.Value) })
}

func labelled(label string, control *ui.Node) *ui.Node {
	return ui.E("label.field", ui.T("span", label), control)
}

// textField keeps whatever is typed in *value.
func textField(spec string, value *string) *ui.Node {
	return ui.E(spec).Set(".value", *value, "autocomplete", "off", "spellcheck", "false").On("input", func(e *ui.Event) { *value = e.Value })
}

// numberField takes a number within a field's hard limits, and says why it refuses any other.
func (a *App) numberField(id string, field engine.Field, value int, set func(int)) *ui.Node {
	if field.Letters != "" {
		var choices []choice
		for i := range field.Letters {
			choices = append(choices, choice{itoa(i), field.Letters[i : i+1]})
		}
		return menu(id, itoa(value), func(v string) { set(jobs.Int(v)) }, choices...)
	}
	return ui.E("input#"+id).Set("type", "number", "min", itoa(field.HardMin), "max", itoa(field.HardMax), ".value", itoa(value)).
		On("change", func(e *ui.Event) {
			if n, ok := a.number(field, e.Value); ok {
				set(n)
			}
		})
}

func (a *App) number(field engine.Field, text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < field.HardMin || n > field.HardMax {
		a.flash(field.Refusal(engine.Say("‘{0}’", "“{0}”", text)))
		return 0, false
	}
	return n, true
}

func swatch(role engine.Role) *ui.Node { return ui.E("i.swatch.role-" + string(role)).If(role != "") }

// pager shows one page of a long list, so that its length costs nothing.
func (a *App) pager(page *int, count, size int, item func(i int) *ui.Node) *ui.Node {
	pages := max(1, (count+size-1)/size)
	*page = min(max(*page, 0), pages-1)
	list := ui.E("div.list")
	for i := *page * size; i < min(count, (*page+1)*size); i++ {
		list.Add(item(i))
	}
	return ui.E("div", list, ui.E("div.pager",
		iconButton("#page-back", iconBack, a.say("이전 쪽", "Previous page"), func() { *page-- }),
		ui.T("span", itoa(*page+1)+" / "+itoa(pages)),
		iconButton("#page-forward", iconForward, a.say("다음 쪽", "Next page"), func() { *page++ }),
	).If(pages > 1))
}

// snippet shows text to copy. It stays selectable for browsers that refuse the clipboard.
func (a *App) snippet(id, label, text string) *ui.Node {
	rows := itoa(min(strings.Count(text, "\n")+1+len(text)/90, 6))
	return ui.E("div.snippet",
		labelled(label, ui.E("textarea#"+id).Set("readonly", "", "rows", rows, ".value", text)),
		button("#copy-"+id, a.say("복사", "Copy"), func() { a.copy(text) }))
}

// fileField is a text area that also takes a dropped file.
func (a *App) fileField(id, value string, limit int, set func(string)) *ui.Node {
	field := ui.E("textarea.code#"+id).Set("spellcheck", "false", "autocapitalize", "off", "wrap", "off", ".value", value)
	return a.takesFiles(field, limit, set).On("input", func(e *ui.Event) { set(e.Value) })
}

func (a *App) takesFiles(n *ui.Node, limit int, set func(string)) *ui.Node {
	return n.Set("data-limit", itoa(limit)).
		On("file", func(e *ui.Event) { a.doc.typing = false; set(e.Value) }).
		On("unreadable", func(e *ui.Event) {
			a.flash(engine.Say("‘{0}’ 파일을 읽지 못했습니다. {1} MiB 이하의 텍스트 파일이어야 합니다.", "Could not read “{0}”. Expected a text file of at most {1} MiB.", e.Value, limit>>20))
		})
}

func (a *App) fileButton(target string) *ui.Node {
	return button("", a.say("파일 열기", "Open file"), func() { a.tell("browse", target) })
}
