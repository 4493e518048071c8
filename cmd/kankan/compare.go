package main

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/debug"
)

func (c *cli) explain() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{Use: "explain ID [FILE] --got N", Short: c.words("내 오답이 나오는 흔한 실수를 찾습니다", "List the known mistakes that give a wrong answer"), Args: arguments(1, 2)})
	got := cmd.Flags().String("got", "", c.words(`내 프로그램이 낸 답. 여러 개면 "5 1 2"처럼`, `what your program printed; for several numbers, such as "5 1 2"`))
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !cmd.Flags().Changed("got") {
			return refuse("--got 뒤에 내 프로그램의 답을 적어 주세요.", "required flag \"got\" not set: give your program's answer")
		}
		return nil
	}
	budget := cmd.Flags().Duration("time", debug.ExplainBudget, c.words("실수를 해 보는 데 쓸 최대 시간", "the longest to spend trying the mistakes"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *budget <= 0 {
			return engine.Refuse(noTimeToExplain)
		}
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		printed, err := in.Problem.ReadAnswer(*got)
		if err != nil {
			return err
		}
		watch, done := c.watching(explaining)
		e, err := debug.ExplainWithin(in, printed, *budget, watch)
		if done(); err != nil {
			return err
		}
		c.say(e.Verdict())
		c.printMistakes(e.Suspects)
		return nil
	}
	return cmd
}

// watching shows the progress of a job that takes more than a moment. The text takes
// the seconds so far, the number of the part under way, and the number of parts.
func (c *cli) watching(text func(engine.Progress) engine.Text) (watch engine.Watch, done func()) {
	start := time.Now()
	m := &meter{cli: c, last: start}
	return func(p engine.Progress) bool {
		if spent := time.Since(start); spent > time.Second {
			m.show(text(p).With(int(spent.Seconds()), p.Done+1, p.Total))
		}
		return true
	}, m.clear
}

func (c *cli) printMistakes(mistakes []engine.Mistake) {
	for _, m := range mistakes {
		fmt.Fprintf(c.out, "- %s (%s)\n  %s\n", c.text(m.Name), m.ID, c.text(m.Why))
	}
}

func (c *cli) compare() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{Use: "compare ID FILE PRINT", Short: c.words("디버그 출력에서 처음 틀린 격자를 찾습니다 (-는 표준 입력)", "Find the first wrong board in a debug print (- is standard input)"), Args: arguments(3, 3)})
	plan := cmd.Flags().String("plan", "", c.words("출력에 쓰인 배치. 예: 1,2,3 (기본: 추정)", "the placement that the print plays, such as 1,2,3 (default: inferred)"))
	asJSON := cmd.Flags().Bool("json", false, c.words("결과를 JSON으로 출력", "print the result as JSON"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if args[1] == "-" && args[2] == "-" {
			return refuse("FILE과 PRINT 중 하나만 표준 입력일 수 있습니다.", "only one of FILE and PRINT can be standard input")
		}
		in, err := c.input(cmd, args)
		if err != nil {
			return err
		}
		text, err := c.read(args[2], debug.MaxPrint)
		if err != nil {
			return err
		}
		watch, done := c.watching(comparing)
		report, err := debug.Compare(in, text, *plan, watch)
		if done(); err != nil {
			return err
		}
		if *asJSON {
			err = json.NewEncoder(c.out).Encode(c.reportJSON(in.Problem, report))
		} else {
			c.printReport(in.Problem, report)
		}
		if err == nil && !report.Match {
			return errDifference
		}
		return err
	}
	return cmd
}

func (c *cli) reportJSON(p *engine.Problem, r debug.Report) map[string]any {
	result := map[string]any{"match": r.Match, "checked": r.Checked, "reading": c.text(engine.Join(" ", r.Notes...))}
	if r.Match {
		return result
	}
	origin := 1
	if c.zeroBased {
		origin = 0
	}
	cells := []map[string]any{}
	for _, at := range r.Cells {
		cells = append(cells, map[string]any{
			"row": at.Row + origin, "column": at.Col + origin,
			"printed": r.Printed[r.Expected.Index(at)], "expected": p.Form.Spell(r.Expected.At(at)),
		})
	}
	result["board"], result["line"], result["cells"] = r.Checked, r.Line, cells
	result["round"], result["phase"], result["plan"] = r.At.Round, r.At.Phase, r.Plan
	if r.At.Step != 0 {
		result["step"] = r.At.Step
	}
	return result
}

func (c *cli) printReport(p *engine.Problem, r debug.Report) {
	c.say(r.Headline(p))
	c.say(engine.Join(" ", r.Notes...))
	if r.Match {
		return
	}
	c.say(engine.Say("\n왼쪽이 내 출력, 오른쪽이 올바른 격자입니다.", "\nYour board is on the left, and the right one beside it."))
	c.printBeside(r.Printed, &p.Form, r.Expected, r.Cells)
	fmt.Fprintln(c.out)
	for _, phase := range r.Rules(p) {
		c.say(engine.Join(": ", phase.Name, phase.Rule))
	}
}
