package words

// What the debugger found.
var (
	WatchHere    = &Phrase{"지금 입력으로 실행", "Run on this input"}
	RunningCode  = &Phrase{"코드를 실행하는 중", "Running your code"}
	WatchedInput = &Phrase{"실행한 입력", "The input that was run"}
	WatchAgain   = &Phrase{"내 프로그램과 나란히 보기", "Watch your program again"}
	SuspectLines = &Phrase{"의심되는 줄 (유력한 순서)", "Suspect lines, the likeliest first"}
	Happened     = &Phrase{"문제가 생긴 줄", "Where it happened"}
	ShowLine     = &Phrase{"{0}번째 줄로 가기", "Go to line {0}"}
	LineNumber   = &Phrase{"{0}번째 줄", "Line {0}"}
	Adapted      = &Phrase{"참고", "Note"}
	Warning      = &Phrase{"주의", "Warning"}
	NearlyFits   = &Phrase{"거의 일치", "Nearly fits"}
	PastLimits   = &Phrase{
		"이 입력은 원래 문제의 제한을 벗어나므로 이것으로 프로그램을 판정할 수 없습니다. 제한 안의 입력을 쓰세요.",
		"This input is outside the judge's limits, so no program can be judged on it. Use one within them.",
	}
	DebugPrints = &Phrase{"답 앞에 출력한 내용", "What it printed before the answer"}
)

// Which variable was read as what.
var (
	Readings        = &Phrase{"어느 변수를 무엇으로 읽었나 ({0})", "Which variable was read as what ({0})"}
	CorrectReadings = &Phrase{"잘못 읽은 것이 있으면 다른 변수를 고르세요. 같은 입력으로 다시 비교합니다.", "If one is misread, choose another. The same input is then compared again."}
	Unread          = &Phrase{"(읽지 않음)", "(not read)"}
	Automatic       = &Phrase{"(자동으로 찾기)", "(find it for me)"}
	Rereading       = &Phrase{"다시 비교하는 중", "Comparing again"}
)

// The program beside the true run.
var (
	WrongProgram   = &Phrase{"틀린 프로그램", "A wrong program"}
	YourProgram    = &Phrase{"내 프로그램", "Your program"}
	Variable       = &Phrase{"변수", "Variable"}
	FirstWrongStep = &Phrase{"처음 틀린 단계: {0}", "First wrong step: {0}"}
	WrongBy        = &Phrase{"늦어도 여기서는 틀림: {0}", "Wrong by this step: {0}"}
	DiffersHere    = &Phrase{"값이 다릅니다", "It differs"}
	SameHere       = &Phrase{"읽은 값이 모두 맞습니다", "All that was read is right"}
	UndecidedHere  = &Phrase{"판단할 수 없습니다", "Cannot tell"}
	NotReadHere    = &Phrase{"이 단계에서는 읽은 값이 없습니다", "Nothing was read at this step"}
	ReadAfter      = &Phrase{"{0}번째 줄을 실행한 뒤의 값", "as it stood after line {0}"}
	SeenLater      = &Phrase{"값을 처음 읽을 수 있었던 ‘{0}’ 뒤의 모습입니다", "shown after “{0}”, where it could first be read"}
	StateSince     = &Phrase{"‘{0}’ 때의 상태입니다", "showing the state at “{0}”"}
	PictureSince   = &Phrase{"그림은 ‘{0}’ 때의 상태입니다", "the picture is from “{0}”"}
	OffTheReel     = &Phrase{"긴 진행이라 {0}–{1}번 장면만 그렸습니다", "of a run this long, only frames {0} to {1} are drawn"}
	ReadEarlier    = &Phrase{"(이전 값)", "(earlier)"}
	NothingToDraw  = &Phrase{"격자에 그릴 값을 읽지 못했습니다", "Nothing that goes on the board was read"}
	ToWrongStep    = &Phrase{"틀린 단계로", "To the wrong step"}
)

// window.kankan.debug.
var (
	NoCodeInEmbed   = &Phrase{"임베드에서는 코드를 실행하지 않습니다. 칸칸 페이지에서 실행하세요.", "An embed never runs code. Use the kankan page."}
	UnknownLanguage = &Phrase{"언어에는 python, cpp, java 중 하나가 와야 하는데 ‘{0}’{이} 있습니다.", "Expected python, cpp or java for the language, found “{0}”."}
	UseCommand      = &Phrase{"이 페이지에서는 {0} 코드를 실행할 수 없습니다. {1} 그런 다음 명령줄에서 실행하세요: {2}", "This page cannot run {0}. {1} Then use the command line: {2}"}
)
