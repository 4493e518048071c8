package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/engine/link"
	"kankan/internal/child"
)

func (c *cli) stress() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{
		Use: "stress ID [flags] -- COMMAND...", Short: c.words("내 프로그램이 틀리는 작은 반례를 찾습니다", "Find a small input on which your program is wrong"),
		Example: "  kankan stress castle -- ./a.out\n  kankan stress tail --save bad.txt -- python3 sol.py",
	})
	flags := c.stressFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
			return usage(cmd)
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		s, err := flags.stress(ctx, args[0])
		if err != nil {
			return err
		}
		s.Program = child.Program(ctx, args[1:])
		finding, err := s.Run()
		if flags.meter.clear(); err != nil {
			return err
		}
		// No process is left to end, so from here Ctrl-C may stop kankan outright.
		stop()
		if finding.Failure == nil {
			c.say(finding.Headline())
			return nil
		}
		unsaved := flags.save(finding.Text(finding.Failure.Input))
		c.say(finding.Headline())
		c.printFailure(finding.Failure, *flags.base)
		return cmp.Or(unsaved, errDifference)
	}
	return cmd
}

func (c *cli) printFailure(f *debug.Failure, base string) {
	fmt.Fprintf(c.out, "\n%s\n", f.Input.Text())
	if f.Ending == debug.Crashed {
		fmt.Fprintf(c.out, "%s\n\n", strings.TrimSpace(f.Detail))
	}
	c.say(f.Diagnosis())
	c.printMistakes(f.Suspects)
	l := link.Link{Input: f.Input}
	// Most programs print no boards, which is nothing to report.
	if report, err := debug.Compare(f.Input, f.Print(), "", nil); err == nil {
		fmt.Fprintln(c.out)
		c.printReport(f.Input.Problem, report)
		if !report.Match && report.Playable {
			l.Plan, l.At = report.Plan, report.At
		}
	}
	c.say(engine.Say("\n한 단계씩 보기(kankan serve를 켠 뒤): {0}", "\nWatch it step by step (start kankan serve first): {0}", shareURL(base, l)))
}
