package python

import "kankan/engine"

func noPython() engine.Text {
	return engine.Say(
		"Python을 찾지 못했습니다. python.org에서 Python 3.8 이상을 설치하거나, PYTHON 환경 변수에 경로를 지정하세요.",
		"Python was not found. Install Python 3.8 or later from python.org, or set PYTHON to its path.")
}

func notPython(command string) engine.Text {
	return engine.Say(
		"PYTHON에 지정된 {0} 명령으로 Python을 실행할 수 없습니다. 경로를 고치거나 이 환경 변수를 지우세요.",
		"PYTHON is set to {0}, which does not start Python. Correct the path, or unset it.", command)
}

func oldPython(version string) engine.Text {
	return engine.Say(
		"설치된 Python은 {0} 버전입니다. 3.8 이상을 설치하거나, PYTHON 환경 변수에 그 경로를 지정하세요.",
		"The Python that was found is {0}. Install 3.8 or later, or set PYTHON to its path.", version)
}

func cannotStart(cause string) engine.Text {
	return engine.Say(
		"Python을 시작하지 못했습니다: {0}\nPYTHON 환경 변수로 다른 Python을 지정해 보세요.",
		"Python did not start: {0}\nTry setting PYTHON to another one.", cause)
}

func noScratch(cause string) engine.Text {
	return engine.Say(
		"임시 파일을 만들지 못했습니다: {0}. 임시 폴더의 권한과 남은 공간을 확인하세요.",
		"A temporary file could not be made: {0}. Check the temporary folder's permissions and free space.", cause)
}
