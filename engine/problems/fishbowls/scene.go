package fishbowls

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func sketch(s engine.Sheet) engine.Scene { return newGame(s).picture() }

func (g *game) shelved(p pile) shelves { return shelve(p, g.size, planeRows(g.size)) }

// picture draws the pile. The bowl numbered n is piece n - 1 of the scene.
func (g *game) picture() engine.Scene {
	s := g.shelved(g.pile)
	if g.Now.Phase == sharePhase.ID {
		s = s.parted()
	}
	scene := engine.Scene{Rows: planeRows(g.size), Cols: s.width, Pieces: make([]engine.Piece, g.size)}
	s.build(&scene)
	for i, column := range g.pile {
		for level, b := range column {
			scene.Pieces[b.number-1] = engine.Piece{
				ID: b.number, At: s.cell(spot{i, level}), Shape: engine.Bowl, Role: g.colour(b.fish),
				Label: strconv.Itoa(b.fish), Note: "#" + strconv.Itoa(b.number),
			}
		}
	}
	return scene
}

// colour keeps the scale of the start, so that the bowls are seen to become alike.
func (g *game) colour(fish int) engine.Role {
	return engine.Heat(1 + 7*max(fish-g.palest, 0)/max(g.darkest-g.palest, 1))
}

func (g *game) View() engine.View {
	scene := g.picture()
	caption := table.Show(g, &g.Clock, &scene)
	fewest, most := g.pile.extremes()
	return engine.View{Caption: caption, Scene: scene, Counters: []engine.Counter{
		{Name: mostName.Say(), Value: most}, {Name: fewestName.Say(), Value: fewest},
		kit.Count("차이", "Difference", most-fewest), kit.Count("목표 K", "Target K", g.allowed),
	}}
}

func (g *game) showStart(scene *engine.Scene) engine.Text {
	return engine.Join(" ", started.Say(g.size), g.showVerdict(scene))
}

// showVerdict marks the fullest and the emptiest bowls of the row, and compares them.
func (g *game) showVerdict(scene *engine.Scene) engine.Text {
	fewest, most := g.pile.extremes()
	verdict, role := &goesOn, engine.Ink
	switch {
	case g.rules.done(g):
		verdict, role = &isLevel, engine.Good
	case most-fewest == g.allowed:
		verdict = &goesOnAtK
	}
	for _, column := range g.pile {
		if b := column[0]; b.fish == fewest || b.fish == most {
			scene.Fill(role, engine.Outline, scene.Pieces[b.number-1].At)
		}
	}
	return verdict.Say(most, fewest, most-fewest, g.allowed, g.Now.Score)
}

func (g *game) showFeed(scene *engine.Scene) engine.Text {
	fed := g.rules.hungry(g.before)
	for _, column := range fed {
		piece := &scene.Pieces[g.pile[column][0].number-1]
		piece.Pulse = true
		scene.Fill(engine.Good, engine.Outline, piece.At)
		scene.Label(engine.Good, engine.Outline, piece.At, "+1")
	}
	first := g.before[fed[0]][0]
	kit.Focus(scene, scene.Pieces[first.number-1].At)
	if len(fed) == 1 {
		return fedOne.Say(first.fish, first.number)
	}
	return fedSeveral.Say(first.fish, len(fed))
}

// showLift turns the first columns of the old pile, and shades the cells on which they landed.
func (g *game) showLift(scene *engine.Scene, columns, quarters int) {
	old, now := g.shelved(g.before), g.shelved(g.pile).cells(g.size)
	scene.Spins = append(old.spins(0, columns, quarters, now), old.spins(columns, len(g.before), 0, now)...)
	for _, column := range g.before[:columns] {
		for _, b := range column {
			scene.Fill(engine.Accent, engine.Soft, now[b.number])
		}
	}
	kit.Focus(scene, now[g.before[0][0].number])
}

// showNext outlines the columns that the next step will lift.
func (g *game) showNext(scene *engine.Scene, columns int, role engine.Role) {
	s := g.shelved(g.pile)
	for i, column := range g.pile[:columns] {
		mark := func(level int, side engine.Direction) {
			scene.Edges = append(scene.Edges, engine.Edge{At: s.cell(spot{i, level}), Side: side, Role: role})
		}
		mark(0, engine.Down)
		mark(len(column)-1, engine.Up)
		for level := range column {
			if i == 0 {
				mark(level, engine.Left)
			}
			if i == columns-1 {
				mark(level, engine.Right)
			}
		}
	}
}

func (g *game) showRoll(scene *engine.Scene) engine.Text {
	width, height := g.before.block()
	g.showLift(scene, width, 1)
	lifted := rolled.Say(height, width)
	if height == 1 {
		lifted = rolledFirst.Say(g.before[0][0].number, g.before[1][0].number)
	}
	width, height = g.pile.block()
	next, role, tail := &rollsOn, engine.Accent, len(g.pile)-width
	if !g.canRoll() {
		if next, role = &overhangs, engine.Bad; height == tail {
			next = &stopsAtFit
		}
	}
	g.showNext(scene, width, role)
	return engine.Join(" ", lifted, next.Say(height, tail))
}

// showShare draws the fish that cross each side, and works the sum for the busiest.
func (g *game) showShare(scene *engine.Scene) engine.Text {
	s, sides := g.shelved(g.pile).parted(), 0
	scene.Spins = g.shelved(g.before).spins(0, len(g.before), 0, s.cells(g.size))
	var busiest flow
	for i, f := range g.rules.flows(g.before) {
		if f.fuller-f.emptier > busiest.fuller-busiest.emptier {
			busiest = f
		}
		if f.fish() == 0 {
			continue
		}
		sides++
		if from := s.cell(f.from); s.pitch > 1 {
			fish := kit.Put(scene, -1-i, from.Next(f.side()), engine.Fish, engine.Accent, strconv.Itoa(f.fish()))
			fish.Heading, fish.Via = f.side(), []engine.Cell{from}
		} else {
			scene.Edges = append(scene.Edges, engine.Edge{At: from, Side: f.side(), Role: engine.Accent, Style: engine.Dashed})
		}
	}
	if sides == 0 {
		return sharedNothing.Say(busiest.fuller - busiest.emptier)
	}
	scene.Fill(engine.Ink, engine.Outline, s.cell(busiest.from), s.cell(busiest.to))
	if s.pitch == 1 {
		scene.Label(engine.Accent, engine.Outline, s.cell(busiest.from), busiest.side().Arrow()+strconv.Itoa(busiest.fish()))
	}
	kit.Focus(scene, s.cell(busiest.from))
	words := &shared
	if sides == 1 {
		words = &sharedOnce
	}
	return words.Say(sides, g.pile.at(busiest.from).number, g.pile.at(busiest.to).number, busiest.fuller, busiest.emptier, busiest.fish())
}

// side is where the fish leave their bowl.
func (f flow) side() engine.Direction {
	return engine.Cell{Row: -f.from.level, Col: f.from.column}.Towards(engine.Cell{Row: -f.to.level, Col: f.to.column})
}

// topple lays each column down by a quarter turn, which puts its lowest bowl on the left.
func (g *game) topple(scene *engine.Scene) (from engine.Text) {
	quarters, from := 1, fromFloor.Say()
	if g.pile[0][0] != g.before[0][0] {
		quarters, from = -1, fromTop.Say()
	}
	old, now := g.shelved(g.before).parted(), g.shelved(g.pile).cells(g.size)
	width, _ := g.before.block()
	for i := range width {
		scene.Spins = append(scene.Spins, old.spins(i, i+1, quarters, now)...)
	}
	scene.Spins = append(scene.Spins, old.spins(width, len(g.before), 0, now)...)
	return from
}

func (g *game) showFlatten(scene *engine.Scene) engine.Text {
	height := len(g.before[0])
	g.showNext(scene, g.size/2, engine.Accent)
	return flattened.Say(g.topple(scene), height, g.pile[0][0].number, g.pile[height-1][0].number)
}

func (g *game) showFold(scene *engine.Scene) engine.Text {
	half := len(g.pile)
	g.showLift(scene, half, 2)
	switch {
	case g.Now.Step == 0:
		g.showNext(scene, half/2, engine.Accent)
		return folded.Say(half, g.before[0][0].number)
	case g.pile[half-1][len(g.pile[0])-1] != g.before[0][0]:
		return mirrored.Say(half)
	}
	return foldedAgain.Say(half, g.before[0][0].number)
}

func (g *game) showFinish(scene *engine.Scene) engine.Text {
	g.topple(scene)
	return engine.Join(" ", flattenedAgain.Say(), g.showVerdict(scene))
}
