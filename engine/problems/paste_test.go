package problems_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

var (
	headings = []string{
		"", "", "", "반례입니다\n", "**입력**\n\n", "### 예제 입력 1\n", "Input:\n", "TC2\n", "// test 3\n", "[백준] 17135\n", "N=3 일 때\n",
		"###\n", "...\n",
		"민수 — 오늘 오후 3:21\n", "kim_99 — 01/05/2024 3:21 PM\n", "Min Kim\n  3:21 PM\n", "--------------- 2024년 1월 5일 금요일 ---------------\n",
	}
	labels = []string{
		"", "", "", "", "입력: ", "입력:", "반례) ", "반례 2) ", "TC1: ", "Case #3: ", "#1: ", "17135 반례: ", "**Input:** ", "입력 → ", "input => ", "[반례] ",
		"[이름] [오후 3:21] ", "[1조 민수] [15:21] ", "[3:21 PM] kim_99: ", "[오후 3:21]민수: ", "[15:21] <kim> ",
		"2024년 1월 5일 오후 3:21, 민수 : ", "2024. 1. 5. 15:21, 민수 : ",
	}
	rowEnds = []string{
		" => 8", "=>8", " -> 8", " --> -1", " → 8", " // 8", " # 8", " <- 8", " 답: 8", " 정답 8", " ans=8", " (Output: 8)", " 정답 8, 오답 4", " => 8 9",
	}
	answers = []string{
		"", "=> 8", "-> 8", "→ 8", "= 8", "=>\n8", "답: 8", "정답 8", "정답은 8입니다.", "ans=8", "answer = [8, 9]", "Output: 8", "**정답**: 8", "**Output:** -1",
		"// 8", "# 8", "#1 8", "/* 8 */", "# 출력\n8", "#### 예제 출력 1\n8", "정답: 8\n오답: 4", "expected 8, got 4", "8 (정답)\n4 (오답)",
		"\n**정답**\n\n```\n8\n```\n\n**출력**\n\n```\n4\n```", "8이 나와야 하는데 4가 나와요", "정답\n8\n제 코드는\n4\n가 나옵니다. 감사합니다!",
		"Output: 8 9 10", "출력\n8 9\n10 11\n12", "[민수] [오후 3:22] 답 8", "감사합니다",
		"16 나와야 함", "5 가 나와야 하는데…", "5 가 나와야 하는데 4 가 나와요",
	}
	// Each is what stands before the rows, a row, and what stands after them.
	arrays = [][3]string{
		{"board = [", "[%s]", "]"}, {"board = np.array([", "[%s]", "])"}, {"int a[3][3] = {", "{%s}", "};"}, {"int a[20][20] =\n{", "{%s}", "};"},
		{"vector<vector<int>> v = {", "{%s}", "};"}, {"vector<vector<int>> v{", "{ %s }", "};"},
		{"int[][] map = new int[][]{", "{%s}", "};"}, {"static int[][] transposed = {", "new int[]{%s}", "};"},
	}
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// linesOf leaves out empty lines, which mean nothing to the reader.
func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// declared writes the last rows of an input as an array.
func declared(random *rand.Rand, lines []string, rows int) []string {
	array, head := pick(random, arrays), len(lines)-rows
	var list []string
	for _, row := range lines[head:] {
		if strings.Contains(row, "#") {
			row = "'" + strings.Join(strings.Split(row, ""), "' '") + "'"
		}
		list = append(list, fmt.Sprintf(array[1], strings.ReplaceAll(row, " ", ", ")))
	}
	first, between := pick(random, []string{"", "\n  "}), pick(random, []string{", ", ",\n  "})
	if strings.HasPrefix(array[1], "new") {
		first, between = "\n  ", ",\n  "
	}
	return append(lines[:head:head], array[0]+first+strings.Join(list, between)+array[2])
}

// decorated pastes an input the way people do. The board is its last rows, if it has any.
func decorated(random *rand.Rand, lines []string, rows int) string {
	if rows > 0 && random.IntN(4) == 0 {
		lines = declared(random, lines, rows)
	}
	text, answer := strings.Join(lines, "\n"), pick(random, answers)
	if random.IntN(3) == 0 {
		text, answer = text+pick(random, rowEnds), ""
	}
	if label := pick(random, labels); label == "" && random.IntN(2) == 0 {
		text = "```text\n" + text + "\n```"
	} else {
		text = label + text
	}
	return pick(random, headings) + text + "\n" + answer
}

func boardRows(p *engine.Problem, s engine.Sheet) int {
	if !strings.HasSuffix(p.Write(s), "\n"+linesOf(p.Form.Print(s.Grid))[s.Grid.Rows-1]+"\n") || s.List != nil || s.Listings != nil {
		return 0
	}
	return s.Grid.Rows
}

func TestPastedInputsReadLikeTheCleanOne(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(600) {
			random, clean := rand.New(rand.NewPCG(seed, 3)), small(t, p, seed)
			text := decorated(random, linesOf(clean.Text()), boardRows(p, clean.Sheet))
			in, err := p.Parse(text, nil)
			if err != nil || !sameSheet(in.Sheet, clean.Sheet) || !in.Legal {
				t.Fatalf("seed %d: %v\n%s", seed, err, text)
			}
			if dropped := digitsIn(strings.Replace(text, "예제 입력 1", "", 1)) - digitsIn(clean.Text()); dropped > 1 && in.Notices == nil {
				t.Fatalf("seed %d: no notice\n%s", seed, text)
			}
		}
	})
}

func digitsIn(text string) int {
	return len(text) - len(strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return -1
		}
		return r
	}, text))
}

// damaged adds or removes one line or one value, and returns the change in the number of lines.
func damaged(random *rand.Rand, lines []string) ([]string, int) {
	lines = slices.Clone(lines)
	at := pick(random, []int{0, len(lines) - 1, random.IntN(len(lines))})
	last := strings.LastIndexByte(lines[at], ' ')
	if strings.Contains(lines[at], "#") {
		last = len(lines[at]) - 1
	}
	switch kind := random.IntN(4); {
	case kind == 0:
		return slices.Insert(lines, at, lines[at]), 1
	case kind == 1 && last > 0:
		lines[at] = lines[at][:last]
	case kind == 2 && last > 0:
		lines[at] += lines[at][last:]
	case kind == 2:
		lines[at] += " " + lines[at]
	default:
		return slices.Delete(lines, at, at+1), -1
	}
	return lines, 0
}

func TestDamageIsNeverHiddenByWhatSurroundsIt(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(500) {
			random := rand.New(rand.NewPCG(seed, 4))
			// On a board of one cell, too much else is a valid input as well.
			sheet := p.Random(seed, max(smallSize(p, seed%4), 2), -1)
			lines, more := damaged(random, linesOf(p.Write(sheet)))
			if _, err := p.Read(strings.Join(lines, "\n")); err == nil || len(lines) == 0 {
				continue
			}
			rows := boardRows(p, sheet)
			text := decorated(random, lines, max(0, min(rows, rows+more, len(lines)-1)))
			got, err := p.Read(text)
			// A lone number may belong to a title, as in "[반례] 2", if a whole input follows it.
			rest, _ := p.Read(strings.Join(lines[1:], "\n"))
			titled := !strings.Contains(lines[0], " ") && sameSheet(got, rest) && got.Skipped != nil
			if err == nil && !titled {
				t.Fatalf("seed %d: read\n%s\nfrom\n%s", seed, p.Write(got), text)
			} else if err != nil && engine.AsError(err).Line == 0 {
				t.Fatalf("seed %d: no line in %q", seed, err)
			}
		}
	})
}

func TestSeveralInputsAreOfferedAsAChoice(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(100) {
			random, count := rand.New(rand.NewPCG(seed, 5)), 2+int(seed%3)
			text := pick(random, []string{"", fmt.Sprintln(count)})
			var want []string
			for i := range count {
				sheet := p.Random(seed*4+uint64(i), max(smallSize(p, random.Uint64N(4)), 2), -1)
				want = append(want, p.Write(sheet))
				before := pick(random, []string{"", "", "\n", "예제 입력 2\n", "TC2: ", "반례 2) ", "[민수] [오후 3:21] "})
				text += before + want[i] + pick(random, []string{"", "", "=> 8\n", "정답: 8\n", "예제 출력 2\n8\n"})
			}
			_, err := p.Parse(text, nil)
			if err == nil || !strings.Contains(err.Error(), fmt.Sprint("holds ", count, " inputs")) {
				t.Fatalf("seed %d: %v\n%s", seed, err, text)
			}
			var got []string
			for _, input := range engine.AsError(err).Inputs {
				got = append(got, parse(t, p, input).Text())
			}
			if checkText(t, engine.AsError(err).Text()); !slices.Equal(got, want) {
				t.Fatalf("seed %d: offered %q\n%s", seed, got, text)
			}
		}
	})
}

func TestLineNumbersAreNamed(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(100) {
			clean := parse(t, p, p.Write(p.Random(seed, max(smallSize(p, seed), 2), -1)))
			if len(linesOf(clean.Text())) == 1 {
				continue // one number makes no count
			}
			format := []string{"%d %s\n", "%3d\t%s\n", "%d: %s\n", "%d. %s\n", "%d | %s\n", "%02d) %s\n"}[seed/6%6]
			var beside, above string
			for i, line := range linesOf(clean.Text()) {
				beside, above = beside+fmt.Sprintf(format, i+1, line), above+fmt.Sprintln(i+1)
			}
			texts := []string{beside, "```\n" + beside + "```\n정답: 8\n"}
			if continuesCount := strings.Fields(clean.Text())[0] == fmt.Sprint(len(linesOf(above))+1); !continuesCount {
				texts = append(texts, above+clean.Text()+"cs\n")
			}
			for _, text := range texts {
				in, err := p.Parse(text, nil)
				if err != nil || in.Text() != clean.Text() || !strings.Contains(engine.Join(" ", in.Notices...).In(english), "line numbers") {
					t.Fatalf("seed %d: %v\n%s", seed, err, text)
				}
			}
		}
	})
}

func TestWhatIsSkippedIsNamedInBothLanguages(t *testing.T) {
	const board = "0 1 0\n1 0 1\n1 1 0\n"
	p, _ := problems.Find("castle")
	for text, want := range map[string]string{
		"int N = 3, M = 3, D = 1;\n" + board:                          "",
		"n=3\nm=3\nd=1\n" + board:                                     "",
		"N, M, D = 3, 3, 1\n" + board:                                 "",
		"3 3 1 // N M D\n" + board + "thanks!":                        "",
		"TC1: 3 3 1\n" + board:                                        "“TC1:” on line 1 was skipped as no part of the input.",
		"TC1: 3 3 1 // 5\n" + board:                                   "2 stretches of text were skipped as no part of the input, starting with “TC1:” on line 1.",
		"Today at 3:21 PM\n3 3 1\n" + board:                           "Line 1 was skipped as a heading.",
		"1\n3 3 1\n" + board:                                          "Line 1 was skipped as the number of inputs.",
		"3 3 1\n" + board + "answer\n" + strings.Repeat("5 6\n", 500): "The text from line 5 on was skipped as the expected output.",
	} {
		in := parse(t, p, text)
		checkText(t, in.Notices...)
		if got := engine.Join(" ", in.Notices...).In(english); got != want || in.Text() != "3 3 1\n"+board {
			t.Errorf("%q from\n%s", got, text)
		}
	}
}

func TestNoChoiceIsOfferedWithAnInvalidInput(t *testing.T) {
	p, _ := problems.Find("shark")
	if _, err := p.Parse("2\n9 0\n0 1\n2\n0 0\n0 1\n", nil); err == nil || engine.AsError(err).Inputs != nil {
		t.Errorf("got %#v", err)
	}
}

func TestReportedPastes(t *testing.T) {
	for name, want := range map[string]string{
		"2048-arrow-answer":           "8\n",
		"2048-right-and-wrong-answer": "8\n",
		"castle-chat-prefix":          "5\n",
		"castle-java-array":           "5\n",
		"castle-line-numbers":         "5\n",
		"castle-two-cases":            "Line 6, column 1: The text holds 2 inputs, and the second begins here. Give one at a time.\n",
	} {
		id, _, _ := strings.Cut(name, "-")
		p, _ := problems.Find(id)
		text, _ := os.ReadFile("testdata/pasted/" + name + ".txt")
		if got := outcome(p, string(text), "", "answer"); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
