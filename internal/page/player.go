package page

import (
	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
	"kankan/internal/wire"
)

const (
	normalSpeed = 1
	framePace   = 1100 // milliseconds a frame at 1×
	growSlice   = 6    // milliseconds
)

// Past 64× a screen refresh is longer than a frame, so frames are skipped.
var speeds = [...]struct {
	label        string
	pace, stride int
}{
	{"0.5×", 2 * framePace, 1}, {"1×", framePace, 1}, {"2×", framePace / 2, 1}, {"4×", framePace / 4, 1},
	{"16×", framePace / 16, 1}, {"64×", framePace / 80, 1}, {"256×", framePace / 80, 4},
}

// player is the run on screen.
type player struct {
	input  *engine.Input
	best   *engine.Solution
	search work
	plan   string

	timeline *engine.Timeline // nil until a search has found a plan to play
	complete bool
	run      int              // tells the painter which frames belong together
	wanted   *engine.Position // where to go once the timeline gets there
	index    int
	frame    engine.Frame
	scene    string
	shownAt  int

	playing bool
	speed   int
	waiting []func(failure string)

	marks, spoken memo
}

// memo keeps a part of the view that is costly to build while its key stays the same.
type memo struct {
	key  string
	node *ui.Node
}

func (m *memo) get(key string, build func() *ui.Node) *ui.Node {
	if m.key != key || m.node == nil {
		m.key, m.node = key, build()
	}
	return m.node
}

// play starts on a new input, and drops all work on the old one.
func (a *App) play(in *engine.Input, plan string, at engine.Position) {
	a.settle(a.say("입력이 바뀌어 취소했습니다.", "Dropped, because the input changed."))
	a.player.search.stop()
	a.explorer.reset()
	a.debugger.leaveInput()
	a.sharing.reset()
	a.editor.pointed = nil
	a.player = player{input: in, speed: a.player.speed, run: a.player.run}
	a.setPlan(plan, at)
	// An embed does not show the answer, and a problem with one run gets it from the timeline.
	if p := &a.player; p.hasPlans() && (p.searching() || !a.setup.Embed) {
		a.solve()
	}
}

func (p *player) hasPlans() bool {
	_, places := p.input.Puzzle.(engine.Placer)
	_, moves := p.input.Puzzle.(engine.Mover)
	return places || moves
}

func (a *App) solve() {
	p := &a.player
	a.search(&p.search, "solve", nil, func(reply []string) {
		p.best = &engine.Solution{Answer: jobs.Int(reply[0]), Plan: reply[1]}
		if p.plan == "" && p.best.Plan != "" {
			a.setPlan(p.best.Plan, a.link().At)
		}
		a.settleIfReady()
	})
}

// searching reports whether the plan to play is yet to be found.
func (p *player) searching() bool { return p.hasPlans() && p.plan == "" }

// setPlan plays another run of the same input.
func (a *App) setPlan(plan string, at engine.Position) {
	a.player.run++
	a.branch(plan, at)
}

// branch is setPlan for a run that shares its past with the one on screen, so the painter may animate.
func (a *App) branch(plan string, at engine.Position) {
	p := &a.player
	a.debugger.duel = nil
	p.plan, p.wanted, p.timeline, p.complete = plan, &at, nil, false
	run, err := p.input.Puzzle.Start(plan)
	if err != nil {
		scene := p.input.Problem.Sketch(p.input.Sheet)
		p.frame = engine.Frame{Board: p.input.Sheet.Grid, View: engine.View{Scene: scene}}
		p.frame.Phase, p.index, p.scene = engine.StartPhase, 0, wire.Scene(scene, p.run, 0)
		return
	}
	p.timeline = engine.NewTimeline(run)
	a.showFrame(0)
	a.grow(p.timeline)
}

// growFor plays a timeline on for one slice of time, and reports whether it has ended.
func (a *App) growFor(t *engine.Timeline) bool {
	cells := max(len(a.player.input.Sheet.Grid.Cells), 100)
	for start := jobs.Now(); jobs.Now()-start < growSlice; {
		if t.Grow(max(1, 4000/cells)) {
			return true
		}
	}
	return false
}

func (a *App) grow(t *engine.Timeline) {
	p := &a.player
	if p.timeline != t {
		return
	}
	if p.complete = a.growFor(t); p.complete && !p.hasPlans() {
		p.best = &engine.Solution{Answer: t.Last().Score}
	}
	if p.wanted != nil && (p.complete || t.Last().Round > p.wanted.Round) {
		a.showFrame(t.Find(*p.wanted))
		if !p.searching() {
			p.wanted = nil
		}
	}
	if !p.complete {
		a.after(0, func() { a.grow(t) })
	}
	a.settleIfReady()
}

func (a *App) length() int {
	if a.player.timeline == nil {
		return 1
	}
	if d := a.debugger.duel; d != nil {
		return max(a.player.timeline.Len(), d.timeline.Len())
	}
	return a.player.timeline.Len()
}

func (a *App) showFrame(index int) {
	p := &a.player
	index = min(max(index, 0), a.length()-1)
	frame := p.timeline.Frame(index)
	p.shownAt = jobs.Now()
	p.index, p.frame, p.scene = index, frame, wire.Scene(frame.Scene, p.run, frame.Index)
	if d := a.debugger.duel; d != nil {
		d.show(index, p.run)
	}
}

// seek is behind every control that moves through the run.
func (a *App) seek(index int) {
	if a.player.timeline != nil {
		a.player.wanted = nil
		a.showFrame(index)
	}
}

// goTo is a seek that the user asked for, which pauses.
func (a *App) goTo(index int) {
	a.player.playing = false
	a.seek(index)
}

func (a *App) step(delta int) { a.goTo(a.player.index + delta) }

func (a *App) goToRound(round int) {
	if t := a.player.timeline; t != nil {
		a.goTo(t.Find(engine.Position{Round: round}))
	}
}

// goToEvent goes to the next scoring frame (+1) or the previous one (-1).
func (a *App) goToEvent(way int) {
	if a.player.timeline == nil {
		return
	}
	target := a.player.index
	for _, event := range a.player.timeline.Events() {
		if (event.Index-a.player.index)*way > 0 {
			if target = event.Index; way > 0 {
				break
			}
		}
	}
	a.goTo(target)
}

func (a *App) togglePlay() {
	p := &a.player
	if p.playing = !p.playing; !p.playing {
		return
	}
	a.editor.on = false
	if first, last := a.playRange(); p.index >= last || p.index < first {
		a.seek(first)
	} else {
		a.advance()
	}
}

// advance is the animation clock's tick.
func (a *App) advance() {
	p := &a.player
	first, last := a.playRange()
	switch {
	case !p.playing || p.searching() && p.search.running():
	case p.index < last:
		a.seek(min(max(p.index+speeds[p.speed].stride, first), last))
		p.playing = p.index < last || !p.complete || a.loops()
	case !p.complete:
	case a.loops() && first < last:
		a.seek(first)
	default:
		p.playing = false
	}
}

func (a *App) setSpeed(speed int) { a.player.speed = min(max(speed, 0), len(speeds)-1) }
