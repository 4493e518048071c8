// Package jobs is the work that may be too long for the page's own thread.
// Requests and replies are lists of strings, which cross to a worker as they are.
package jobs

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/problems"
)

// Peer is how a job reaches whoever started it.
type Peer struct {
	// Report passes progress on, as done, total, best and a text. It returns false to stop the job.
	Report func(progress []string) bool
	// Python runs the user's code on an input, for some milliseconds at most. It
	// replies with an error, a debug.Ending, the output and the error output.
	Python func(input, milliseconds string) []string
	// Pace is the least time between two reports, in milliseconds.
	Pace int
}

// Stopped is the error of a job that its peer stopped.
const Stopped = "stopped"

// Request asks for one kind of job on an input.
func Request(kind string, in *engine.Input, l engine.Locale, args ...string) []string {
	options := WriteOptions(in.Problem.Form.Options(in.Sheet))
	return append([]string{kind, in.Problem.ID, in.Text(), options, strconv.FormatBool(l.English), strconv.FormatBool(l.ZeroBased)}, args...)
}

// WriteOptions spells options as "name=value", parted by spaces.
func WriteOptions(options engine.Options) string {
	var pairs []string
	for name, value := range options {
		pairs = append(pairs, name+"="+strconv.Itoa(value))
	}
	return strings.Join(pairs, " ")
}

// ReadOptions undoes WriteOptions.
func ReadOptions(text string) engine.Options {
	options := engine.Options{}
	for _, pair := range strings.Fields(text) {
		name, value, _ := strings.Cut(pair, "=")
		options[name] = Int(value)
	}
	return options
}

// Int reads a number in a request or reply.
func Int(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

// Ints reads a list of numbers in a reply.
func Ints(text string) []int {
	var values []int
	for word := range strings.FieldsSeq(text) {
		values = append(values, Int(word))
	}
	return values
}

func writeInts(values ...int) string {
	var out []byte
	for _, value := range values {
		out = append(strconv.AppendInt(out, int64(value), 10), ' ')
	}
	return string(out)
}

// Mistake finds one of a problem's mistakes by its ID.
func Mistake(p *engine.Problem, id string) engine.Mistake {
	return p.Mistakes[slices.IndexFunc(p.Mistakes, func(m engine.Mistake) bool { return m.ID == id })]
}

// PanicText words what recover returned.
func PanicText(cause any) engine.Text {
	detail, _ := cause.(string)
	if err, ok := cause.(error); ok {
		detail = err.Error()
	}
	return engine.Say("칸칸 내부에서 오류가 났습니다({0}). 입력한 내용은 그대로 있습니다.", "Something went wrong inside kankan ({0}). Your text is intact.", detail)
}

type job struct {
	in       *engine.Input
	locale   engine.Locale
	peer     Peer
	reported int
	stopped  bool
}

// Now is a clock in milliseconds. Keeping a time.Time would link all of its formatting code.
func Now() int { return int(time.Now().UnixMilli()) }

// Run does any job. The reply's first string is an error message, or empty.
func Run(request []string, peer Peer) []string { return run(request, peer, (*job).debug) }

// Search does the jobs "solve", "scores" and "outlook". A program that calls no other has no debugger linked in.
func Search(request []string, peer Peer) []string { return run(request, peer, (*job).search) }

func run(request []string, peer Peer, do func(*job, string, []string) ([]string, error)) (reply []string) {
	j := &job{locale: engine.Locale{English: request[4] == "true", ZeroBased: request[5] == "true"}, peer: peer, reported: Now()}
	defer func() {
		if cause := recover(); cause != nil {
			reply = []string{PanicText(cause).In(j.locale)}
		}
	}()
	problem, err := problems.Find(request[1])
	if err == nil {
		j.in, err = problem.Parse(request[2], ReadOptions(request[3]))
	}
	if err == nil {
		reply, err = do(j, request[0], request[6:])
	}
	switch {
	case j.stopped:
		return []string{Stopped}
	case err != nil:
		return []string{engine.AsError(err).Text().In(j.locale)}
	}
	return append([]string{""}, reply...)
}

func (j *job) watch(p engine.Progress) bool { return j.report(p, engine.Text{}) }

func (j *job) report(p engine.Progress, text engine.Text) bool {
	if !j.stopped && Now()-j.reported >= j.peer.Pace {
		j.reported = Now()
		j.stopped = !j.peer.Report([]string{strconv.Itoa(p.Done), strconv.Itoa(p.Total), strconv.Itoa(p.Best), text.In(j.locale)})
	}
	return !j.stopped
}

func (j *job) search(kind string, args []string) ([]string, error) {
	switch kind {
	case "solve":
		best, _ := j.in.Puzzle.Solve(j.watch)
		return []string{strconv.Itoa(best.Answer), best.Plan}, nil
	case "scores":
		scores, _ := j.in.Puzzle.(engine.Placer).Scores(j.watch)
		return []string{writeInts(scores...)}, nil
	}
	return j.outlook(args[0]), nil
}

// outlook replies with the best answer and plan from here, then through each
// direction. A direction that cannot be played has two empty strings.
func (j *job) outlook(played string) []string {
	var reply []string
	for _, to := range [...]engine.Direction{0, engine.Up, engine.Right, engine.Down, engine.Left} {
		plan := strings.TrimSpace(played + to.Letter())
		if _, err := j.in.Puzzle.Start(plan); err != nil {
			reply = append(reply, "", "")
			continue
		}
		best, _ := j.in.Puzzle.(engine.Mover).Finish(plan, j.watch)
		reply = append(reply, strconv.Itoa(best.Answer), best.Plan)
	}
	return reply
}
