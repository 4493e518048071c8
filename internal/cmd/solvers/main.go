// Command solvers times the solvers for `make bench`, natively and as WebAssembly.
// Its arguments are groups of four: name, problem, options and input. For each
// it prints the name, the answer, microseconds a solve, and bytes allocated by one.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"time"

	"kankan/engine/problems"
	"kankan/internal/protocol"
)

func main() {
	for args := range slices.Chunk(os.Args[1:], 4) {
		p, err := problems.Find(args[1])
		if err != nil {
			log.Fatal(err)
		}
		in, err := p.Parse(args[3], protocol.ReadOptions(args[2]))
		if err != nil {
			log.Fatal(err)
		}
		// Open is timed too, because the baseline's time includes tracing the tracks.
		solve := func() int {
			puzzle, _, _ := p.Open(in.Sheet)
			best, _ := puzzle.Solve(nil)
			return best.Answer
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		answer := solve()
		runtime.ReadMemStats(&after)
		fmt.Println(args[0], answer, fastest(solve), after.TotalAlloc-before.TotalAlloc)
	}
}

// fastest is the best mean of five batches of at least 60 ms, in microseconds.
func fastest(solve func() int) float64 {
	var means []float64
	for range 5 {
		start, count := time.Now(), 0
		for batch := 1; time.Since(start) < 60*time.Millisecond; batch *= 2 {
			for range batch {
				solve()
			}
			count += batch
		}
		means = append(means, float64(time.Since(start).Microseconds())/float64(count))
	}
	return slices.Min(means)
}
