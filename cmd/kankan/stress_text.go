package main

import "kankan/engine"

var (
	notAboveZero  = engine.Say("--inputs, --jobs, --time, --timeout은 0보다 커야 합니다.", "--inputs, --jobs, --time and --timeout must be above 0")
	notSaved      = engine.Say("반례를 저장하지 못했습니다: {0}", "The counterexample was not saved: {0}")
	stressNote    = engine.Say("참고: {0}", "Note: {0}")
	stressWarning = engine.Say("주의: {0}", "Warning: {0}")
	crashedAt     = engine.Say("에러가 난 곳은 {0}의 {1}번째 줄입니다.", "The error is at line {1} of {0}.")
)

// Why a command cannot be judged.
var (
	doesNotCompile = engine.Say("문법 오류나 컴파일 오류가 있어 채점할 수 없습니다.",
		"The program cannot be judged, because it has a syntax or compile error.")
	lacksModule = engine.Say("프로그램이 쓰는 모듈이 없어 채점할 수 없습니다. 채점 서버에는 표준 라이브러리만 있습니다.",
		"The program cannot be judged, because a module that it imports is missing. A judge has only the standard library.")
	lacksClass = engine.Say("클래스를 불러오지 못해 채점할 수 없습니다. 컴파일했는지, 클래스 이름과 -cp, package 줄이 맞는지 확인하세요.",
		"The program cannot be judged, because its class did not load. Check that it is compiled, and its name, -cp and any package line.")
	lacksScript = engine.Say("소스 파일이 없어 채점할 수 없습니다. 경로를 확인하세요.",
		"The program cannot be judged, because its source file is not there. Check the path.")
	lacksFile = engine.Say("프로그램이 없는 파일을 읽으려 해서 채점할 수 없습니다. stress는 입력을 표준 입력으로 줍니다.",
		"The program cannot be judged, because it reads a file that is not there. stress gives each input on standard input.")
	failsBeforeInput = engine.Say("프로그램이 입력을 읽기도 전에 비정상 종료해서 채점할 수 없습니다.",
		"The program cannot be judged, because it failed before it read any input.")
	ignoresInput = engine.Say("프로그램이 표준 입력을 읽지 않아 채점할 수 없습니다. input.txt 같은 파일을 읽거나 입력이 코드에 적혀 있는지 확인하세요.",
		"The program cannot be judged, because it never read standard input. Look for a file such as input.txt, or an input written into the code.")
	tryDebug = engine.Say("kankan debug {0} {1} 명령은 소스를 직접 빌드하고, 파일에서 입력을 읽는 프로그램도 그대로 채점합니다.",
		"Try kankan debug {0} {1}, which builds the source itself, and also judges a program that reads its input from a file.")
)
