package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/problems"
)

// withOptions gives a command a flag for each option of any problem, such as --moves.
func (c *cli) withOptions(cmd *cobra.Command) *cobra.Command {
	for _, p := range problems.All() {
		for _, field := range p.Form.Params {
			if field.Default != 0 && cmd.Flags().Lookup(field.Name) == nil {
				help := c.text(engine.Say("{1}의 {0}, {2}~{3}", "{0} of {1}, {2} to {3}", field.Label, p.ID, field.HardMin, field.HardMax))
				cmd.Flags().Int(field.Name, field.Default, help)
			}
		}
	}
	return cmd
}

// problem finds a problem by ID or number, with the options that the number
// stands for. A flag wins over the number.
func problem(cmd *cobra.Command, name string) (*engine.Problem, engine.Options, error) {
	found, err := problems.Find(name)
	if err != nil {
		return nil, nil, err
	}
	chosen, _ := found.Named(name)
	for _, p := range problems.All() {
		for _, field := range p.Form.Params {
			if field.Default != 0 && cmd.Flags().Changed(field.Name) {
				chosen[field.Name], _ = cmd.Flags().GetInt(field.Name)
			}
		}
	}
	return found, chosen, nil
}

func (c *cli) withPlan(cmd *cobra.Command) *string {
	return cmd.Flags().String("plan", "", c.words("탐색 문제의 계획: 배치는 1,2,3, 이동은 LLUR (기본: 최선)", "the run of a search problem: 1,2,3 for a placement, LLUR for moves (default: the best)"))
}

// read returns a file, or standard input for "-". It reads one byte past the
// limit, which is enough for the engine to refuse.
func (c *cli) read(path string, limit int64) (string, error) {
	source := c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", fileError(path, err)
		}
		defer file.Close()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	return string(data), err
}

// input parses the arguments ID [FILE], and prints the input's notices.
func (c *cli) input(cmd *cobra.Command, args []string) (*engine.Input, error) {
	p, options, err := problem(cmd, args[0])
	if err != nil {
		return nil, err
	}
	path := "-"
	if len(args) > 1 {
		path = args[1]
	}
	text, err := c.read(path, engine.MaxInput)
	if err != nil {
		return nil, err
	}
	in, err := p.Parse(text, options)
	if err != nil {
		return nil, err
	}
	for _, notice := range in.Notices {
		c.warn(notice)
	}
	return in, nil
}

// start begins the run of a plan, or the best run if there is no plan.
func start(in *engine.Input, plan string) (engine.Run, string, error) {
	if plan == "" {
		best, _ := in.Puzzle.Solve(nil)
		plan = best.Plan
	}
	run, err := in.Puzzle.Start(plan)
	return run, plan, err
}
