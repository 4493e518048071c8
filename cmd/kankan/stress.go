package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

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
	var s debug.Stress
	cmd.Flags().Uint64Var(&s.Seed, "seed", 1, c.words("시드가 같으면 같은 입력을 시도합니다", "the same seed tries the same inputs"))
	cmd.Flags().IntVar(&s.Inputs, "inputs", 2000, c.words("시도할 입력의 최대 개수", "the most inputs to try"))
	cmd.Flags().IntVar(&s.Workers, "jobs", runtime.NumCPU(), c.words("동시에 실행할 개수", "runs at once"))
	cmd.Flags().DurationVar(&s.Budget, "time", 30*time.Second, c.words("반례를 찾고 줄이는 데 쓸 대략의 시간", "about how long to search and shrink"))
	cmd.Flags().DurationVar(&s.Timeout, "timeout", 10*time.Second, c.words("한 번 실행의 시간 제한", "the time limit of one run"))
	save, base := cmd.Flags().String("save", "", c.words("반례를 저장할 파일", "write the counterexample to this file")), c.withBase(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if cmd.ArgsLenAtDash() != 1 || len(args) < 2 {
			return usage(cmd)
		}
		if s.Inputs < 1 || s.Workers < 1 || s.Budget <= 0 || s.Timeout <= 0 {
			return errors.New("--inputs, --jobs, --time and --timeout must be above 0")
		}
		if err := checkBase(*base); err != nil {
			return err
		}
		if s.Problem, s.Options, err = problem(cmd, args[0]); err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		meter := meter{cli: c}
		s.Program, s.Progress = child.Program(ctx, args[1:]), meter.show
		finding, err := s.Run()
		if meter.clear(); err != nil {
			return err
		}
		c.say(finding.Headline())
		if finding.Failure == nil {
			return nil
		}
		c.printFailure(finding.Failure, *base)
		if *save != "" {
			if err := os.WriteFile(*save, []byte(finding.Failure.Input.Text()), 0o644); err != nil {
				return err
			}
		}
		return errDifference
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

// meter shows progress: in place on a terminal, and a line now and then elsewhere.
type meter struct {
	*cli
	last  time.Time
	width int
}

func (m *meter) show(text engine.Text) {
	terminal, interval := false, 2*time.Second
	if file, ok := m.errs.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			terminal, interval = true, 100*time.Millisecond
		}
	}
	if time.Since(m.last) < interval {
		return
	}
	if m.last = time.Now(); !terminal {
		m.warn(text)
		return
	}
	m.clear()
	m.width, _ = fmt.Fprint(m.errs, m.text(text))
}

func (m *meter) clear() {
	if m.width > 0 {
		fmt.Fprintf(m.errs, "\r%*s\r", m.width, "")
	}
}
