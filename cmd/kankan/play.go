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
		Use: "list", Short: c.words("문제 목록", "List the problems"), Args: arguments(0, 0),
		Run: func(*cobra.Command, []string) {
			for _, p := range problems.All() {
				fmt.Fprintf(c.out, "%-10s %s (%s)\n", p.ID, c.text(p.Title), p.Number)
			}
		},
	}
}

func (c *cli) solve() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{Use: "solve ID [FILE]", Short: c.words("정답을 출력합니다. --plan이 있으면 그 진행의 점수", "Print the answer, or with --plan the score of that run"), Args: arguments(1, 2)})
	plan := c.withPlan(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		if *plan == "" {
			best, _ := in.Puzzle.Solve(nil)
			_, err = fmt.Fprint(c.out, best.Text())
			return err
		}
		run, err := in.Puzzle.Start(*plan)
		if err != nil {
			return err
		}
		for run.Step() {
		}
		_, err = fmt.Fprint(c.out, engine.ResultOf(run).Text())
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
	Step    int    `json:"step,omitempty"`
}

func (c *cli) trace() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{Use: "trace ID [FILE]", Short: c.words("모든 장면의 설명과 격자를 출력합니다", "Print every frame: caption and board"), Args: arguments(1, 2)})
	plan := c.withPlan(cmd)
	asJSON := cmd.Flags().Bool("json", false, c.words("한 줄에 한 장면씩 JSON 배열로 출력", "print a JSON array, a frame a line"))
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
			frame := frameJSON{index, s.Round, s.Phase, c.text(run.View().Caption), in.Problem.Form.Print(run.Board()), s.Score, s.Step}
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
	cmd := &cobra.Command{Use: "gen ID", Short: c.words("올바른 무작위 입력을 출력합니다", "Print a valid random input"), Args: arguments(1, 1)}
	seed := cmd.Flags().Uint64("seed", 0, c.words("시드가 같으면 입력도 같습니다 (기본: 무작위로 골라 stderr에 표시)", "the same seed gives the same input (default: a random one, named on stderr)"))
	size := cmd.Flags().Int("size", 0, c.words("격자의 긴 변. 격자 크기가 정해진 문제에서는 턴이나 물체의 수 (기본: 시드에 따라)", "the board's longer side, or on a fixed board the number of turns or things (default: from the seed)"))
	density := cmd.Flags().Int("density", 0, c.words("격자의 밀도, 0~100 (기본: 시드에 따라)", "how full the board is, 0 to 100 (default: from the seed)"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, err := problems.Find(args[0])
		if err != nil {
			return err
		}
		if side := p.Form.Scale(); cmd.Flags().Changed("size") && (*size < side.Min || *size > side.HardMax) {
			return refuse("--size는 {0} 이상 {1} 이하여야 하는데 {2}입니다.", "--size must be from {0} to {1}, not {2}", side.Min, side.HardMax, *size)
		} else if cmd.Flags().Changed("size") && !side.Takes(*size) && side.Doubles {
			return refuse("--size는 2의 거듭제곱이어야 하는데 {0}입니다.", "--size must be a power of two, not {0}", *size)
		} else if cmd.Flags().Changed("size") && !side.Takes(*size) {
			return refuse("--size는 {0}, {1}, {2}, … 중 하나여야 하는데 {3}입니다.", "--size must be {0}, {1}, {2} and so on, not {3}",
				side.Min, side.Min+side.Step, side.Min+2*side.Step, *size)
		}
		if *density < 0 || *density > 100 {
			return refuse("--density는 0 이상 100 이하여야 하는데 {0}입니다.", "--density must be from 0 to 100, not {0}", *density)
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
