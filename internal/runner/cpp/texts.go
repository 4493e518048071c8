package cpp

import (
	"runtime"

	"kankan/engine"
)

// Why a program cannot be judged.
var (
	noCompiler = engine.Say(
		"컴파일러를 찾지 못했습니다. PATH에 {0}나 {1} 명령이 있어야 합니다. {3} 다른 곳에 설치했다면 환경 변수 {2}에 경로를 적어 주세요.",
		"No compiler was found: neither {0} nor {1} is on PATH. {3} If yours is elsewhere, set {2} to its path.")
	badCompiler = engine.Say(
		"환경 변수 {0}에 적힌 컴파일러({1})를 실행할 수 없습니다. GCC나 Clang의 경로로 고치거나 변수를 지워 주세요.",
		"{0} names {1}, which cannot be run. Set it to the path of GCC or Clang, or unset it.")
	brokenCompiler = engine.Say(
		"{0} 명령으로 간단한 C 파일도 컴파일되지 않습니다: {1}. 컴파일러를 다시 설치해 주세요.",
		"{0} cannot compile a plain C file: {1}. Install the compiler again.")
	compileError = engine.Say(
		"컴파일 오류입니다: {0}. 고친 뒤 다시 실행해 주세요.",
		"The program does not compile: {0}. Mend that and try again.")
	addHeader = engine.Say("맨 위에 {0} 줄이 필요할 수 있습니다.", "It may need {0} at the top.")
	noHeader  = engine.Say(
		"헤더 파일을 찾지 못했습니다: {0}. 표준 헤더가 아니면 채점 서버에도 없으니 이 #include를 지워 주세요.",
		"The header {0} was not found. Unless it is a standard one, a judge lacks it too: remove this #include.")
	noMain = engine.Say(
		"main 함수가 없습니다. 표준 입력을 읽고 답을 출력하는 main을 넣어 주세요.",
		"The program has no main function. Add one that reads the input and prints the answer.")
	notDefined = engine.Say(
		"쓰이기만 하고 정의되지 않은 이름이 있습니다: {0}. 철자와 매개변수를 확인하거나 정의를 넣어 주세요.",
		"{0} is used but never defined. Check its spelling and its parameters, or define it.")
	cannotStart = engine.Say(
		"컴파일한 프로그램을 실행하지 못했습니다: {0}. 백신이 막고 있거나 임시 폴더에서 실행이 금지되어 있는지 확인해 주세요.",
		"The compiled program cannot be started: {0}. Check that no virus scanner blocks it, and that programs may run from the temporary folder.")
)

func howToInstall() engine.Text {
	switch runtime.GOOS {
	case "windows":
		return engine.Say(
			"MinGW-w64를 설치하고(https://www.msys2.org) 그 bin 폴더를 PATH에 넣어 주세요. Visual Studio의 컴파일러는 쓸 수 없습니다.",
			"Install MinGW-w64 (https://www.msys2.org) and add its bin folder to PATH. Visual Studio's compiler cannot be used.")
	case "darwin":
		return engine.Say("xcode-select --install 명령으로 설치해 주세요.", "Install one with: xcode-select --install.")
	}
	return engine.Say("sudo apt install g++ 같은 명령으로 설치해 주세요.", "Install one, as with: sudo apt install g++.")
}

// habitNotes are for the habits that the runtime tells of, by its word for each.
var habitNotes = map[string]engine.Text{
	"reads": engine.Say(
		"파일을 읽는 코드에 테스트 입력을 대신 넣었습니다. 채점 서버는 표준 입력으로 주니 제출하기 전에 이 줄을 지우세요.",
		"The program reads a file, and was given the input under test in its place. A judge uses standard input, so remove this before you submit."),
	"writes": engine.Say(
		"파일에 쓰는 코드가 있지만 그 파일은 만들지 않았습니다. 채점 서버는 표준 출력만 읽으니 제출하기 전에 이 줄을 지우세요.",
		"The program writes to a file, which was not made. A judge reads only standard output, so remove this before you submit."),
	"pause": engine.Say(
		"이 system 호출은 건너뛰었습니다. 채점 서버가 거부할 수 있으니 제출하기 전에 지우세요.",
		"This call of system was skipped. A judge may refuse it, so remove it before you submit."),
	"scanf_s": onlyMicrosoft.With("scanf_s", "scanf"),
}

// The habits that the source itself shows.
var (
	onlyMicrosoft = engine.Say(
		"{0} 대신 {1} 기준으로 실행했습니다. Visual Studio 전용이라 채점 서버에서는 컴파일되지 않으니 제출하기 전에 바꾸세요.",
		"{0} was read as {1}. Only Visual Studio has it, so change it before you submit.")
	usedVoidMain = engine.Say(
		"void main을 int main처럼 실행했습니다. 채점 서버는 거부할 수 있으니 제출하기 전에 바꾸세요.",
		"void main was run as int main. A judge may refuse it, so change it before you submit.")
	usedProjectHeader = engine.Say(
		"Visual Studio 프로젝트용 헤더는 건너뛰었습니다. 채점 서버에는 없으니 제출하기 전에 지우세요.",
		"This header of a Visual Studio project was skipped. A judge lacks it, so remove it before you submit.")
	needsOlderCpp = engine.Say(
		"C++17로는 컴파일되지 않아 C++14로 컴파일했습니다. 제출할 때도 C++14를 고르세요.",
		"The program compiles as C++14 but not as C++17. Choose C++14 when you submit.")
	needsNewerCpp = engine.Say(
		"C++17로는 컴파일되지 않아 C++20으로 컴파일했습니다. 시험장에서 C++20을 쓸 수 있는지 확인하세요.",
		"The program compiles as C++20 but not as C++17. Check that your judge offers C++20.")
)

// Undefined behaviour.
var (
	outOfBounds = engine.Say(
		"인덱스가 범위를 벗어났습니다: {0}의 크기는 {2}인데 인덱스는 {1}입니다. 접근하기 전에 범위를 검사하거나 크기를 늘리세요.",
		"Index {1} is out of bounds for {0}, whose size is {2}. Test the index before you use it, or make more room.")
	emptyContainer = engine.Say(
		"비어 있는 컨테이너에서 {0} 호출이 일어났습니다. 먼저 empty()를 확인하세요.",
		"{0} was called on an empty container. Test empty() first.")
	zeroDivisor = engine.Say(
		"0으로 나누었습니다: {0}의 값이 0입니다. 나누기 전에 확인하세요.",
		"Division by zero: {0} is 0. Test it before you divide.")
	noReturn = engine.Say(
		"{0} 함수가 값을 반환하지 않고 끝났습니다. return을 넣거나 반환형을 void로 바꾸세요.",
		"{0} came to its end without returning a value. Add a return, or make it void.")
	readBeforeSet = engine.Say(
		"{0} 변수를 초기화하지 않고 읽습니다. 선언할 때 값을 넣어 주세요.",
		"{0} is read before it has a value. Give it one where it is declared.")
)

// What watching cannot do.
var (
	noParser = engine.Say(
		"이 kankan은 C++ 파서 없이 빌드되어 채점만 할 수 있고, 틀린 단계와 줄은 찾지 못합니다. 릴리스를 내려받거나 npm을 설치하고 make build로 다시 빌드하세요.",
		"This kankan was built without its C++ parser, so it can judge but cannot name a step or a line. Download a release, or install npm and run make build again.")
	cannotWatch = engine.Say(
		"이 프로그램은 실행 과정을 지켜볼 수 없어 답만 채점했습니다({0}).",
		"This program cannot be watched, so only its answers were judged ({0}).")
	withOnlyLines = engine.Say(
		"이 프로그램에서는 변수를 지켜보거나 인덱스 범위를 검사하지 못했습니다({0}).",
		"This program's variables could not be watched, nor its indexes checked ({0}).")
)
