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

var noParser = engine.Say(
	"이 kankan은 C++ 파서 없이 빌드되어 채점만 할 수 있고, 틀린 단계와 줄은 찾지 못합니다. 릴리스를 내려받거나 npm을 설치하고 make build로 다시 빌드하세요.",
	"This kankan was built without its C++ parser, so it can judge but cannot name a step or a line. Download a release, or install npm and run make build again.")
