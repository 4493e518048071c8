package debugging

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/language"
	"kankan/internal/protocol"
	"kankan/internal/runner/python/remarks"
	"kankan/internal/subject"
)

// program is a subject.Subject in the page's Python worker.
type program struct {
	ask  Ask
	busy sync.Mutex // the worker plays one input at a time
}

// preparePython has the code compiled.
func preparePython(ask Ask, source string) (subject.Subject, error) {
	p := &program{ask: ask}
	_, err := p.try(&protocol.Trial{Code: source, Check: true, Milliseconds: int(runTimeout(language.Python).Milliseconds())})
	return p, err
}

func (p *program) Run(input string, limit time.Duration) (subject.Outcome, error) {
	return p.Watch(input, 0, limit)
}

func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	return p.try(&protocol.Trial{Input: input, Side: side, Milliseconds: int(limit.Milliseconds())})
}

// Close leaves the worker to the page, which keeps it for the next test.
func (*program) Close() {}

func (p *program) try(trial *protocol.Trial) (subject.Outcome, error) {
	p.busy.Lock()
	defer p.busy.Unlock()
	record := p.ask(trial)
	if failure := record.Failure(); failure != nil {
		return subject.Outcome{}, engine.Refuse(noPython.With(failure.Broken))
	}
	var reply protocol.Outcome
	record.Read(&reply)
	outcome := subject.Outcome{
		Outcome: debug.Outcome{Ending: debug.Ending(reply.Ending), Output: reply.Output, Detail: reply.Detail},
		Trace:   reply.Trace,
	}
	for word := range strings.SplitSeq(reply.Lines, ",") {
		if line, err := strconv.Atoi(strings.TrimSpace(word)); err == nil {
			outcome.Lines = append(outcome.Lines, line)
		}
	}
	var setup *subject.Setup
	if outcome.Notes, setup = remarks.Read(reply.Remarks); setup != nil {
		return outcome, setup
	}
	return outcome, nil
}
