package debugging

import "kankan/engine"

var (
	noPython      = engine.Say("Python을 실행하지 못했습니다({0}).", "Python could not run ({0}).")
	otherLanguage = engine.Say("{1} 코드가 아니라 {0} 코드로 보입니다. 언어를 바꾸거나 명령줄에서 실행하세요: {2}",
		"This looks like {0}, not {1}. Name that language, or use the command line: {2}")
)
