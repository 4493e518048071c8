package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/problems"
)

func (c *cli) list() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the problems", Args: arguments(0, 0),
		Run: func(*cobra.Command, []string) {
			for _, p := range problems.All() {
				fmt.Fprintf(c.out, "%-8s %s (%s)\n", p.ID, c.text(p.Title), p.Number)
			}
		},
	}
}

func (c *cli) solve() *cobra.Command {
	cmd := withOptions(&cobra.Command{Use: "solve ID [FILE]", Short: "Print the answer, or with --plan the score of that run", Args: arguments(1, 2)})
	plan := withPlan(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		if *plan == "" {
			best, _ := in.Puzzle.Solve(nil)
			_, err = fmt.Fprintln(c.out, best.Answer)
			return err
		}
		run, err := in.Puzzle.Start(*plan)
		if err != nil {
			return err
		}
		for run.Step() {
		}
		_, err = fmt.Fprintln(c.out, run.Status().Score)
		return err
	}
	return cmd
}

type frameJSON struct {
	Index   int    `json:"index"`
	Round   int    `json:"round"`
	Phase   string `json:"phase"`
	Caption string `json:"caption"`
	Board   string `json:"board"`
	Score   int    `json:"score"`
}

func (c *cli) trace() *cobra.Command {
	cmd := withOptions(&cobra.Command{Use: "trace ID [FILE]", Short: "Print every frame: caption and board", Args: arguments(1, 2)})
	plan := withPlan(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print a JSON array, a frame a line")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		run, _, err := start(in, *plan)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(c.out)
		before := "["
		for index, more := 0, true; more && err == nil; index, more = index+1, run.Step() {
			s := run.Status()
			frame := frameJSON{index, s.Round, s.Phase, c.text(run.View().Caption), in.Problem.Form.Print(run.Board()), s.Score}
			if *asJSON {
				line, _ := json.Marshal(frame)
				_, err = fmt.Fprintf(out, "%s\n%s", before, line)
				before = ","
			} else {
				_, err = fmt.Fprintf(out, "# %s\n%s\n%s\n", c.text(in.Problem.Where(s.Position)), frame.Caption, frame.Board)
			}
		}
		if *asJSON {
			fmt.Fprintln(out, "\n]")
		}
		return out.Flush()
	}
	return cmd
}

func (c *cli) gen() *cobra.Command {
	cmd := &cobra.Command{Use: "gen ID", Short: "Print a valid random input", Args: arguments(1, 1)}
	seed := cmd.Flags().Uint64("seed", 0, "the same seed gives the same input (default: a random one, named on stderr)")
	size := cmd.Flags().Int("size", 0, "the board's longer side (default: from the seed)")
	density := cmd.Flags().Int("density", 0, "how full the board is, 0 to 100 (default: from the seed)")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, err := problems.Find(args[0])
		if err != nil {
			return err
		}
		if side := p.Form.Rows; cmd.Flags().Changed("size") && (*size < side.Min || *size > side.HardMax) {
			return fmt.Errorf("--size must be from %d to %d, not %d", side.Min, side.HardMax, *size)
		}
		if *density < 0 || *density > 100 {
			return fmt.Errorf("--density must be from 0 to 100, not %d", *density)
		}
		if !cmd.Flags().Changed("density") {
			*density = -1
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(1_000_000)
			c.warn(engine.Say("시드 {0}", "seed {0}", int(*seed)))
		}
		_, err = fmt.Fprint(c.out, p.Write(p.Random(*seed, *size, *density)))
		return err
	}
	return cmd
}
