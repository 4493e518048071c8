package jobs

import (
	"strconv"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

func (j *job) debug(kind string, args []string) ([]string, error) {
	switch kind {
	case "stress":
		return j.stress()
	case "explain":
		answer, suspects, err := debug.Explain(j.in, Int(args[0]), j.watch)
		return []string{strconv.Itoa(answer), mistakeIDs(suspects)}, err
	case "contrast":
		d, err := debug.Contrast(j.in, Mistake(j.in.Problem, args[0]), j.watch)
		return []string{writeInts(d.RightAnswer, d.WrongAnswer, d.Index), d.RightPlan, d.WrongPlan, strconv.FormatBool(d.Forbidden)}, err
	case "compare":
		return j.compare(args[0], args[1])
	}
	return j.search(kind, args)
}

func mistakeIDs(mistakes []engine.Mistake) string {
	var ids []string
	for _, m := range mistakes {
		ids = append(ids, m.ID)
	}
	return strings.Join(ids, " ")
}

func (j *job) compare(text, plan string) ([]string, error) {
	r, err := debug.Compare(j.in, text, plan, j.watch)
	var cells []int
	for _, at := range r.Cells {
		cells = append(cells, at.Row, at.Col)
	}
	return []string{
		engine.Join(" ", r.Notes...).In(j.locale), r.Plan, r.At.Phase,
		writeInts(r.Checked, r.Line, r.At.Round, r.Expected.Rows, r.Expected.Cols),
		strconv.FormatBool(r.Match), strconv.FormatBool(r.Playable), strconv.FormatBool(r.Overrun),
		strings.Join(r.Printed, " "), writeInts(r.Expected.Cells...), writeInts(cells...), strconv.FormatBool(r.Partial),
	}, err
}

// ReadReport reads the reply to "compare".
func ReadReport(reply []string) debug.Report {
	numbers := Ints(reply[3])
	r := debug.Report{
		Notes: []engine.Text{engine.Plain(reply[0])}, Plan: reply[1], At: engine.Position{Round: numbers[2], Phase: reply[2]},
		Checked: numbers[0], Line: numbers[1], Match: reply[4] == "true", Playable: reply[5] == "true", Overrun: reply[6] == "true", Partial: reply[10] == "true",
		Printed: strings.Split(reply[7], " "), Expected: engine.Grid{Rows: numbers[3], Cols: numbers[4], Cells: Ints(reply[8])},
	}
	for cells := Ints(reply[9]); len(cells) > 0; cells = cells[2:] {
		r.Cells = append(r.Cells, engine.Cell{Row: cells[0], Col: cells[1]})
	}
	return r
}

// Python in WebAssembly is a few times slower than on a judge, so a run gets longer than on the command line.
const pythonTimeout = 20 * time.Second

func (j *job) stress() ([]string, error) {
	finding, err := debug.Stress{
		Problem: j.in.Problem, Options: j.in.Problem.Form.Options(j.in.Sheet),
		Seed: 1, Workers: 1, Inputs: 1000, Budget: 30 * time.Second, Timeout: pythonTimeout,
		Progress: func(text engine.Text) { j.report(engine.Progress{}, text) },
		Program: func(input string, limit time.Duration) (debug.Outcome, error) {
			reply := j.peer.Python(input, strconv.Itoa(int(limit.Milliseconds())))
			if reply[0] != "" {
				return debug.Outcome{}, engine.Refuse(engine.Say("Python을 실행하지 못했습니다({0}).", "Python could not run ({0}).", reply[0]))
			}
			return debug.Outcome{Ending: debug.Ending(reply[1]), Output: reply[2], Detail: reply[3]}, nil
		},
	}.Run()
	reply := []string{writeInts(finding.Passed, finding.Largest[0], finding.Largest[1])}
	if f := finding.Failure; f != nil {
		reply = append(reply, f.Input.Text(), string(f.Ending), f.Output, f.Detail, f.Got, writeInts(f.Answer, f.Tried), mistakeIDs(f.Suspects))
	}
	return reply, err
}

// ReadFinding reads the reply to "stress" on an input.
func ReadFinding(in *engine.Input, reply []string) debug.Finding {
	numbers := Ints(reply[0])
	finding := debug.Finding{Passed: numbers[0], Largest: [2]int(numbers[1:])}
	if len(reply) > 1 {
		numbers = Ints(reply[6])
		f := &debug.Failure{Outcome: debug.Outcome{Ending: debug.Ending(reply[2]), Output: reply[3], Detail: reply[4]}, Got: reply[5], Answer: numbers[0], Tried: numbers[1]}
		f.Input, _ = in.Problem.Parse(reply[1], in.Problem.Form.Options(in.Sheet))
		f.Suspects = ReadMistakes(in.Problem, reply[7])
		finding.Failure = f
	}
	return finding
}

// ReadMistakes reads a list of mistakes in a reply.
func ReadMistakes(p *engine.Problem, ids string) []engine.Mistake {
	var mistakes []engine.Mistake
	for _, id := range strings.Fields(ids) {
		mistakes = append(mistakes, Mistake(p, id))
	}
	return mistakes
}
