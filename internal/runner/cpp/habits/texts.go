package habits

import "kankan/engine"

// told is for the habits that the runtime tells of, by its word for each.
var told = map[string]engine.Text{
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
)

// Where the page differs from a judge.
var (
	narrowLong = engine.Say(
		"이 페이지에서는 long을 32비트로 실행했습니다. 채점 서버에서는 64비트라 큰 수에서 결과가 다를 수 있으니 long long을 쓰세요.",
		"This page ran long with 32 bits. A judge gives it 64, so large numbers may come out otherwise there: use long long.")
	otherOrder = engine.Say(
		"unordered 컨테이너를 도는 순서는 이 페이지와 채점 서버가 다릅니다. 답이 그 순서에 달려 있다면 결과도 다를 수 있습니다.",
		"An unordered container is walked in another order here than on a judge. If the answer depends on that order, so does the verdict.")
	mixedStreams = engine.Say(
		"sync_with_stdio(false) 뒤에 {0}, {1} 두 가지를 섞어 씁니다. 여기서는 동작하지만 채점 서버에서는 입출력이 뒤섞이니 하나만 쓰세요.",
		"After sync_with_stdio(false), the program uses both {0} and {1}. That works here, and jumbles the text on a judge: keep to one.")
	lacksHeader = engine.Say(
		"#include <{0}> 줄이 없습니다. 여기서는 컴파일되지만 채점 서버에서는 안 될 수 있습니다.",
		"#include <{0}> is missing. The program compiles here, and may not on a judge.")
	takenName = engine.Say(
		"표준 라이브러리에도 있는 이름({0})을 내 코드의 것으로 읽었습니다. 채점 서버가 모호하다고 하면 이름을 바꾸세요.",
		"The standard library has a {0} too, and yours was taken. If a judge calls it ambiguous, rename it.")
)
