package tail

import (
	"slices"
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

const ballID = -1

func personAt(place, size int) int {
	switch place {
	case 0:
		return head
	case size - 1:
		return tail
	}
	return middle
}

var shapes = [...]engine.Shape{head: engine.Pointer, middle: engine.Disc, tail: engine.Diamond}

func (g *game) View() engine.View {
	scene := g.scene()
	caption := table.Show(g, &g.Clock, &scene)
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("총점", "Total score", g.Now.Score), kit.Count("남은 라운드", "Rounds left", g.rounds-g.Now.Round)},
		Scene:    scene,
	}
}

func (g *game) scene() engine.Scene {
	scene := kit.Blank(g.ground)
	scene.Table = kit.Headed("팀", "Team", "인원", "People", "머리사람", "Head", "점수", "Score")
	for i, t := range g.teams {
		role, scored := engine.Series(i), g.Now.Gain > 0 && g.hit.team == i
		kit.Draw(&scene, role, engine.Soft, false, slices.Concat(t.track, t.track[:1])...)
		for place, at := range t.body {
			person := place
			if t.swapped {
				person = len(t.body) - 1 - place
			}
			piece := kit.Put(&scene, i*len(g.ground.Cells)+person, at, shapes[personAt(place, len(t.body))], role, strconv.Itoa(place+1))
			if place == 0 {
				piece.Heading = at.Towards(onward(g.ground, at, t.body[1]))
			}
			if scored && t.body[0] != g.led {
				showTurn(&scene, piece, len(t.body)-place)
			}
		}
		scene.Table.Add(role, scored, i+1, len(t.body), t.body[0], t.score)
	}
	if len(g.teams) == 1 {
		kit.Focus(&scene, g.teams[0].body...)
	}
	return scene
}

// showTurn leaves a person the number that the score was counted by. The ends
// already have their new shapes, and a note of their new numbers.
func showTurn(scene *engine.Scene, person *engine.Piece, counted int) {
	before, after := strconv.Itoa(counted), person.Label
	person.Label = before
	if person.Shape != engine.Disc {
		person.Pulse = true
		scene.Label(engine.Ink, engine.Soft, person.At, before+"→"+after)
	}
	if person.Shape == engine.Pointer {
		kit.Draw(scene, person.Role, engine.Solid, true, person.At, person.At.Next(person.Heading))
	}
}

// hitCell is where the person who was hit stands, before or after the team turns.
func (g *game) hitCell() engine.Cell {
	for steps := 0; ; steps++ {
		if at := g.lane.start.Ahead(g.lane.flies, steps); slices.Contains(g.teams[g.hit.team].body, at) {
			return at
		}
	}
}

// drawLane returns where the ball stops.
func (g *game) drawLane(scene *engine.Scene) engine.Cell {
	for steps := range g.lane.length {
		scene.Fill(engine.Warn, engine.Soft, g.lane.start.Ahead(g.lane.flies, steps))
	}
	to := g.lane.start.Ahead(g.lane.flies, g.lane.length)
	kit.Focus(scene, g.lane.start)
	if g.hit != miss {
		to = g.hitCell()
		kit.Focus(scene, to)
		scene.Fill(engine.Warn, engine.Outline, to)
	}
	return to
}

func showThrow(g *game, scene *engine.Scene) engine.Text {
	from, to := g.lane.start.Ahead(g.lane.flies, -1), g.drawLane(scene)
	kit.Draw(scene, engine.Warn, engine.Dashed, false, from, to)
	ball := kit.Put(scene, ballID, to, engine.Ball, engine.Warn, "")
	ball.Heading, ball.Via = g.lane.flies, []engine.Cell{from}
	return g.throwCaption()
}

func showScore(g *game, scene *engine.Scene) engine.Text {
	if to := g.drawLane(scene); g.hit != miss {
		j := g.rules.rank(&g.teams[g.hit.team], g.hit.place)
		scene.Label(engine.Ink, engine.Outline, to, strconv.Itoa(j)+"² = "+strconv.Itoa(j*j))
	}
	return g.scoreCaption()
}

// sketch joins whatever track cells touch, so it also shows loops that are not closed yet.
func sketch(s engine.Sheet) engine.Scene {
	scene := kit.Blank(s.Grid)
	for at, value := range s.Grid.All() {
		if value == empty {
			continue
		}
		scene.Fill(engine.Series(0), engine.Soft, at)
		for _, d := range [...]engine.Direction{engine.Right, engine.Down} {
			if next := at.Next(d); s.Grid.Has(next) && s.Grid.At(next) != empty {
				kit.Draw(&scene, engine.Series(0), engine.Solid, false, at, next)
			}
		}
		if value != free {
			person := kit.Put(&scene, s.Grid.Index(at), at, shapes[value], engine.Series(0), strconv.Itoa(value))
			if ahead := onward(s.Grid, at, at); s.Grid.At(ahead) == middle {
				person.Heading = at.Towards(onward(s.Grid, at, ahead))
			} else {
				person.Heading = at.Towards(ahead)
			}
		}
	}
	return scene
}
