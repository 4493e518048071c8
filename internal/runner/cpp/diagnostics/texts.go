package diagnostics

import "kankan/engine"

// Why a program does not build.
var (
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
)

// What a compiler that accepts it has to say.
var (
	needsOlderCpp = engine.Say(
		"C++17로는 컴파일되지 않아 C++14로 컴파일했습니다. 제출할 때도 C++14를 고르세요.",
		"The program compiles as C++14 but not as C++17. Choose C++14 when you submit.")
	needsNewerCpp = engine.Say(
		"C++17로는 컴파일되지 않아 C++20으로 컴파일했습니다. 시험장에서 C++20을 쓸 수 있는지 확인하세요.",
		"The program compiles as C++20 but not as C++17. Check that your judge offers C++20.")
	readBeforeSet = engine.Say(
		"{0} 변수를 초기화하지 않고 읽습니다. 선언할 때 값을 넣어 주세요.",
		"{0} is read before it has a value. Give it one where it is declared.")
	unsequenced = engine.Say(
		"한 식 안에서 {0} 변수를 바꾸면서 또 씁니다. 계산 순서가 컴파일러마다 다르니 문장을 나누세요.",
		"One expression both changes {0} and uses it, in an order that differs between compilers. Split the statement.")
	wrongFormat = engine.Say(
		"scanf 서식은 {0} 형식을 받는데 인자는 {1} 형식입니다. 서식이나 변수의 형식을 고치세요.",
		"The scanf format expects {0}, and is given {1}. Change the format or the variable.")
)
