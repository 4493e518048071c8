package debug

import (
	"strings"

	"kankan/engine"
)

// Headline says in one sentence what was found. Passing is never called proof.
func (f Finding) Headline() engine.Text {
	if f.Failure == nil {
		return engine.Say("입력 {0}개(최대 {1}×{2})를 모두 통과했습니다. 반례를 찾지 못했을 뿐, 맞다는 증명은 아닙니다.",
			"All {0} {0|input|inputs} passed, up to {1}×{2}. No counterexample was found, which is no proof that there is none.", f.Passed, f.Largest[0], f.Largest[1])
	}
	fail := f.Failure
	answer := brief(fail.Answer, fail.Expected)
	switch {
	case fail.Ending == Crashed:
		return engine.Say("런타임 에러: 정답이 {0}인 이 입력에서 프로그램이 비정상 종료했습니다.", "Crash: the program failed on this input, whose answer is {0}.", answer)
	case fail.Ending == TimedOut:
		return engine.Say("시간 초과: 정답이 {0}인 이 입력에서 프로그램이 제시간에 끝나지 않았습니다.", "Time-out: the program did not finish on this input, whose answer is {0}.", answer)
	case fail.Ending == Flooded:
		return engine.Say("출력 초과: 정답이 {0}인 이 입력에서 프로그램이 끝없이 출력했습니다.", "Endless output: the program kept printing on this input, whose answer is {0}.", answer)
	case fail.Got == "":
		return engine.Say("오답: 정답은 {0}인데 프로그램이 아무것도 출력하지 않았습니다.", "Wrong answer: expected {0}, but the program printed nothing.", answer)
	default:
		return engine.Say("오답: 정답은 {0}인데 프로그램은 {1}{을} 출력했습니다.", "Wrong answer: expected {0}, got {1}.", answer, engine.Brief(fail.Got))
	}
}

// Diagnosis introduces the suspects, or says that there are none.
func (f *Failure) Diagnosis() engine.Text {
	if len(f.Suspects) == 0 {
		return engine.Say("입력 {0}개로 확인했지만 흔한 실수와는 일치하지 않습니다.",
			"No known mistake agrees with the program on all {0} {0|input|inputs} tried.", f.Tried)
	}
	return engine.Say("입력 {0}개에서 아래 실수와 답이 모두 같았습니다. 이것이 원인일 수 있습니다.",
		"{1|This mistake agrees|These mistakes agree} with the program on all {0} {0|input|inputs} tried, and may be the cause.", f.Tried, len(f.Suspects))
}

// Print is what the program printed before its answer, for Compare.
func (f *Failure) Print() string {
	if f.Ending != Finished {
		return f.Output
	}
	return strings.TrimSuffix(strings.TrimRight(f.Output, " \t\r\n"), f.Got)
}
