package debug

import "kankan/engine"

// The progress of a stress test.
var (
	passedSoFarText = engine.Say("입력 {0}개 통과", "{0} {0|input|inputs} passed")
	confirmingText  = engine.Say("끝나지 않는 실행을 제한 시간까지 기다리는 중", "Giving a long run the whole time limit")
	gatheringText   = engine.Say("작은 입력을 더 실행하는 중", "Running some more small inputs")
	shrinkingText   = engine.Say("반례를 줄이는 중: {0}×{1}", "Shrinking a failure: {0}×{1}")
	matchingText    = engine.Say("흔한 실수와 맞춰 보는 중", "Checking the known mistakes")
)

// A pass.
var (
	passedText = engine.Say("입력 {0}개(최대 {1}×{2})를 모두 통과했습니다. 반례를 찾지 못했을 뿐, 맞다는 증명은 아닙니다.",
		"All {0} {0|input|inputs} passed, up to {1}×{2}. No counterexample was found, which is no proof that there is none.")
	triedText = engine.Say("함정과 예제 {0}개, 생성한 입력 {1}개, 문제의 제한을 꽉 채운 입력 {2}개를 실행했습니다.",
		"Tried: {0} {0|trap or example|traps and examples}, {1} generated, and {2} at the judge's limits.")
	outOfTimeText = engine.Say("탐색 시간({0})이 모자라 준비한 입력을 다 실행하지는 못했습니다.",
		"The time for the search ({0}) ran out before the inputs did.")
	slowestText    = engine.Say("가장 느린 실행은 {1}×{2} 입력의 {0}입니다.", "The slowest run took {0}, on a {1}×{2} board.")
	onlyPassedText = engine.Say("이 입력에서는 정답을 출력했습니다({0}). 다른 입력은 판정하지 않았습니다.",
		"The answer is right on this input ({0}). No other input was judged.")
	millisecondsText = engine.Say("{0}ms", "{0} ms")
	secondsText      = engine.Say("{0}초", "{0} s")
)

// A failure.
var (
	crashedText = engine.Say("런타임 에러: 정답이 {0}인 이 입력에서 프로그램이 비정상 종료했습니다.",
		"Crash: the program failed on this input, whose answer is {0}.")
	timedOutText = engine.Say("시간 초과: 정답이 {0}인 이 입력에서 프로그램이 제시간에 끝나지 않았습니다.",
		"Time-out: the program did not finish on this input, whose answer is {0}.")
	floodedText = engine.Say("출력 초과: 정답이 {0}인 이 입력에서 프로그램이 끝없이 출력했습니다.",
		"Endless output: the program kept printing on this input, whose answer is {0}.")
	silentText = engine.Say("오답: 정답은 {0}인데 프로그램이 아무것도 출력하지 않았습니다.",
		"Wrong answer: expected {0}, but the program printed nothing.")
	wrongText = engine.Say("오답: 정답은 {0}인데 프로그램은 {1}{을} 출력했습니다.", "Wrong answer: expected {0}, got {1}.")

	largestTimeOutText = engine.Say(
		"문제의 제한에서 가장 큰 격자({0}×{1})에서 {2}{을} 넘겼고, 오답은 찾지 못했습니다. 채점 데이터에는 이만큼 무거운 입력이 없을 수도 있으니, 느릴 뿐 맞는 프로그램일 수 있습니다.",
		"It ran for over {2} on a largest board ({0}×{1}), and no wrong answer was found. The judge's tests may hold nothing as heavy, so the program may be right and only slow.")
	slowSearchText = engine.Say("{0}×{1} 격자 하나에서는 {2} 안에 끝나지 않아 답을 확인하지 못했습니다. 채점 서버에 이만큼 무거운 입력이 있다면 시간 초과입니다. --timeout을 늘리면 확인할 수 있습니다.",
		"On one {0}×{1} board it did not finish within {2}, so that answer was not checked. A judge with a test as heavy would time it out. Raise --timeout to check it.")
	largeTimeOutText = engine.Say(
		"큰 격자({0}×{1})에서 {2}{을} 넘겼고, 오답은 찾지 못했습니다. 채점 데이터에는 이만큼 무거운 입력이 없을 수도 있으니, 느릴 뿐 맞는 프로그램일 수 있습니다.",
		"It ran for over {2} on a large board ({0}×{1}), and no wrong answer was found. The judge's tests may hold nothing as heavy, so the program may be right and only slow.")
	variesText = engine.Say(
		"같은 입력인데 실행할 때마다 결과가 다릅니다({0}, 다시 실행하면 {1}). 초기화하지 않은 변수, 배열 범위를 벗어난 접근, set의 순서, 난수를 확인하세요.",
		"The result varies between runs on this same input: {0}, and then {1}. Look for an uninitialised variable, an index out of bounds, the order of a set, or random numbers.")
	aCrashText   = engine.Say("런타임 에러", "a crash")
	aTimeOutText = engine.Say("시간 초과", "a time-out")
	aFloodText   = engine.Say("출력 초과", "endless output")
)

// What may be the cause.
var (
	noSuspectText = engine.Say("입력 {0}개로 확인했지만 흔한 실수와는 일치하지 않습니다.",
		"No known mistake agrees with the program on all {0} {0|input|inputs} tried.")
	suspectsText = engine.Say("맞춰 본 입력 {0}개에서 아래 실수와 답이 모두 같았습니다. 이것이 원인일 수 있습니다.",
		"{1|This mistake agrees|These mistakes agree} with the program on all {0} {0|input|inputs} compared, and may be the cause.")
	nearText = engine.Say("꼭 맞는 실수는 없지만 아래 실수가 거의 맞습니다. 버그가 둘 이상일 수 있습니다. {1}",
		"No known mistake fits every input, but {0|this one nearly does|these nearly do}, so there may be more than one bug. {1}")
	nearCountText = engine.Say("‘{0}’ 실수로 답이 달라지는 입력 {1}개 중 {2}개에서 프로그램이 바로 그 답을 냈습니다.",
		"“{0}” changes the answer of {1} inputs, and on {2} of them the program gave just that answer.")
	optionFitsText = engine.Say("다만 {0} 맞춰 본 입력 {1}개의 답이 모두 맞습니다.",
		"But its answers are right on all {1} inputs compared {0}.")
	optionText  = engine.Say("{0}{을} {1}{로} 보면(--{2} {1})", "if the {0} is {1} (--{2} {1})")
	editionText = engine.Say("{0}{이} {1}인 {3}번 문제로 보면(--{2} {1})", "as problem {3}, where the {0} is {1} (--{2} {1})")
)

// The notes.
var (
	countedText = engine.Say("프로그램이 테스트 케이스 수를 먼저 읽어서, 입력마다 첫 줄에 1을 넣었습니다. 원래 문제의 입력에는 이 줄이 없습니다.",
		"The program reads a count of cases first, so each input was given after a line with 1. The problem's own input has no such line.")
	staleText = engine.Say("따로 실행하면 맞는 케이스가 다른 케이스 뒤에서는 틀립니다. 케이스마다 변수를 모두 초기화하세요.",
		"A case that is right alone goes wrong after another one. Reset every variable for each case.")
	labelledText = engine.Say("답 앞의 ‘#1’은 빼고 채점했습니다. 답만 받는 채점 서버에 낼 때는 지우세요.",
		"The “#1” before the answer was passed over. Remove it for a judge that wants the answer alone.")
	twiceText = engine.Say("입력 {1}개 중 {0}개에서 답을 두 번 출력했습니다. 채점 서버에서는 오답이니 한 번만 출력하세요.",
		"The answer was printed twice, on {0} of {1} {1|input|inputs}. A judge would refuse that, so print it once.")
	printsMoreText = engine.Say("입력 {1}개 중 {0}개에서 답 앞에 다른 출력이 있어, 출력의 끝만 답으로 보았습니다. 채점 서버에서는 오답이니 제출 전에 지우세요.",
		"Other output came before the answer, on {0} of {1} {1|input|inputs}, and only the end was taken as the answer. A judge would refuse that, so remove it before you submit.")
	afterwardsText = engine.Say("출력이 정답으로 시작하지만 그 뒤에 다른 내용이 이어집니다. 답을 맨 마지막에 출력하고, 출력한 뒤에는 프로그램을 끝내세요.",
		"The output begins with the right answer, but more follows. Print the answer last, and stop once it is printed.")
	constantText = engine.Say("입력 {1}개에서 모두 {0}{을} 출력했습니다. 표준 입력을 읽고 있는지, 답을 갱신하고 있는지 확인하세요.",
		"It printed {0} for all {1} inputs. Check that it reads standard input, and that the answer is ever updated.")
	ownIllegalText = engine.Say("직접 준 입력은 원래 문제의 제한을 벗어나므로, 맞는 프로그램도 틀릴 수 있습니다.",
		"Your input is outside the judge's limits, so even a right program may fail on it.")
	ownFailedText = engine.Say("그 입력의 정답은 {1}인데 프로그램의 결과는 {0}입니다. 판정에는 넣지 않았습니다.",
		"Its answer is {1}, and the program's result was {0}. That does not count towards the verdict.")
)
