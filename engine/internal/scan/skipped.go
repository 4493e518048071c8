package scan

import (
	"strings"

	"kankan/engine"
)

// aside is a stretch of text with a number in it that was not read as input.
type aside struct {
	line int32
	text string
}

func (r *Reader) setAside(line int32, text string) {
	if numbersIn(text) > 0 {
		r.asides = append(r.asides, aside{line, text})
	}
}

// skipped returns the notices about all that was passed over.
func (r *Reader) skipped() []engine.Text {
	notices := r.notices
	first, count := aside{}, 0
	for _, a := range r.asides {
		if inAnswer := r.answerLine > 0 && a.line >= r.answerLine; inAnswer {
			continue
		}
		if count++; count == 1 || a.line <= first.line {
			first = a
		}
	}
	if text := quoted(strings.TrimSpace(first.text)); count == 1 {
		notices = append(notices, engine.Say("{0}번째 줄의 {1}{은} 입력이 아니라고 보고 건너뛰었습니다.",
			"{1} on line {0} was skipped as no part of the input.", int(first.line), text))
	} else if count > 1 {
		notices = append(notices, engine.Say("{0}번째 줄의 {1} 등 {2}곳은 입력이 아니라고 보고 건너뛰었습니다.",
			"{2} stretches of text were skipped as no part of the input, starting with {1} on line {0}.", int(first.line), text, count))
	}
	if r.answerLine > 0 {
		notices = append(notices, engine.Say("{0}번째 줄부터는 예제 출력으로 보고 건너뛰었습니다.",
			"The text from line {0} on was skipped as the expected output.", int(r.answerLine)))
	}
	return notices
}
