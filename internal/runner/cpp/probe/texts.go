package probe

import "kankan/engine"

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
)

// What watching cannot do.
var (
	cannotWatch = engine.Say(
		"이 프로그램은 실행 과정을 지켜볼 수 없어 답만 채점했습니다({0}).",
		"This program cannot be watched, so only its answers were judged ({0}).")
	withOnlyLines = engine.Say(
		"이 프로그램에서는 변수를 지켜보거나 인덱스 범위를 검사하지 못했습니다({0}).",
		"This program's variables could not be watched, nor its indexes checked ({0}).")
)
