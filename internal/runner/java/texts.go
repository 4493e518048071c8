package java

import (
	"strings"

	"kankan/engine"
	"kankan/internal/subject"
)

var (
	noJava = engine.Say(
		"Java를 찾지 못했습니다. JDK 8 이상을 설치하고, bin 폴더를 PATH에 넣거나 JAVA_HOME을 설정하세요.",
		"Java was not found. Install a JDK, version 8 or later, and put its bin folder on PATH or set JAVA_HOME.")
	onlyJRE = engine.Say(
		"{0}에는 컴파일러(javac)가 없습니다. JRE가 아닌 JDK 8 이상을 설치하고, bin 폴더를 PATH에 넣거나 JAVA_HOME을 설정하세요.",
		"{0} comes with no compiler (javac). Install a JDK rather than a JRE, version 8 or later, "+
			"and put its bin folder on PATH or set JAVA_HOME.")
	brokenJDK = engine.Say(
		"{0} 실행에 실패했습니다. JAVA_HOME을 JDK 8 이상이 설치된 폴더로 설정하세요.\n{1}",
		"{0} did not work. Set JAVA_HOME to the folder of a JDK, version 8 or later.\n{1}")
	noScratch = engine.Say(
		"임시 폴더에 쓸 수 없습니다. 디스크의 빈 공간과 권한을 확인하세요: {0}",
		"The temporary folder cannot be written to. Check its free space and permissions: {0}")
	noMain = engine.Say(
		"public static void main(String[] args)가 있는 클래스가 없습니다. 표준 입력을 읽고 답을 출력하는 main을 추가하세요.",
		"No class has a public static void main(String[] args). Add one that reads standard input and prints the answer.")
	vanished = engine.Say(
		"프로그램을 실행하던 JVM이 갑자기 종료되었습니다. 메모리가 충분한지 확인하고 다시 실행하세요.",
		"The JVM ended abruptly while it ran the program. Check that there is enough free memory, and try again.")
	badLine = engine.Say(
		"{0}번째 줄에서 컴파일 오류가 났습니다(JDK {2}). 고친 뒤 다시 실행하세요.\n{1}",
		"Line {0} does not compile with JDK {2}. Fix it and try again.\n{1}")
	badSource = engine.Say(
		"컴파일 오류가 났습니다(JDK {1}). 고친 뒤 다시 실행하세요.\n{0}",
		"The program does not compile with JDK {1}. Fix it and try again.\n{0}")
)

// noteTexts holds the notes by the names that the host gives them. {0} is what a note is about.
var noteTexts = map[string]subject.Note{
	"package": {Kind: subject.Warning, Text: engine.Say(
		"채점 서버는 package 줄이 있는 코드를 실행하지 못합니다. 제출하기 전에 지우세요.",
		"A judge cannot run a program with a package line. Remove it before you submit.")},
	"class": {Kind: subject.Warning, Text: engine.Say(
		"main이 {0} 클래스에 있습니다. 제출하기 전에 클래스 이름을 Main(SWEA에서는 Solution)으로 바꾸세요.",
		"main is in the class {0}. Rename it Main (Solution on SWEA) before you submit.")},
	"unflushed": {Kind: subject.Warning, Text: engine.Say(
		"{0}에 flush()나 close()를 호출하지 않습니다. 버퍼에 남은 내용은 출력되지 않습니다.",
		"The {0} is never flushed or closed, so what is left in its buffer is not printed.")},
	"unread": {Kind: subject.Warning, Text: engine.Say(
		"프로그램이 입력을 읽지 않았습니다. 코드에 적어 둔 예제 대신 System.in을 읽으세요.",
		"The program did not read its input. Read System.in, and not an example written into the code.")},
	"deep": {Kind: subject.Warning, Text: engine.Say(
		"시간이 다 되었을 때 재귀 호출의 깊이가 1,000을 넘었습니다. 재귀의 종료 조건을 확인하세요.",
		"The recursion was over 1,000 calls deep when time ran out. Check that it has a way to end.")},
	"read": {Kind: subject.Adapted, Text: engine.Say(
		"{0} 파일 대신 테스트 입력을 주었습니다. 채점 서버에는 이 파일이 없으니, 제출할 때는 System.in을 읽으세요.",
		"The input under test was given in place of {0}. A judge has no such file, so read System.in when you submit.")},
	"write": {Kind: subject.Adapted, Text: engine.Say(
		"{0} 파일에 쓴 내용을 출력으로 보았습니다. 채점 서버는 파일을 읽지 않으니, 제출할 때는 System.out에 출력하세요.",
		"What was written to {0} was taken as the output. A judge reads no file, so print to System.out when you submit.")},
}

func compileError(line int, message, version string) engine.Text {
	message = strings.TrimSpace(strings.ReplaceAll(message, "\r", ""))
	if line == 0 {
		return badSource.With(message, version)
	}
	return badLine.With(line, message, version)
}

func jvmLost(said string) engine.Text {
	if said == "" {
		return vanished
	}
	return engine.Join("\n", vanished, engine.Plain(said))
}
