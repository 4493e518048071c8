package page

import (
	"kankan/engine"
	"kankan/internal/ui"
)

// explorer is the state of the explore panel. Which of its three forms a
// puzzle gets depends only on what the puzzle can do.
type explorer struct {
	work  work
	page  int
	chart memo

	plans  []string // a Placer's plans, with their scores, and their indexes from best to worst
	scores []int
	ranked []int
	held   int // the slot being moved, counted from 1

	outlooks map[string][]string // a Mover's prospects, by the moves played
	asked    *string
	history  []bookmark
}

type bookmark struct {
	plan string
	at   engine.Position
}

func (e *explorer) reset() {
	e.work.stop()
	*e = explorer{outlooks: map[string][]string{}}
}

func (a *App) exploring() bool { return a.tab == "explore" && !a.editor.on && a.debugger.duel == nil }

func (a *App) refreshExplorer() {
	if !a.exploring() {
		return
	}
	switch puzzle := a.player.input.Puzzle.(type) {
	case engine.Placer:
		a.rankPlacements(puzzle)
	case engine.Mover:
		a.lookAhead()
	}
}

func (a *App) exploreView() *ui.Node {
	if a.debugger.duel != nil {
		return ui.E("div", a.duelView())
	}
	busy := a.workView(&a.explorer.work, a.say("계산 중", "Working"), func() { a.explorer.work.stop(); a.explorer.asked = nil })
	switch a.player.input.Puzzle.(type) {
	case engine.Placer:
		return a.placementsView(busy)
	case engine.Mover:
		return a.movesView(busy)
	}
	return a.eventsView()
}

// exploreMode tells the board what gestures mean, and what to mark.
func (a *App) exploreMode() (string, []engine.Fill) {
	switch puzzle := a.player.input.Puzzle.(type) {
	case engine.Placer:
		if slots := a.slots(); len(slots) > 0 {
			return "drag", outline(engine.Accent, engine.Outline, puzzle.Slots()[a.heldSlot(slots)-1])
		}
	case engine.Mover:
		return "swipe", nil
	}
	return "", nil
}

func (a *App) exploreKey(e *ui.Event, arrow engine.Direction) bool {
	_, places := a.player.input.Puzzle.(engine.Placer)
	_, moves := a.player.input.Puzzle.(engine.Mover)
	switch {
	case arrow != 0 && places:
		a.nudgeSlot(arrow)
	case arrow != 0 && moves:
		a.move(arrow)
	case e.Key == "Backspace":
		a.takeBack()
	default:
		return false
	}
	return true
}

// mark notes the run on screen, for takeBack.
func (a *App) mark() {
	a.player.playing = false
	a.explorer.history = append(a.explorer.history, bookmark{a.player.plan, a.player.frame.Position})
}

func (a *App) takeBack() {
	if last := len(a.explorer.history) - 1; last >= 0 {
		b := a.explorer.history[last]
		a.explorer.history, a.player.playing = a.explorer.history[:last], false
		if b.plan == "" && a.player.best != nil {
			b.plan = a.player.best.Plan
		}
		a.branch(b.plan, b.at)
	}
}
