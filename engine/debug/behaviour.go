package debug

import (
	"math/bits"
	"slices"

	"kankan/engine"
)

// sign is a hash of one thing that the true rules did, such as a kind of caption.
type sign uint64

func signOf(kind string) sign { return sign(0xcbf29ce484222325).withText(kind) }

func (s sign) with(values ...int) sign {
	for _, value := range values {
		s = (s ^ sign(value)) * 0x100000001b3
	}
	return s
}

func (s sign) withText(text string) sign {
	for i := range len(text) {
		s = s.with(int(text[i]))
	}
	return s
}

// withWords leaves out numbers and the marks between them, so that what remains of a caption is its template.
func (s sign) withWords(text string) sign {
	for i := range len(text) {
		if text[i] >= 'A' {
			s = s.with(int(text[i]))
		}
	}
	return s
}

// magnitude tells 0, 1, 2 and 3 apart, and larger counts by their powers of two.
func magnitude(count int) int {
	if count < 4 {
		return max(count, -1)
	}
	return bits.Len(uint(count)) + 1
}

// behaviour is what the true rules do with an input.
type behaviour struct {
	signs  []sign // each once
	answer string // empty if it would take too long
	burden int
}

// The most frames whose captions are read, and the most that are played.
const captionFrames, studiedFrames = 16, 400

func behaviourOf(in *engine.Input) (b behaviour) {
	best, ok := in.Puzzle.Solve(bounded(quickSolve))
	run, err := in.Puzzle.Start(best.Plan)
	if !ok || err != nil {
		return b
	}
	b.answer = best.Text()
	chooser, forks := engine.ChooserOf(in), []string{""}
	frames, gains, last, lastCaption := 0, 0, run.Status(), sign(0)
	for ; frames < studiedFrames && run.Step(); frames++ {
		now := run.Status()
		b.add(signOf("step").withText(last.Phase).withText(now.Phase).with(magnitude(now.Step), magnitude(now.Gain)))
		if last = now; now.Gain != 0 {
			gains++
		}
		if frames < captionFrames {
			caption := signOf("caption").withWords(run.View().Caption.In(engine.Locale{English: true}))
			b.add(caption)
			b.add(caption.with(int(lastCaption)))
			lastCaption = caption
		}
		if chooser != nil {
			forks = append(forks, chooser.Fork(best.Plan, now.Position))
		}
	}
	b.add(signOf("end").withText(last.Phase).with(magnitude(last.Round), magnitude(gains), min(magnitude(best.Answer), 2)))
	if chooser != nil {
		b.addChoices(chooser, best, slices.Compact(forks))
	}
	if frames < studiedFrames {
		b.add(shapeOf(in))
	}
	b.burden = len(in.Sheet.Grid.Cells) * (frames + 1)
	slices.Sort(b.signs)
	b.signs = slices.Compact(b.signs)
	return b
}

// shapeOf tells boards by their proportions, and by which parameters are at their most.
func shapeOf(in *engine.Input) sign {
	shape := signOf("shape").with(in.Sheet.Grid.Rows/small, in.Sheet.Grid.Cols/small)
	for i, field := range in.Problem.Form.Params {
		if in.Sheet.Params[i] == field.Max {
			shape = shape.with(i)
		}
	}
	return shape
}

func (b *behaviour) add(s sign) { b.signs = append(b.signs, s) }

// addChoices notes where just one choice leads to the best answer. A search hides
// a wrong run behind any other that is as good, so those inputs are the telling ones.
func (b *behaviour) addChoices(chooser engine.Chooser, best engine.Solution, forks []string) {
	forced, path := 0, signOf("forced")
	for _, fork := range forks {
		_, answers, ok := chooser.Rate(fork, bounded(quickSolve))
		if !ok {
			return
		}
		only := slices.Index(answers, best.Answer)
		if only < 0 || slices.Contains(answers[only+1:], best.Answer) {
			path = path.with(-1)
			continue
		}
		forced, path = forced+1, path.with(only, len(answers))
	}
	b.add(signOf("choices").with(len(forks), forced))
	if 2*forced >= len(forks) {
		b.add(path)
	}
}
