package preview

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/hash"
)

// Work is counted and not timed, because a Worker's clock stands still during a request.
const (
	maxLink      = 16_000
	maxCells     = 10_000
	maxCellSteps = 8_000_000 // frames played times cells on the board
	maxReports   = 200       // progress reports of a search for a link without a plan
)

var tooMuchWork = engine.Say("이 장면은 미리보기로 그리기에 너무 큽니다. 링크는 그대로 열립니다.", "This frame takes too much work to preview. The link itself still opens.")

// frame is a link's frame. It has no view if reaching it takes too much work.
type frame struct {
	hash      string
	problem   *engine.Problem
	at        engine.Position
	view      *engine.View
	beside    []engine.Scene // a mistake's at the same frame, if the link has one
	zeroBased bool
}

func open(address string) (frame, *refusal) {
	if len(address) > maxLink {
		return frame{}, &refusal{tooLong, engine.Say("미리보기 링크는 {0}자까지입니다.", "A preview link holds at most {0} characters.", maxLink)}
	}
	l, err := hash.Decode(address, problems.Find)
	if err != nil {
		return frame{}, &refusal{badRequest, engine.AsError(err).Text()}
	}
	p := frame{hash: l.Encode(), problem: l.Input.Problem, at: l.At, zeroBased: l.View.ZeroBased}
	run, frames := reach(l)
	if run == nil {
		return p, nil
	}
	view := run.View()
	p.at, p.view = run.Status().Position, &view
	if frames += l.View.Past; l.View.Mistake != nil && affordable(l, frames) {
		twin, _ := l.MistakenRun() // decoding has tried it
		for frames > 0 && twin.Step() {
			frames--
		}
		p.beside = []engine.Scene{twin.View().Scene}
	}
	return p, nil
}

func affordable(l hash.Link, frames int) bool {
	return frames*max(len(l.Input.Sheet.Grid.Cells), 100) <= maxCellSteps
}

// reach plays up to a link's frame, and counts the frames on the way. It gives no run if that is too much work.
func reach(l hash.Link) (run engine.Run, frames int) {
	puzzle := l.Input.Puzzle
	if len(l.Input.Sheet.Grid.Cells) > maxCells {
		return nil, 0
	}
	if l.Plan == "" && engine.ChooserOf(l.Input) != nil {
		reports := 0
		best, ok := puzzle.Solve(func(engine.Progress) bool { reports++; return reports < maxReports })
		if !ok {
			return nil, 0
		}
		l.Plan = best.Plan
	}
	run, err := puzzle.Start(l.Plan)
	if err != nil {
		return nil, 0
	}
	for ; run.Status().Position != l.At && run.Status().Round <= l.At.Round && run.Step(); frames++ {
		if !affordable(l, frames) {
			return nil, 0
		}
	}
	return run, frames
}

func (p frame) title() engine.Text {
	return engine.Join(" · ", p.problem.Title, p.problem.Where(p.at))
}

func (p frame) description() engine.Text {
	if p.view == nil {
		return p.problem.Goal
	}
	return p.view.Caption
}

func (p frame) counters(l engine.Locale) []string {
	var lines []string
	for _, counter := range p.view.Counters {
		lines = append(lines, counter.Name.In(l)+"  "+strconv.Itoa(counter.Value))
	}
	return lines
}
