package portrait

import (
	"slices"

	"kankan/engine"
)

// easel has a problem draw some parts.
type easel struct {
	run   engine.Run
	parts map[string]rank
	drawn map[string]bool
}

// paint draws one side of each part that the problem picks.
func (e *easel) paint(side func(*part) engine.Var) (scene engine.Scene) {
	pick := func(ids ...string) engine.Var {
		var best rank
		for _, id := range ids {
			if r, read := e.parts[id]; read && (best.part == nil || r.order < best.order) {
				best = r
			}
		}
		if best.part == nil {
			return engine.Var{}
		}
		e.drawn[best.want.ID] = !best.nowhere()
		return withHeadings(side(best.part))
	}
	portrayer, ok := e.run.(engine.Portrayer)
	if !ok {
		return plain(e.run, pick)
	}
	defer func() {
		// A value that one problem's picture did not foresee must not cost the user the finding.
		if recover() != nil {
			scene = plain(e.run, pick)
		}
	}()
	return portrayer.Portray(pick)
}

// withHeadings returns a variable in which whatever is no direction has become 0.
func withHeadings(v engine.Var) engine.Var {
	v.Rows = slices.Clone(v.Rows)
	for i, row := range v.Rows {
		v.Rows[i] = slices.Clone(row)
		for column, number := range row {
			if meaning(v, column) == engine.AHeading && !isHeading(number) {
				v.Rows[i][column] = 0
			}
		}
	}
	return v
}

func isHeading(number int) bool { return number >= int(engine.Up) && number <= int(engine.UpLeft) }

func meaning(v engine.Var, column int) engine.Meaning { return v.Means[min(column, len(v.Means)-1)] }

// placeIn returns the cell that a row names, and whether it names one.
func placeIn(v engine.Var, row []int) (engine.Cell, bool) {
	for i := 0; i+1 < len(row); i++ {
		if meaning(v, i) == engine.ARow && meaning(v, i+1) == engine.AColumn {
			return engine.Cell{Row: row[i], Col: row[i+1]}, true
		}
	}
	return engine.Cell{}, false
}

// plain is the picture of any problem: one grid as numbers, and a piece for each row that has a place.
func plain(run engine.Run, pick func(ids ...string) engine.Var) engine.Scene {
	board := run.Board()
	scene := engine.Scene{Rows: board.Rows, Cols: board.Cols}
	stater, ok := run.(engine.Stater)
	if !ok {
		return scene
	}
	var grids []string
	for i, truth := range stater.State() {
		if truth.Kind == engine.Cells {
			grids = append(grids, truth.ID)
		} else if slices.Contains(truth.Means, engine.ARow) {
			putRows(&scene, pick(truth.ID), engine.Series(i))
		}
	}
	style := engine.Solid
	if len(scene.Pieces) > 0 {
		style = engine.Soft
	}
	for at, value := range pick(grids...).Grid.All() {
		if value != 0 && board.Has(at) {
			scene.Label("page", style, at, number(value))
		}
	}
	return scene
}

func putRows(scene *engine.Scene, v engine.Var, role engine.Role) {
	for _, row := range v.Rows {
		at, named := placeIn(v, row)
		if !named || !(engine.Grid{Rows: scene.Rows, Cols: scene.Cols}).Has(at) {
			continue
		}
		piece := engine.Piece{ID: len(scene.Pieces), At: at, Shape: engine.Disc, Role: role}
		if i := slices.Index(v.Means, engine.AHeading); i >= 0 && row[i] != 0 {
			piece.Shape, piece.Heading = engine.Pointer, engine.Direction(row[i])
		}
		scene.Pieces = append(scene.Pieces, piece)
	}
}
