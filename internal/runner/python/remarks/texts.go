package remarks

import "kankan/engine"

func inputFile(name string) engine.Text {
	return engine.Say(
		"{0} 파일 대신 테스트 입력을 넣었습니다. 채점 서버에는 이 파일이 없으니 제출할 때는 표준 입력을 읽으세요.",
		"The input under test was given in place of {0}. A judge has no such file, so read standard input when you submit.", name)
}

func outputFile(name string) engine.Text {
	return engine.Say(
		"{0} 파일은 만들지 않고, 쓴 내용만 받았습니다. 채점 서버는 표준 출력만 읽으니 제출할 때는 답을 표준 출력으로 내보내세요.",
		"What went to {0} was captured, and no file was made. A judge reads only standard output, so print the answer there when you submit.", name)
}

func library(name string) engine.Text {
	return engine.Say(
		"{0} 모듈은 표준 라이브러리가 아니어서 채점 서버에 없을 수 있습니다.",
		"{0} is not in the standard library, so a judge may not have it.", name)
}

func neighbour(name string) engine.Text {
	return engine.Say(
		"{0} 모듈은 같은 폴더에서 불러왔고, 그 안은 추적하지 않습니다. 채점 서버는 파일 하나만 받으니 제출하기 전에 합치세요.",
		"{0} comes from the program's folder, and is not watched. A judge takes one file, so merge them before you submit.", name)
}

func syntaxError(message string) engine.Text {
	return engine.Say(
		"문법 오류입니다: {0}. 이 줄을 고친 뒤 다시 실행하세요.",
		"Syntax error: {0}. Fix this line and run again.", message)
}

func python2(sign string) engine.Text {
	return engine.Say(
		"Python 2 코드로 보입니다({0}). print(x), input(), range()처럼 Python 3 문법으로 고치세요.",
		"This looks like Python 2 ({0}). Rewrite it for Python 3, with print(x), input() and range().", sign)
}

func missingModule(name string) engine.Text {
	return engine.Say(
		"{0} 모듈이 없습니다. 채점 서버에는 대개 표준 라이브러리만 있으니, 이름을 확인하거나 이 모듈 없이 작성하세요.",
		"There is no module named {0}. Most judges have only the standard library, so check the name or do without it.", name)
}

func failedImport(message string) engine.Text {
	return engine.Say(
		"import에 실패했습니다: {0}. 이름이 맞는지, 더 새로운 Python이 필요한 것은 아닌지 확인하세요.",
		"An import failed: {0}. Check the name, and whether it needs a newer Python.", message)
}

func browserStack() engine.Text {
	return engine.Say(
		"재귀가 브라우저의 스택보다 깊어서 여기서는 판정할 수 없습니다. 재귀가 끝나는지 확인하고, 그렇다면 명령줄에서 kankan debug를 실행하세요.",
		"This recursion is deeper than the browser's stack, so it cannot be judged here. Check that it ends, and if so run kankan debug on the command line.")
}
