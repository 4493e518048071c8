package main

import (
	"cmp"
	"fmt"
	"slices"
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
		if slices.ContainsFunc(args[1:], func(word string) bool { return sameFile(*flags.file, word) }) {
			return engine.Refuse(overSource.With(*flags.file))
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		s, err := flags.stress(ctx, args[0])
		if err != nil {
			return err
		}
		s.Program = commandProgram(ctx, args[0], args[1:])
		finding, err := s.Run()
		if flags.meter.clear(); err != nil {
			return err
		}
		// No process is left to end, so from here Ctrl-C may stop kankan outright.
		stop()
		if finding.Failure == nil {
			c.printVerdict(finding)
			return nil
		}
		input := finding.Text(finding.Failure.Input)
		unsaved := flags.save(input)
		c.printVerdict(finding)
		fmt.Fprintf(c.out, "\n%s\n", input)
		c.printFailure(finding.Failure, *flags.base)
		return cmp.Or(unsaved, errDifference)
	}
	return cmd
}

func (c *cli) printVerdict(finding debug.Finding) {
	c.say(finding.Headline())
	for _, note := range finding.Notes {
		if note.Warning {
			c.say(stressWarning.With(note.Text))
		} else {
			c.say(stressNote.With(note.Text))
		}
	}
}

func (c *cli) printFailure(f *debug.Failure, base string) {
	// A thread that dies leaves its error behind, and the program still ends cleanly.
	if detail := strings.TrimSpace(f.Detail); detail != "" && (f.Ending == debug.Crashed || f.Ending == debug.Finished && f.Got == "") {
		fmt.Fprintf(c.out, "%s\n\n", detail)
		if place := crashPlace(detail); !place.IsZero() {
			c.say(place)
		}
	}
	c.say(f.Diagnosis())
	c.printMistakes(f.Suspects)
	c.printMistakes(f.Near)
	// Boards on either side of a gap do not follow one another.
	printed, _, _ := strings.Cut(f.Print(), child.Gap)
	l := link.Link{Input: f.Input}
	// Most programs print no boards, which is nothing to report.
	if report, err := debug.Compare(f.Input, printed, "", nil); err == nil {
		fmt.Fprintln(c.out)
		c.printReport(f.Input.Problem, report)
		if !report.Match && report.Playable {
			l.Plan, l.At = report.Plan, report.At
		}
	}
	fmt.Fprintln(c.out)
	c.say(stepByStep.With(shareURL(base, l)))
}
