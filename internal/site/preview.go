package site

import (
	"net/http"
	"strconv"

	"kankan/engine"
	"kankan/engine/link"
)

// Work is counted and not timed, because a Worker's clock stands still during a request.
const (
	maxLink      = 16_000
	maxCells     = 10_000
	maxCellSteps = 8_000_000 // frames played times cells on the board
	maxReports   = 200       // progress reports of a search for a link without a plan
)

var tooMuchWork = engine.Say("이 장면은 미리보기로 그리기에 너무 큽니다. 링크는 그대로 열립니다.", "This frame takes too much work to preview. The link itself still opens.")

// preview is a link's frame. It has no view if reaching it takes too much work.
type preview struct {
	hash    string
	problem *engine.Problem
	at      engine.Position
	view    *engine.View
}

func open(address string) (preview, *refusal) {
	if len(address) > maxLink {
		return preview{}, &refusal{http.StatusRequestURITooLong, engine.Say("미리보기 링크는 {0}자까지입니다.", "A preview link holds at most {0} characters.", maxLink)}
	}
	l, err := link.Decode(address)
	if err != nil {
		return preview{}, &refusal{http.StatusBadRequest, engine.AsError(err).Text()}
	}
	p := preview{hash: l.Encode(), problem: l.Input.Problem, at: l.At}
	if run := reach(l); run != nil {
		view := run.View()
		p.at, p.view = run.Status().Position, &view
	}
	return p, nil
}

func reach(l link.Link) engine.Run {
	puzzle, cells := l.Input.Puzzle, len(l.Input.Sheet.Grid.Cells)
	if cells > maxCells {
		return nil
	}
	if l.Plan == "" && engine.ChooserOf(l.Input) != nil {
		reports := 0
		best, ok := puzzle.Solve(func(engine.Progress) bool { reports++; return reports < maxReports })
		if !ok {
			return nil
		}
		l.Plan = best.Plan
	}
	run, err := puzzle.Start(l.Plan)
	if err != nil {
		return nil
	}
	for work := 0; run.Status().Position != l.At && run.Status().Round <= l.At.Round && run.Step(); work += max(cells, 100) {
		if work > maxCellSteps {
			return nil
		}
	}
	return run
}

func (p preview) title() engine.Text {
	return engine.Join(" · ", p.problem.Title, p.problem.Where(p.at))
}

func (p preview) description() engine.Text {
	if p.view == nil {
		return p.problem.Goal
	}
	return p.view.Caption
}

func (p preview) counters(l engine.Locale) []string {
	var lines []string
	for _, counter := range p.view.Counters {
		lines = append(lines, counter.Name.In(l)+"  "+strconv.Itoa(counter.Value))
	}
	return lines
}
