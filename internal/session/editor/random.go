package editor

import (
	"math/rand/v2"

	"kankan/engine"
)

// Open marks a setting of a Recipe that is left to chance.
const Open = -1

// Recipe is what a random input is made from. The same three give the same input in `kankan gen`.
type Recipe struct{ Size, Density, Seed int }

// Random makes an input, and returns the recipe with its open settings filled in.
// These come from the seed, within a range that makes a board worth watching.
func Random(p *engine.Problem, r Recipe) (text string, used Recipe) {
	if r.Seed == Open {
		r.Seed = rand.IntN(1_000_000)
	}
	if r.Size == Open {
		scale := p.Form.Scale()
		r.Size = max(scale.Min, 5) + r.Seed%5*max(scale.Step, 1)
	}
	if r.Density == Open {
		r.Density = 30 + r.Seed/5%41
	}
	return p.Write(p.Random(uint64(r.Seed), r.Size, r.Density)), r
}
