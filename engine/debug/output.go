package debug

import (
	"slices"
	"strings"

	"kankan/engine"
)

const spaces = " \t\r\n"

// sameWords compares outputs as a judge does, whatever parts their values.
func sameWords(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// answerIn returns the end of an output that stands for the answer. Debug prints may come before it.
func answerIn(output, expected string, openEnded bool) string {
	// Endless output is cut, but never to what could equal the answer.
	const longestWord = 40
	words := len(strings.Fields(expected))
	output = strings.TrimRight(output, spaces)
	start := len(output)
	if openEnded {
		return strings.Clone(strings.TrimSpace(output[:min(start, longestWord*(words+1))]))
	}
	for range words {
		end := len(strings.TrimRight(output[:start], spaces))
		start = max(strings.LastIndexAny(output[:end], spaces)+1, end-longestWord)
	}
	return strings.Clone(strings.TrimLeft(output[start:], spaces))
}

func brief(answer int, output string) engine.Text {
	return engine.Brief(engine.Solution{Answer: answer, Output: output}.Text())
}
