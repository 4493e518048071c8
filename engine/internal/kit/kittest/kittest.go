// Package kittest helps a problem's tests to look at its frames.
package kittest

import "kankan/engine"

// Frames plays an input under a plan, or under its best plan if that is empty. It panics on a bad one.
func Frames(p *engine.Problem, text, plan string) []engine.Frame {
	in, err := p.Parse(text, nil)
	if err != nil {
		panic(err)
	}
	if plan == "" {
		best, _ := in.Puzzle.Solve(nil)
		plan = best.Plan
	}
	run, err := in.Puzzle.Start(plan)
	if err != nil {
		panic(err)
	}
	var frames []engine.Frame
	for more := true; more; more = run.Step() {
		frames = append(frames, engine.Frame{Index: len(frames), Status: run.Status(), View: run.View(), Board: run.Board().Clone()})
	}
	return frames
}

// Labels lists the texts of a cell's labels.
func Labels(scene engine.Scene, at engine.Cell) (texts []string) {
	for _, label := range scene.Labels {
		if label.At == at {
			texts = append(texts, label.Text)
		}
	}
	return texts
}

// Rows words a table's rows in English, with a bar between cells.
func Rows(table engine.Table) (rows []string) {
	for _, row := range table.Rows {
		rows = append(rows, engine.Join(" | ", row.Cells...).In(engine.Locale{English: true}))
	}
	return rows
}
