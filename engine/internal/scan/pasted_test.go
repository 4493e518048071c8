package scan_test

import (
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

const (
	tray  = "3 7\n#######\n#O..RB#\n#######\n"
	siege = "3 3 1\n0 1 0\n1 0 1\n1 1 0\n"
	sea   = "2\n9 1\n0 1\n"
)

func TestWhatSurroundsAnInputIsSkippedAndNamed(t *testing.T) {
	const heading, output = "Line 1 was skipped as a heading.", "The text from line "
	for _, c := range []struct{ id, before, input, after, notice string }{
		{"marbles", "# 1\n", tray, "", heading},
		{"marbles", "###\n", tray, "", heading},
		{"marbles", "##########\n", tray, "", heading},
		{"marbles", "...\n", tray, "", heading},
		{"marbles", "예제 입력 2 ", tray, "", "“예제 입력 2” on line 1"},
		{"castle", "예제 입력 1 ", siege, "", "“예제 입력 1” on line 1"},
		{"shark", "예제 입력 1 ", sea, "", "“예제 입력 1” on line 1"},
		{"castle", "", siege, "16 나와야 함", output + "5"},
		{"castle", "", siege, "5 가 나와야 하는데…", output + "5"},
		{"castle", "", siege, "5 가 나와야 하는데 4 가 나옵니다", output + "5"},
		{"castle", "", siege, "-----\n5\n", output + "6"},
		{"shark", "-----\n", sea, "\n=====\n\n5\n2 3\n", output + "8"},
	} {
		p, _ := problems.Find(c.id)
		text := c.before + c.input + c.after
		in, err := p.Parse(text, nil)
		if err != nil || in.Text() != c.input {
			t.Errorf("%v\n%s", err, text)
		} else if got := engine.Join(" ", in.Notices...).In(engine.Locale{English: true}); !strings.HasPrefix(got, c.notice) {
			t.Errorf("the notice is %q\n%s", got, text)
		}
	}
}

func TestWhatWouldTakeAGuessIsRefused(t *testing.T) {
	for _, c := range []struct{ id, text, want string }{
		{"marbles", tray[4:], "found “#######”"},
		{"castle", "예제 입력 1 2 " + siege, ""},
		{"castle", "오늘 1 " + siege, ""},
		{"castle", siege + "1 1 0 나와야 함", "Expected the end"},
		{"castle", siege + "-----\n" + siege[:len(siege)-6], "Expected the end"},
		{"castle", strings.ReplaceAll(siege, "\n", "\n-----\n") + "1 1 0\n", "Expected the end"},
		{"2048", "1\n16 나와야 함", "Expected 1 row, found 0"},
	} {
		p, _ := problems.Find(c.id)
		if _, err := p.Parse(c.text, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q\n%s", err, c.want, c.text)
		}
	}
}
