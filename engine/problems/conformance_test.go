package problems_test

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func forEachProblem(t *testing.T, test func(*testing.T, *engine.Problem)) {
	for _, p := range problems.All() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// seeds is fewer under js/wasm, which runs with -short.
func seeds(count uint64) uint64 {
	if testing.Short() {
		return count / 5
	}
	return count
}

func parse(t *testing.T, p *engine.Problem, text string) *engine.Input {
	t.Helper()
	in, err := p.Parse(text, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return in
}

func small(t *testing.T, p *engine.Problem, seed uint64) *engine.Input {
	return parse(t, p, p.Write(p.Random(seed, p.Form.Scale().Min+int(seed%6), -1)))
}

func start(t *testing.T, puzzle engine.Puzzle, plan string) engine.Run {
	t.Helper()
	run, err := puzzle.Start(plan)
	if err != nil {
		t.Fatalf("plan %q: %v", plan, err)
	}
	return run
}

func finalScore(run engine.Run) int { return finalResult(run).Answer }

func finalResult(run engine.Run) engine.Solution {
	for run.Step() {
	}
	return engine.ResultOf(run)
}

var hangul = regexp.MustCompile(`\p{Hangul}`)

// checkText wants no unfilled slot, no Korean in the English, and Korean wherever the English has words.
func checkText(t *testing.T, texts ...engine.Text) {
	t.Helper()
	for _, text := range texts {
		ko, en := text.In(engine.Locale{}), text.In(english)
		if ko == "" || en == "" || strings.ContainsAny(ko+en, "{}") || hangul.MatchString(en) || strings.ContainsAny(en, "aeiou") && !hangul.MatchString(ko) {
			t.Fatalf("badly translated: %q / %q", ko, en)
		}
	}
}

func TestEveryTextIsInBothLanguages(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		checkText(t, p.Title, p.Goal, p.Format, p.Round.With(1), p.Score, p.Gain.With(1, 1), p.Series.With(1), p.Form.Rows.Title())
		for _, phase := range p.Phases {
			checkText(t, phase.Name, phase.Rule)
		}
		for _, m := range p.Mistakes {
			checkText(t, m.Name, m.Why)
		}
		for _, brush := range p.Form.Brushes {
			checkText(t, brush.Name)
		}
		if len(p.Examples) < 3 {
			t.Error("fewer than three examples")
		}
		for _, example := range p.Examples {
			checkText(t, example.Name)
			if in := parse(t, p, example.Input); !in.Legal || in.Text() != example.Input {
				t.Errorf("example is not a clean legal input:\n%s", example.Input)
			}
		}
	})
}

func TestGeneratedInputsAreLegalAndPlayToTheirAnswer(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(300) {
			text := p.Write(p.Random(seed, 0, -1))
			in := parse(t, p, text)
			if !in.Legal || in.Text() != text || text != p.Write(p.Random(seed, 0, -1)) {
				t.Fatalf("seed %d is illegal, unrepeatable or prints back differently:\n%s", seed, text)
			}
			best, _ := in.Puzzle.Solve(nil)
			if got := finalResult(start(t, in.Puzzle, best.Plan)).Text(); got != best.Text() {
				t.Fatalf("seed %d: the last frame gives %q, the answer is %q", seed, got, best.Text())
			}
		}
	})
}

func checkView(t *testing.T, view engine.View) {
	t.Helper()
	checkText(t, view.Caption)
	for _, counter := range view.Counters {
		checkText(t, counter.Name)
	}
	checkText(t, view.Scene.Table.Head...)
	for _, row := range view.Scene.Table.Rows {
		checkText(t, row.Cells...)
	}
	ids := map[int]bool{}
	for _, piece := range view.Scene.Pieces {
		if ids[piece.ID] {
			t.Fatalf("two pieces have the ID %d", piece.ID)
		}
		ids[piece.ID] = true
	}
}

func TestSeekingEqualsStepping(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(40) {
			in := small(t, p, seed)
			best, _ := in.Puzzle.Solve(nil)
			var frames []engine.Frame
			for run, more := start(t, in.Puzzle, best.Plan), true; more; more = run.Step() {
				frames = append(frames, engine.Frame{Index: len(frames), Status: run.Status(), View: run.View(), Board: run.Board().Clone()})
				checkView(t, frames[len(frames)-1].View)
			}
			timeline := engine.NewTimeline(start(t, in.Puzzle, best.Plan))
			for !timeline.Grow(7) {
			}
			if timeline.Len() != len(frames) {
				t.Fatalf("seed %d: %d frames, want %d", seed, timeline.Len(), len(frames))
			}
			for _, index := range rand.New(rand.NewPCG(seed, 0)).Perm(len(frames))[:min(len(frames), 60)] {
				if !reflect.DeepEqual(timeline.Frame(index), frames[index]) || timeline.Find(frames[index].Position) != index {
					t.Fatalf("seed %d: frame %d differs after a seek", seed, index)
				}
			}
		}
	})
}

func TestMistakesAreWrongOnTheirTrapsAndPlayable(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for _, m := range p.Mistakes {
			trap := parse(t, p, m.Trap)
			right, _ := trap.Puzzle.Solve(nil)
			wrong, _ := m.Apply(trap.Puzzle).Solve(nil)
			if again, _ := trap.Puzzle.Solve(nil); !trap.Legal || wrong.Text() == right.Text() || again != right {
				t.Errorf("%s: right %d, wrong %d, right again %d", m.ID, right.Answer, wrong.Answer, again.Answer)
			}
			for seed := range seeds(15) {
				twin := m.Apply(small(t, p, seed).Puzzle)
				best, _ := twin.Solve(nil)
				run := start(t, twin, best.Plan)
				for frames := 0; frames < 200 && run.Step(); frames++ {
					run.View()
				}
				if got := finalScore(run); got != best.Answer {
					t.Fatalf("%s, seed %d: the last frame scores %d, the answer is %d", m.ID, seed, got, best.Answer)
				}
			}
		}
	})
}

func TestPlacersAgreeWithThePlainRules(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(300) {
			in := small(t, p, seed)
			placer, ok := in.Puzzle.(engine.Placer)
			if !ok {
				return
			}
			var plain []int
			for _, plan := range placer.Plans() {
				plain = append(plain, finalScore(start(t, in.Puzzle, plan)))
			}
			scores, _ := placer.Scores(nil)
			best, _ := in.Puzzle.Solve(nil)
			want := engine.Solution{Answer: slices.Max(plain), Plan: placer.Plans()[slices.Index(plain, slices.Max(plain))]}
			if !slices.Equal(scores, plain) || best != want {
				t.Fatalf("got %v and %v, want %v and %v\n%s", best, scores, want, plain, in.Text())
			}
		}
	})
}
