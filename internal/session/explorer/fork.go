package explorer

import (
	"math"
	"slices"

	"kankan/engine"
	"kankan/internal/protocol"
)

// Fork is the ways to go on from one point. Callers must not change it.
type Fork struct {
	Settled string
	Choices []engine.Choice

	// The rest is set once the choices are rated.
	Best    *protocol.Solution
	Answers []int // the best through each choice
	Ranked  []int // indexes of the choices, from the best to the worst
}

// behind is how far an answer is from the best, whether more is better or less. A negative one is a failure.
func (f *Fork) behind(answer int) int {
	if answer < 0 && f.Best.Answer >= 0 {
		return math.MaxInt32
	}
	return max(answer-f.Best.Answer, f.Best.Answer-answer)
}

func (f *Fork) rate(r *protocol.Ratings) {
	f.Best, f.Answers = &r.Best, r.Answers
	// Sorting plain numbers takes no more code than links need already.
	count := len(f.Choices)
	f.Ranked = make([]int, count)
	for i, answer := range f.Answers {
		f.Ranked[i] = f.behind(answer)*count + i
	}
	slices.Sort(f.Ranked)
	for i := range f.Ranked {
		f.Ranked[i] %= count
	}
}

// Ahead counts the choices that do better than an answer.
func (f *Fork) Ahead(answer int) int {
	count, _ := slices.BinarySearchFunc(f.Ranked, answer, func(i, answer int) int { return f.behind(f.Answers[i]) - f.behind(answer) })
	return count
}

// Towards is the index of the choice that goes to a side, or -1.
func (f *Fork) Towards(to engine.Direction) int {
	for i := range f.Choices {
		if f.Choices[i].Heading == to {
			return i
		}
	}
	return -1
}
