package debugging

import "kankan/engine"

var (
	noPython  = engine.Say("Python을 실행하지 못했습니다({0}).", "Python could not run ({0}).")
	notPython = engine.Say("Python 코드가 아닌 것 같습니다. 이 페이지에서는 Python만 실행할 수 있으니, C++과 Java는 명령줄에서 kankan debug로 검사하세요.",
		"This does not look like Python, the only language that the page runs. For C++ and Java, use kankan debug on the command line.")
)
