package debugging

import (
	"slices"

	"kankan/engine"
	"kankan/internal/hash"
	"kankan/internal/portrait"
	"kankan/internal/protocol"
	"kankan/internal/watch"
	"kankan/internal/wire"
)

func wordWatch(r *watch.Result) protocol.Watch {
	w := protocol.Watch{Summary: protocol.Worded(r.Summary), Agrees: r.Agrees, Plan: r.Plan}
	for _, reading := range r.Readings {
		w.Readings = append(w.Readings, &protocol.Reading{
			Variable: reading.Variable, Name: reading.Name, Others: reading.Others,
			Label: protocol.Worded(reading.Label), How: protocol.Worded(reading.How),
		})
	}
	if s := r.Step; s != nil {
		w.At, w.Frame, w.Phases, w.Variable, w.Name = s.At, evidence(s, r.Moments), s.Phases, s.Variable, s.Name
		w.Sure = s.Sure
	}
	return w
}

// reel is the frames that get a picture: all of a short run, and of a long one those round the wrong step.
func reel(in *engine.Input, wrongFrame int) (first, end int) {
	const cells, fewest, most = 400_000, 40, 2000
	frames := min(max(cells/max(len(in.Sheet.Grid.Cells), 1), fewest), most)
	first = max(0, wrongFrame-frames*3/4)
	return first, first + frames
}

// largestPlain is the side of the largest board that the page offers no zoom for.
const largestPlain = 12

// camera follows the true run, and portrays the program at each frame.
type camera struct {
	*protocol.Watch
	problem *engine.Problem
	run     engine.Run
	sitter  *portrait.Sitter
	visited []engine.Position // of each frame so far
	last    *watch.Moment     // at this frame or before it
}

// film adds the glimpses and their scenes, unless nothing was read.
func film(w *protocol.Watch, in *engine.Input, r *watch.Result) {
	run, err := in.Puzzle.Start(r.Plan)
	moments := r.Moments
	if err != nil || len(moments) == 0 {
		return
	}
	c := &camera{Watch: w, problem: in.Problem, run: run, sitter: portrait.New(&in.Problem.Form)}
	first, end := reel(in, w.Frame)
	w.First = first
	for frame := 0; frame < end && (frame == 0 || run.Step()); frame++ {
		c.visited = append(c.visited, run.Status().Position)
		for ; len(moments) > 0 && moments[0].Frame <= frame; moments = moments[1:] {
			c.last = &moments[0]
			c.sitter.Read(c.last.Frame, c.last.Vars...)
		}
		if frame >= first {
			w.Glimpses = append(w.Glimpses, protocol.Pack(c.glimpse(frame)))
		}
	}
}

// evidence is the frame that shows a wrong step: its own, or the later one at which the wrong value could first be read.
func evidence(s *watch.Step, moments []watch.Moment) int {
	isGot := func(v engine.Var) bool {
		return v.ID == s.Got.ID && v.Grid.Equal(s.Got.Grid) && slices.EqualFunc(v.Rows, s.Got.Rows, slices.Equal)
	}
	for _, m := range moments {
		if m.Frame >= s.Frame && slices.ContainsFunc(m.Vars, isGot) {
			return m.Frame
		}
	}
	return s.Frame
}

func (c *camera) glimpse(frame int) *protocol.Glimpse {
	p := c.sitter.Draw(c.run, frame, c.Variable)
	if zoomable := max(p.Scene.Rows, p.Scene.Cols) > largestPlain; zoomable {
		// The two boards must zoom in on the same place.
		truth := c.run.View().Scene
		p.Scene.Focus, p.Scene.Follow = truth.Focus, truth.Follow
	}
	g := &protocol.Glimpse{Scene: c.keep(p.Scene), Read: c.last != nil && c.last.Frame == frame}
	// Only the watcher may call a difference a fault.
	faulty := c.HasStep() && frame >= c.Frame
	for _, at := range p.Marks {
		if faulty {
			g.Marks = append(g.Marks, at.Row, at.Col)
		}
	}
	since := frame
	for _, part := range p.Parts {
		g.Values = append(g.Values, &protocol.Value{
			Variable: part.ID, Got: protocol.Worded(part.Got), Want: protocol.Worded(part.Want), Standing: standing(part, frame, faulty),
		})
		g.Drawn = g.Drawn || part.Drawn
		if part.Drawn && !part.Same && part.Frame < frame {
			g.Dated, since = true, min(since, part.Frame)
		}
	}
	if faulty && frame == c.Frame && g.Drawn {
		c.Still = hash.Still{Scene: p.Scene, Marks: p.Marks}.Pack()
	}
	if g.Read {
		g.Line = c.last.Line
	} else if c.last != nil && !g.Dated {
		since = c.last.Frame
	}
	if since < frame {
		g.Since = protocol.Worded(c.problem.Where(c.visited[max(since, 0)]))
	}
	return g
}

func standing(part portrait.Part, frame int, faulty bool) protocol.Standing {
	switch {
	case part.Frame < frame:
		return protocol.Earlier
	case part.Same:
		return protocol.Same
	case faulty:
		return protocol.Wrong
	}
	return protocol.Undecided
}

// keep returns the index of a scene, which is the last one's if nothing has changed.
// The painter animates between neighbouring indexes.
func (c *camera) keep(scene engine.Scene) int {
	if last := len(c.Scenes) - 1; last >= 0 && wire.Scene(scene, 0, last, engine.Locale{}) == c.Scenes[last] {
		return last
	}
	index := len(c.Scenes)
	korean, english := wire.Scene(scene, 0, index, engine.Locale{}), wire.Scene(scene, 0, index, engine.Locale{English: true})
	if english == korean {
		english = ""
	}
	c.Scenes, c.English = append(c.Scenes, korean), append(c.English, english)
	return index
}
