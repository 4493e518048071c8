package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/diagnose"
	"kankan/internal/runner"
	"kankan/internal/subject"
)

const maxSource = 1 << 20

// errSetup ends a command that has already said why a program cannot be judged.
var errSetup = errors.New("the program cannot be judged")

var (
	unreadable = engine.Say("소스 파일을 읽지 못했습니다: {0}", "The source file could not be read: {0}")
	hugeSource = engine.Say("{0}: 소스 파일이 1 MiB를 넘습니다.", "{0}: the source file is over 1 MiB.")
	pastLimits = engine.Say("--input의 입력은 원래 문제의 제한을 벗어나므로 이것으로 프로그램을 판정할 수 없습니다.",
		"The input of --input is outside the judge's limits, so no program can be judged on it.")
	unknownState = engine.Say("--read: 이 문제에는 ‘{0}’ 상태가 없습니다. {1} 중에서 골라 주세요.", "--read: this problem has no state “{0}”. It has {1}.")
	overSource   = engine.Say("--save {0}: 소스 파일을 반례로 덮어쓰게 되므로 다른 이름을 골라 주세요.", "--save {0} would write the counterexample over the source. Choose another name.")
	badReading   = engine.Say("--read에는 상태=변수 꼴이 와야 하는데 ‘{0}’{이} 있습니다.", "Expected STATE=VARIABLE for --read, found “{0}”.")
)

func (c *cli) debug() *cobra.Command {
	cmd := c.withOptions(&cobra.Command{
		Use: "debug ID SOURCE", Args: arguments(2, 2),
		Short:   c.words("내 코드의 반례와 처음 틀리는 단계, 의심되는 줄을 찾습니다", "Find a counterexample, the first wrong step and the suspect lines of your code"),
		Example: "  kankan debug tail sol.py\n  kankan debug 17135 main.cpp --input bad.txt\n  kankan debug 2048 Main.java --json",
	})
	flags := c.stressFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, c.words("결과를 JSON으로 출력", "print the result as JSON"))
	first := cmd.Flags().String("input", "", c.words("가장 먼저 시도할 입력 파일. 답이 맞아도 따라가 봅니다", "an input file to try first, and to watch even where the answer is right"))
	readings := cmd.Flags().StringArray("read", nil, c.words("상태를 담은 변수를 직접 지정. 예: board=arr (board=는 읽지 않음)", "say which variable holds a part of the state, such as board=arr (board= for none)"))
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if sameFile(*flags.file, args[1]) {
			return engine.Refuse(overSource.With(*flags.file))
		}
		var request diagnose.Request
		if request.Input, err = c.firstInput(cmd, args[0], *first); err != nil {
			return err
		}
		if request.Pins, err = pins(*readings, args[0]); err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		if request.Stress, err = flags.stress(ctx, args[0]); err != nil {
			return err
		}
		data, refusal := c.source(args[1])
		request.Source, request.Notes = runner.Decode(data)
		request.Prepare = func() (subject.Subject, error) {
			if refusal != nil {
				return nil, refusal
			}
			return runner.Prepare(ctx, args[1], request.Source)
		}
		report, err := request.Run()
		if flags.meter.clear(); cmp.Or(ctx.Err(), err) != nil {
			return cmp.Or(ctx.Err(), err)
		}
		stop()
		var unsaved error
		if report.Failed() {
			unsaved = flags.save(report.Text)
		}
		if *asJSON {
			err = json.NewEncoder(c.out).Encode(c.debugJSON(report))
		} else {
			(&debugPrinter{c, report, args[1], strings.Split(request.Source, "\n"), *flags.base}).print()
		}
		return cmp.Or(err, unsaved, exitFor(report))
	}
	return cmd
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func exitFor(report diagnose.Report) error {
	switch report.Verdict {
	case diagnose.Passed:
		return nil
	case diagnose.Setup:
		return errSetup
	}
	return errDifference
}

func (c *cli) source(path string) ([]byte, *subject.Setup) {
	text, err := c.read(path, maxSource)
	switch {
	case err != nil:
		return nil, &subject.Setup{Cause: unreadable.With(err.Error())}
	case len(text) > maxSource:
		return nil, &subject.Setup{Cause: hugeSource.With(path)}
	}
	return []byte(text), nil
}

func (c *cli) firstInput(cmd *cobra.Command, id, path string) (*engine.Input, error) {
	if path == "" {
		return nil, nil
	}
	in, err := c.input(cmd, []string{id, path})
	switch {
	case err != nil:
		return nil, engine.Refuse(engine.Join(": ", engine.Plain("--input "+path), engine.AsError(err).Text()))
	case !in.Legal:
		return nil, engine.Refuse(pastLimits)
	}
	return in, nil
}

// stateIDs names the parts of a problem's state.
func stateIDs(name string) ([]string, error) {
	p, err := problems.Find(name)
	if err != nil {
		return nil, err
	}
	in, _ := p.Parse(p.Examples[0].Input, nil)
	run, _, err := start(in, "")
	var ids []string
	if stater, ok := run.(engine.Stater); ok {
		for _, v := range stater.State() {
			ids = append(ids, v.ID)
		}
	}
	return ids, err
}

func pins(readings []string, problem string) (map[string]string, error) {
	if len(readings) == 0 {
		return nil, nil
	}
	known, err := stateIDs(problem)
	if err != nil {
		return nil, err
	}
	pinned := map[string]string{}
	for _, reading := range readings {
		state, names, found := strings.Cut(reading, "=")
		if !found || state == "" {
			return nil, engine.Refuse(badReading.With(reading))
		}
		if !slices.Contains(known, state) {
			return nil, engine.Refuse(unknownState.With(state, strings.Join(known, ", ")))
		}
		pinned[state] = strings.Join(strings.Fields(strings.ReplaceAll(names, ",", " ")), ", ")
	}
	return pinned, nil
}

type stepJSON struct {
	Round    int    `json:"round"`
	Phase    string `json:"phase"`
	Variable string `json:"variable"`
	Name     string `json:"name,omitempty"`
}

type noteJSON struct {
	Line    int    `json:"line,omitempty"`
	Warning bool   `json:"warning"`
	Message string `json:"message"`
}

func (c *cli) debugJSON(r diagnose.Report) map[string]any {
	ids := func(mistakes []engine.Mistake) []string {
		all := []string{}
		for _, m := range mistakes {
			all = append(all, m.ID)
		}
		return all
	}
	notes := []noteJSON{}
	for _, note := range r.Notes {
		notes = append(notes, noteJSON{note.Line, note.Kind != subject.Adapted, c.text(note.Text)})
	}
	result := map[string]any{
		"verdict": r.Verdict, "tried": r.Tried, "message": c.text(r.Message()),
		"lines": append([]int{}, r.Lines...), "mistakes": ids(r.Mistakes), "near": ids(r.Near), "notes": notes,
	}
	if r.Failed() {
		result["input"], result["expected"], result["got"] = r.Input.Text(), strings.TrimSpace(r.Expected), r.Got
	}
	if r.Detail != "" {
		result["error"] = r.Detail
	}
	if r.Watched != nil && r.Watched.Step != nil {
		step, field := r.Watched.Step, "wrongBy"
		if step.Sure {
			field = "step"
		}
		result[field] = stepJSON{step.At.Round, step.At.Phase, step.Variable, step.Name}
	}
	return result
}
