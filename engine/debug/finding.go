package debug

import (
	"strconv"
	"time"

	"kankan/engine"
)

// Headline says in a few sentences what was found. Passing is never called proof.
func (f Finding) Headline() engine.Text {
	if f.Failure != nil {
		return engine.Join(" ", f.Failure.verdict(), f.Failure.remark)
	}
	c := f.coverage
	if c.only {
		return onlyPassedText.With(duration(c.slowest))
	}
	var late engine.Text
	if c.outOfTime {
		late = outOfTimeText.With(duration(c.budget))
	}
	return engine.Join(" ", passedText.With(f.Passed, f.Largest[0], f.Largest[1]), triedText.With(c.known, c.drawn, c.atLimits),
		late, slowestText.With(duration(c.slowest), c.slowestBoard[0], c.slowestBoard[1]))
}

func (f *Failure) verdict() engine.Text {
	answer := brief(f.Answer, f.Expected)
	switch {
	case f.Ending == Crashed:
		return crashedText.With(answer)
	case f.Ending == TimedOut:
		return timedOutText.With(answer)
	case f.Ending == Flooded:
		return floodedText.With(answer)
	case f.Got == "":
		return silentText.With(answer)
	}
	return wrongText.With(answer, engine.Brief(f.Got))
}

// result words what a run came to, in a few words.
func (f *Failure) result() engine.Text {
	switch f.Ending {
	case Crashed:
		return aCrashText
	case TimedOut:
		return aTimeOutText
	case Flooded:
		return aFloodText
	}
	return engine.Brief(f.Got)
}

// Diagnosis introduces the suspects or the near mistakes, or says that there are none.
func (f *Failure) Diagnosis() engine.Text {
	switch {
	case len(f.Suspects) > 0:
		return suspectsText.With(f.checked, len(f.Suspects))
	case len(f.Near) > 0:
		return nearText.With(len(f.Near), f.nearCounts)
	}
	return noSuspectText.With(f.Tried)
}

func duration(d time.Duration) engine.Text {
	if d < time.Second {
		return millisecondsText.With(int(max(d.Milliseconds(), 1)))
	}
	tenths := int(d.Round(time.Second/10) / (time.Second / 10))
	if tenths%10 == 0 {
		return secondsText.With(tenths / 10)
	}
	return secondsText.With(strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10))
}
