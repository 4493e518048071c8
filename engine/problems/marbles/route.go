package marbles

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// drawRoute draws a way that is too long to play: red's as arrows, and blue's as a ribbon.
// A tilt's number stands where red stops, or where blue does if red stays put.
func (g *game) drawRoute(scene *engine.Scene, route []engine.Direction) {
	now, blueWay := g.now, []engine.Cell{g.now[blue]}
	for i, to := range route {
		next, colour, number := g.rules.tilt(g.tray, now, to), red, strconv.Itoa(i+1)
		style := engine.Solid
		if i >= maxTilts {
			style = engine.Dashed
		}
		if next[red] == now[red] {
			colour, number = blue, "B"+number
		} else {
			kit.Draw(scene, roles[red], style, true, now[red], next[red])
		}
		if i == maxTilts {
			scene.Label(engine.Warn, engine.Outline, next[colour], "11 > 10")
			kit.Focus(scene, next[colour])
		} else {
			scene.Label(roles[colour], engine.Soft, next[colour], number)
		}
		now, blueWay = next, append(blueWay, next[blue])
	}
	kit.Draw(scene, roles[blue], engine.Soft, false, blueWay...)
}

// routeTable puts several tilts in a row, so that the whole way is in sight, and lights the first row past the limit.
func routeTable(route []engine.Direction) engine.Table {
	const perRow = maxTilts / 2
	table := kit.Headed("순서", "Tilts", "최단 경로", "Shortest way", "10번 제한", "Limit of 10")
	for from := 0; from < len(route); from += perRow {
		to := min(from+perRow, len(route))
		span, verdict := strconv.Itoa(from+1), engine.Say("이내", "within")
		if to > from+1 {
			span += "–" + strconv.Itoa(to)
		}
		if from >= maxTilts {
			verdict = engine.Say("초과", "over")
		}
		table.Add("", from == maxTilts, span, kit.Arrows(route[from:to]), verdict)
	}
	return table
}
