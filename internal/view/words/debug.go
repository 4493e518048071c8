package words

// The stress test.
var (
	DebugTools     = &Phrase{"디버그 도구", "Debug tools"}
	StressTool     = &Phrase{"내 코드", "Your code"}
	Code           = &Phrase{"내 풀이 코드", "Your solution"}
	PasteSolution  = &Phrase{"Python, C++, C 풀이를 붙여 넣으세요", "Paste your solution in Python, C++ or C"}
	PasteFirst     = &Phrase{"먼저 코드를 붙여 넣으세요.", "Paste your code first."}
	FindFailure    = &Phrase{"틀린 곳 찾기", "Find the bug"}
	Counterexample = &Phrase{"반례", "Counterexample"}
	OpenFailure    = &Phrase{"이 반례를 격자에 열기", "Open this counterexample"}
	ResultIsIn     = &Phrase{"결과가 나왔습니다", "A result is in"}
	OtherLanguages = &Phrase{"Java와 명령줄", "Java, and the command line"}

	StaleFinding = &Phrase{
		"코드나 옵션이 바뀌었습니다. 지금 코드를 검사하려면 다시 실행하세요.",
		"The code or an option has changed since the last test. Run it again to test this code.",
	}
	EarlierFailure = &Phrase{"바뀌기 전 코드의 반례", "The counterexample to the earlier code"}
	CodeStaysHere  = &Phrase{
		"코드는 이 브라우저에서만 실행되고, 링크에 들어가지 않습니다. 답 앞에 디버그 출력이 있어도 됩니다.",
		"Your code runs in this browser only, and never enters a link. Debug prints before the answer are fine.",
	}
	CompilerSize = &Phrase{
		"C++을 처음 실행할 때 이 사이트에서 컴파일러({0} MB)를 내려받습니다. 그 뒤로는 오프라인에서도 됩니다.",
		"The first C++ run fetches the compiler ({0} MB) from this site. After that it works offline too.",
	}
	NoRunner = &Phrase{
		"이 빌드에는 {0} 실행기가 없습니다. npm이 있는 곳에서 다시 빌드하거나, 코드를 {1} 파일로 저장하고 아래 명령을 실행하세요.",
		"This build has no {0} runner. Build again where npm exists, or save the code as {1} and run the command below.",
	}
	NoJava = &Phrase{
		"Java는 브라우저에서 실행할 수 없습니다. 코드를 {1} 파일로 저장하고, JDK가 있는 컴퓨터에서 아래 명령을 실행하세요.",
		"Java cannot run in a browser. Save the code as {1}, and run the command below on a computer with a JDK.",
	}
	Downloads    = &Phrase{"kankan 명령 내려받기 (Windows, macOS, Linux)", "Download the kankan command (Windows, macOS, Linux)"}
	GetCommandAt = &Phrase{"kankan 명령은 {0} 에서 내려받으세요.", "Download the kankan command from {0} ."}
	GetCommand   = &Phrase{
		"kankan 명령은 파일 하나입니다. 릴리스 압축 파일에서 꺼내거나, 소스 폴더에서 make install로 설치하세요.",
		"The kankan command is one file. Take it from a release archive, or run make install in the project's source.",
	}
)

// Comparing a print.
var (
	CompareTool = &Phrase{"출력 비교", "Compare prints"}
	PastePrint  = &Phrase{"지금 입력으로 내 프로그램이 찍은 것을 그대로 붙여 넣으세요", "Paste whatever your program printed for the current input"}
	Compare     = &Phrase{"비교", "Compare"}
	Comparing   = &Phrase{"비교하는 중", "Comparing"}
	Placement   = &Phrase{"배치(1부터)", "Placement (from 1)"}
	Infer       = &Phrase{"추정", "infer"}
	Cell        = &Phrase{"칸", "Cell"}
	Printed     = &Phrase{"내 출력", "Printed"}
	RightValue  = &Phrase{"올바른 값", "Right"}
	GoToWrong   = &Phrase{"틀린 격자로 가기", "Go to the wrong board"}
)

// The known mistakes.
var (
	MistakesTool    = &Phrase{"흔한 실수", "Mistakes"}
	YourAnswer      = &Phrase{"이 입력에서 내 답", "Your answer on this input"}
	Explain         = &Phrase{"원인 추측", "Explain"}
	TryingMistakes  = &Phrase{"실수를 하나씩 해 보는 중", "Trying each mistake"}
	Replaying       = &Phrase{"실수를 재현하는 중", "Replaying the mistake"}
	OnItsTrap       = &Phrase{"함정 입력에서 보기", "See it on its trap"}
	OnThisInput     = &Phrase{"지금 입력에서 보기", "See it on this input"}
	SideBySide      = &Phrase{"나란히 보기", "Watch side by side"}
	FirstDifference = &Phrase{"처음 달라지는 곳", "First difference"}
	EndDuel         = &Phrase{"나란히 보기 끝내기", "Close"}
	TrapNeeds       = &Phrase{"이 함정은 {0}일 때 드러납니다.", "This trap shows the mistake with {0}."}
	UseOptions      = &Phrase{"{0}{로} 보기", "See it with {0}"}
)
