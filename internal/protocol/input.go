package protocol

import (
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
)

// Input is the input that a job works on.
type Input struct{ Problem, Text, Options string }

// InputOf spells a parsed input.
func InputOf(in *engine.Input) Input {
	return Input{in.Problem.ID, in.Text(), WriteOptions(in.Problem.Form.Options(in.Sheet))}
}

func (in *Input) fields(c *coder) {
	c.text("problem", &in.Problem)
	c.text("input", &in.Text)
	c.text("options", &in.Options)
}

// WriteOptions spells options as "name=value", in order and parted by spaces.
func WriteOptions(options engine.Options) string {
	var pairs []string
	for name, value := range options {
		pair := name + "=" + strconv.Itoa(value)
		at, _ := slices.BinarySearch(pairs, pair)
		pairs = slices.Insert(pairs, at, pair)
	}
	return strings.Join(pairs, " ")
}

// ReadOptions undoes WriteOptions.
func ReadOptions(text string) engine.Options {
	options := engine.Options{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		options[name], _ = strconv.Atoi(value)
	}
	return options
}
