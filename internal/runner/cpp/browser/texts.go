package browser

import "kankan/engine"

// What the page cannot do, though a judge may.
var (
	noToolchain = engine.Say(
		"C++ 컴파일러를 실행하지 못했습니다({0}). 연결을 확인하고 다시 해 보세요. 코드는 그대로 있습니다.",
		"The C++ compiler could not run ({0}). Check the connection and try again. Your code is kept.")
	noRoom = engine.Say(
		"이 기기에서는 C++ 컴파일러와 프로그램을 돌릴 메모리가 모자랍니다({0}). 다른 탭을 닫고 다시 해 보거나, 아주 큰 배열을 줄이거나, 컴퓨터에서 kankan debug로 실행하세요. 코드는 그대로 있습니다.",
		"This device lacks the memory for the C++ compiler and your program ({0}). Close other tabs and try again, shrink any huge array, or run kankan debug on a computer. Your code is kept.")
	smallHeap = engine.Say(
		"프로그램이 채점 서버의 한도에 닿기 전에 이 기기의 메모리가 바닥나서 판정할 수 없습니다. 이 줄에서 큐나 벡터가 끝없이 자라지 않는지 확인하거나 kankan debug로 실행하세요.",
		"This device ran out of memory before a judge would have, so it cannot tell. Check that no queue or vector grows for ever at this line, or use kankan debug.")
	shallowStack = engine.Say(
		"재귀가 이 브라우저의 스택보다 깊어서(stack overflow), 끝나지 않는 재귀인지 깊기만 한 것인지 알 수 없습니다. 이 줄의 종료 조건을 확인하거나, 최신 Chrome, Edge, Firefox 또는 kankan debug로 실행하세요.",
		"The recursion is deeper than this browser's stack (a stack overflow), so it cannot tell an endless one from a deep one. Check where it should end, or use a current Chrome, Edge or Firefox, or kankan debug.")
	noExceptions = engine.Say(
		"이 페이지의 컴파일러는 예외(try, throw)를 지원하지 않습니다. 그 부분을 빼거나 명령줄의 kankan debug로 실행하세요.",
		"The page's compiler has no exceptions (try and throw). Leave them out, or use kankan debug on the command line.")
	onlyGCC = engine.Say(
		"{0} 헤더는 GCC 전용이라 이 페이지에 없습니다. 그 줄을 빼거나 명령줄의 kankan debug로 실행하세요.",
		"The header {0} is GCC's own, and the page lacks it. Leave it out, or use kankan debug on the command line.")
	largeGlobals = engine.Say(
		"전역 배열이 모두 합쳐 1 GB를 넘어 이 페이지에서는 실행할 수 없습니다. 배열 크기를 줄이세요.",
		"The global arrays come to more than 1 GB, which the page cannot run. Make them smaller.")
	otherLibrary = engine.Say(
		"이 페이지는 Clang과 libc++를 씁니다. g++에서는 컴파일된다면 비교 함수에 const를 붙여 보거나 kankan debug로 실행하세요.",
		"The page uses Clang and libc++. If g++ takes this code, try making the comparison const, or use kankan debug.")
)
