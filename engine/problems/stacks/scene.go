package stacks

import (
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func sketch(s engine.Sheet) engine.Scene { return setUp(s).picture() }

// A free cell has a quiet sign for its colour, for readers who cannot tell red from blue.
var looks = [...]struct {
	role engine.Role
	sign string
}{red: {engine.Bad, "↑↓"}, blue: {engine.Accent, "×"}}

// quiet is the role whose text suits a bare cell.
const quiet engine.Role = "cell"

func paint(scene *engine.Scene, at engine.Cell, colour int, free bool) {
	if colour == white {
		return
	}
	if scene.Fill(looks[colour].role, engine.Soft, at); free {
		scene.Label(quiet, engine.Solid, at, looks[colour].sign)
	}
}

func (g *game) picture() engine.Scene {
	scene := kit.Blank(g.colours)
	for at, colour := range g.colours.All() {
		stack := g.stack(at)
		paint(&scene, at, colour, len(stack) == 0)
		for level, i := range stack {
			chip := kit.Put(&scene, i, at, engine.Chip, g.role(i), strconv.Itoa(i+1))
			chip.Heading, chip.Seat = g.pieces[i].heading, engine.Seat{Index: level, Of: len(stack), Stacked: true}
		}
	}
	return scene
}

// role picks out the piece whose go it is, and those that it carries. It keeps clear of red and blue.
func (g *game) role(i int) engine.Role {
	switch {
	case g.Now.Round > 0 && i == g.move.piece:
		return engine.Warn
	case slices.Contains(g.move.load, i):
		return engine.Scale(4)
	}
	return engine.Ink
}

func (g *game) View() engine.View {
	scene := g.picture()
	caption := table.Show(g, &g.Clock, &scene)
	scene.Follow = true
	scene.Table = kit.Headed("말", "Piece", "위치", "Cell", "방향", "Direction", "층", "Level")
	tallest := 0
	for i, p := range g.pieces {
		tallest = max(tallest, len(g.stack(p.at)))
		scene.Table.Add("", g.role(i) == engine.Warn, i+1, p.at, p.heading.Arrow(), g.level(i)+1)
	}
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("턴", "Turn", g.Now.Round), kit.Count("최고 높이", "Tallest stack", tallest)},
		Scene:    scene,
	}
}

func showStart(g *game, scene *engine.Scene) engine.Text {
	if len(g.pieces) > 0 {
		kit.Focus(scene, g.pieces[0].at)
	}
	return startCaption.Say(len(g.pieces))
}

func showMove(g *game, scene *engine.Scene) engine.Text {
	m := &g.move
	kit.Focus(scene, m.to)
	if m.bounced {
		bar(scene, m.from, m.faced)
	}
	if m.load == nil {
		return engine.Join(" ", g.showStay(scene), g.showEnd(scene))
	}
	// An arrowhead would hide the number of a piece.
	kit.Draw(scene, engine.Warn, engine.Soft, false, m.from, m.to)
	scene.Fill(engine.Warn, engine.Dashed, m.from)
	return engine.Join(" ", g.journey(), g.landing(), g.showEnd(scene))
}

// bar marks a side by which a piece could not leave.
func bar(scene *engine.Scene, at engine.Cell, side engine.Direction) {
	scene.Edges = append(scene.Edges, engine.Edge{At: at, Side: side, Role: engine.Bad})
}

func (g *game) showStay(scene *engine.Scene) engine.Text {
	m := &g.move
	if !m.bounced {
		return sitsOut.Say(m.piece+1, m.from)
	}
	bar(scene, m.from, m.faced.Turn(2))
	return boxedIn.Say(m.piece+1, m.from, m.faced.Name(), g.pieces[m.piece].heading.Name())
}

// journey says where the piece went, why, and with whom.
func (g *game) journey() engine.Text {
	m := &g.move
	var why, carrying engine.Text
	switch {
	case !m.bounced:
	case g.colours.Has(m.from.Next(m.faced)):
		why = offBlue.Say(m.faced.Name())
	default:
		why = offTheEdge.Say(m.faced.Name())
	}
	if len(m.load) > 1 {
		carrying = carries.Say(numbers(m.load[1:], ", "))
	}
	return goes.Say(m.piece+1, why, carrying, m.from.Towards(m.to).Name(), m.to)
}

// landing gives the order in the cell, where there is one to give.
func (g *game) landing() engine.Text {
	load, stack := g.move.load, g.stack(g.move.to)
	flipped := len(load) > 1 && g.rules.flips(g)
	switch {
	case flipped && len(stack) > len(load):
		return flipsOnto.Say(order(load), order(reversed(load)), order(stack))
	case flipped:
		return flipsAlone.Say(order(load), order(stack))
	case len(stack) > len(load):
		return climbs.Say(order(stack))
	case len(g.stack(g.move.from)) > 0:
		below := g.stack(g.move.from)
		return leaves.Say(numbers(below, ", "), len(below))
	}
	return engine.Text{}
}

func (g *game) showEnd(scene *engine.Scene) engine.Text {
	switch {
	case g.Now.Score != never:
		height := len(g.stack(g.move.to))
		scene.Fill(engine.Good, engine.Outline, g.move.to)
		return gameEnds.Say(height, g.Now.Round)
	case piecesToGo(g):
	case g.Now.Round == g.rules.lastTurn:
		return neverEnds.Say(g.Now.Round)
	case g.lastMoved < g.Now.Round:
		return nothingMoved.Say()
	}
	return engine.Text{}
}

// order spells a stack from the bottom, with spaces at which no line breaks.
func order(stack []int) string { return "[" + numbers(stack, "\u00a0") + "]" }

func numbers(pieces []int, separator string) string {
	var words []string
	for _, i := range pieces {
		words = append(words, strconv.Itoa(i+1))
	}
	return strings.Join(words, separator)
}
