package hash

import (
	"strconv"
	"strings"

	"kankan/engine"
)

// View is how a frame is looked at, and what stands beside it. The zero View is the plain one.
type View struct {
	ZeroBased bool
	// Camera is the zoom in hundredths, and then any centre as a row and a column in tenths, parted by underscores.
	Camera string
	// Mistake plays beside the true rules, with a plan of its own. Past counts its frames beyond the true run's end.
	Mistake     *engine.Mistake
	MistakePlan string
	Past        int
	// Still is a program's board at this frame, from Still.Pack.
	Still string
}

// fields is what a view adds to a hash: for each part a dot, a letter and a value.
func (v *View) fields() string {
	var text string
	add := func(wanted bool, letter, value string) {
		if wanted {
			text += "." + letter + value
		}
	}
	add(v.ZeroBased, "z", "")
	add(v.Camera != "", "c", v.Camera)
	if v.Mistake != nil {
		add(true, "m", v.Mistake.ID)
		add(v.MistakePlan != "", "w", spellPlan(v.MistakePlan))
		add(v.Past > 0, "p", strconv.Itoa(v.Past))
	}
	add(v.Still != "", "s", v.Still)
	return text
}

// readView passes over a letter that it does not know, so that a later release can add some.
func (l *Link) readView(fields []string) (ok bool) {
	v := &l.View
	for _, field := range fields {
		if ok = field != ""; !ok {
			return false
		}
		switch value := field[1:]; field[0] {
		case 'z':
			v.ZeroBased = true
		case 'c':
			v.Camera, ok = value, isCamera(value)
		case 'm':
			v.Mistake = mistakeOf(l.Input.Problem, value)
			ok = v.Mistake != nil
		case 'w':
			v.MistakePlan = readPlan(value)
		case 'p':
			v.Past, ok = readNumber(value)
			ok = ok && v.Past >= 0 && v.Past < 1<<30
		case 's':
			v.Still = value
			_, ok = UnpackStill(value)
		}
		if !ok {
			return false
		}
	}
	if v.Mistake == nil {
		v.MistakePlan, v.Past = "", 0
		return true
	}
	_, err := l.MistakenRun()
	return err == nil && (l.Plan != "" || engine.ChooserOf(l.Input) == nil)
}

// MistakenRun starts the run of the view's mistake.
func (l *Link) MistakenRun() (engine.Run, error) {
	return l.View.Mistake.Apply(l.Input.Puzzle).Start(l.View.MistakePlan)
}

func mistakeOf(p *engine.Problem, id string) *engine.Mistake {
	for i := range p.Mistakes {
		if p.Mistakes[i].ID == id {
			return &p.Mistakes[i]
		}
	}
	return nil
}

func isCamera(text string) bool {
	numbers := strings.Split(text, "_")
	for i, digits := range numbers {
		if n, ok := readNumber(digits); !ok || n < 0 || n > 1e6 || i == 0 && n < 100 {
			return false
		}
	}
	return len(numbers) == 1 || len(numbers) == 3
}
