package debug

import (
	"slices"
	"strings"

	"kankan/engine"
)

// habit is how a program wants its input, and gives its answer.
type habit struct {
	counted   bool // it reads a count of cases first
	stale     bool // its second case goes wrong, though each is right alone
	unsure    bool // the probes did not finish in the time that they were given
	openEnded bool
}

func (h habit) lead() string {
	if h.counted {
		return "1\n"
	}
	return ""
}

func (h habit) notes() (notes []Note) {
	if h.counted {
		notes = append(notes, Note{Text: countedText})
	}
	if h.stale {
		notes = append(notes, Note{Warning: true, Text: staleText})
	}
	return notes
}

// Text is an input as this program wants it.
func (f Finding) Text(in *engine.Input) string { return f.habit.lead() + in.Text() }

// Answer takes the answer from an output, and reports whether it is the expected one.
func (f Finding) Answer(output, expected string) (got string, right bool) {
	got = answerIn(output, expected, f.habit.openEnded)
	return got, sameWords(got, expected)
}

// Fair reports whether a text that Program was given is a legal input as this program wants it.
// The others only probed its habits, so a crash or a stray index on one of them means nothing.
func (f Finding) Fair(text string) bool {
	input, led := strings.CutPrefix(text, f.habit.lead())
	return led && f.texts[input]
}

// Of probeCount inputs whose answers all differ, a program that reads them wrongly gets far fewer than convincing right.
const probeCount, convincing = 5, 3

// probing is how a program did on the probes, given in one way.
type probing struct {
	runs  []*trial
	right []*trial
	bare  int  // runs that printed one answer and nothing else, right or wrong
	cut   bool // a run did not end, and the rest were left out
}

// meetHabit finds out whether the program reads a count of cases first. That is settled once and
// for all inputs, so a wrong answer can never be excused by giving its input in the other way.
func (t *tester) meetHabit() habit {
	h, probes := habit{openEnded: t.Problem.OpenEnded}, t.probes()
	plain := t.probe(probes, func(in *engine.Input) *trial { return t.runText(in, in.Text(), t.pace.limit(in)) })
	// A loop over cases would take the size of the board for their count, and answer several times.
	if len(plain.right) >= convincing && plain.bare >= convincing {
		return h
	}
	counted := t.probe(probes, func(in *engine.Input) *trial { return t.runOdd(in, "1\n"+in.Text()) })
	lead := len(counted.right) - len(plain.right)
	better := lead >= 2 || lead > 0 && len(counted.right) >= convincing
	// A program that is wrong nearly everywhere can still show its loop.
	possible := lead >= 0 || len(plain.right) < convincing
	h.counted = better || possible && t.loops(plain, counted)
	h.unsure = !h.counted && counted.cut && len(plain.right) < convincing
	h.stale = h.counted && t.carriesOver(counted.right)
	return h
}

// probes picks small inputs with different answers. Examples come first, since most programs pass them.
func (t *tester) probes() (inputs []*engine.Input) {
	candidates, m := t.known(), t.mutator(probeStream)
	slices.Reverse(candidates)
	var answers []string
	for i := 0; len(inputs) < probeCount && i < len(candidates)+attempts; i++ {
		var in *engine.Input
		if i < len(candidates) {
			in = candidates[i]
		} else {
			in = t.legal(t.generate(m, t.smallSize(i, 0)))
		}
		if in == nil || !isSmall(in.Sheet.Grid) {
			continue
		}
		if best, _ := in.Puzzle.Solve(t.goesOn); !slices.Contains(answers, best.Text()) {
			inputs, answers = append(inputs, in), append(answers, best.Text())
		}
	}
	return inputs
}

func (t *tester) probe(inputs []*engine.Input, run func(*engine.Input) *trial) (p probing) {
	for _, in := range inputs {
		a := run(in)
		// How soon it crashes on a text that it cannot read says nothing of its speed.
		if a.Ending == Finished {
			t.pace.learn(a)
		}
		if p.runs = append(p.runs, a); !a.failed() {
			p.right = append(p.right, a)
		}
		if a.Ending == Finished && a.Got != "" && a.extras&printsMore == 0 {
			p.bare++
		}
		p.cut = a.Ending == TimedOut || a.Ending == Flooded
		if p.cut || len(p.right) >= convincing && p.bare >= convincing {
			break
		}
	}
	return p
}

// loops reports whether the program answers no case when told of none, and two when told of two.
func (t *tester) loops(plain, counted probing) bool {
	if len(counted.runs) == 0 {
		return false
	}
	words := func(a *trial) int { return len(strings.Fields(a.Output)) }
	one := counted.runs[max(slices.IndexFunc(counted.runs, func(a *trial) bool { return a.Ending == Finished }), 0)]
	text := one.Input.Text()
	if none := t.runOdd(one.Input, "0\n"+text); none.Ending != Finished || words(none) > 0 {
		return false
	}
	if one.Ending != Finished {
		return plain.bare == 0
	}
	two := t.runOdd(one.Input, "2\n"+text+text)
	return words(one) > 0 && (words(two) == 2*words(one) || strings.Contains(two.Output, "#2"))
}

// carriesOver reports whether a case that is right alone goes wrong after another.
func (t *tester) carriesOver(right []*trial) bool {
	if len(right) < 2 || t.Problem.OpenEnded {
		return false
	}
	for _, pair := range [...][2]*trial{{right[0], right[1]}, {right[1], right[0]}} {
		before, in := pair[0].Input, pair[1].Input
		a := t.runOdd(in, "2\n"+before.Text()+in.Text())
		// One that reads the count and ignores it answers only the first case.
		answersBoth := a.Ending == Finished && len(strings.Fields(a.Output)) > len(strings.Fields(pair[0].Output))
		if answersBoth && a.failed() {
			return true
		}
	}
	return false
}
