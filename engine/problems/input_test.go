package problems_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"kankan/engine"
	"kankan/engine/problems"
)

func TestSavedFormsGiveTheAnswer(t *testing.T) {
	files, _ := filepath.Glob("testdata/forms/*/*.in")
	if len(files) < 50 {
		t.Fatalf("found only %d forms", len(files))
	}
	for _, file := range files {
		p, _ := problems.Find(filepath.Base(filepath.Dir(file)))
		text, _ := os.ReadFile(file)
		want, _ := os.ReadFile(filepath.Join(filepath.Dir(file), "answer"))
		if got := outcome(p, string(text), "", "answer"); got != string(want) {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
}

func inUTF16(text string, bigEndian bool) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

func spellings(clean string) map[string]string {
	replace := func(old, with string) string { return strings.ReplaceAll(clean, old, with) }
	return map[string]string{
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"doubled CR":       replace("\n", "\r\r\n"),
		"no last newline":  strings.TrimSpace(clean),
		"Ctrl-Z":           clean + "\x1a",
		"BOM":              "\ufeff" + clean,
		"UTF-16 LE":        inUTF16("\ufeff"+clean, false),
		"UTF-16 BE":        inUTF16("\ufeff"+clean, true),
		"UTF-16, no BOM":   inUTF16(clean, false),
		"tabs":             replace(" ", "\t"),
		"commas":           replace(" ", ", "),
		"semicolons":       replace(" ", ";"),
		"no-break spaces":  replace(" ", "\u00a0"),
		"zero width":       replace("\n", "\u200b\n"),
		"indented":         "    " + replace("\n", " \n\n    "),
		"quoted in a post": "> " + replace("\n", "\n> "),
		"typeset minus":    replace("-", "−"),
		"one line":         replace("\n", " "),
		"fenced":           "```text\n" + clean + "```\n",
		"headings":         "### 예제 입력 1 복사\n" + clean + "\n예제 출력 1 복사\n7\n",
		"answer inline":    "Input:\n" + clean + "Output: 7\n",
		"arrow to answer":  "반례\n" + clean + "정답: -1\n",
		"CP949 headings":   "\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n" + clean + "\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\n7\n",
		"quoted strings":   regexp.MustCompile(`(?m)^(.+)$`).ReplaceAllString(clean, `"$1",`),
		"full width": strings.Map(func(r rune) rune {
			if r > ' ' {
				return r - '!' + '！'
			}
			return r
		}, clean),
	}
}

func TestEverySpellingReadsLikeTheCleanInput(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		for seed := range uint64(12) {
			clean := small(t, p, seed).Text()
			for name, text := range spellings(clean) {
				if in, err := p.Parse(text, nil); err != nil || in.Text() != clean || !in.Legal {
					t.Fatalf("%s: %v\n%s", name, err, text)
				}
			}
		}
	})
}

func TestNumbersAreNeverDroppedInSilence(t *testing.T) {
	forEachLayout(t, func(t *testing.T, p *engine.Problem) {
		clean := p.Examples[0].Input
		withoutLastLine := clean[:strings.LastIndexByte(strings.TrimSpace(clean), '\n')+1]
		for _, text := range []string{
			clean + "answer " + strings.Repeat("7 ", 60_000) + "\n7 7\n", strings.Repeat("word ", 60_000) + "7 7\n" + clean,
			clean + "7\n", clean + clean, "7\n" + clean, "take 7 of 12\n" + clean, clean + "answer\n7 8\n",
			withoutLastLine, strings.Replace(clean, "\n", " 7\n", 1),
		} {
			if in, err := p.Parse(text, nil); err == nil && len(in.Notices) == 0 {
				t.Errorf("accepted without a word:\n%.300s", text)
			} else if err != nil && engine.AsError(err).Line == 0 {
				t.Errorf("no line in %q", err)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	all := problems.All()
	for i, p := range all {
		for _, m := range p.Mistakes {
			f.Add(uint8(i), m.Trap)
		}
		f.Add(uint8(i), spellings(p.Examples[1].Input)["headings"])
		for seed := range uint64(8) {
			f.Add(uint8(i), decorated(rand.New(rand.NewPCG(seed, 6)), linesOf(p.Examples[1].Input), 1))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := all[int(which)%len(all)]
		in, err := p.Parse(text, nil)
		if err != nil {
			if refusal := engine.AsError(err); refusal.Cause.IsZero() || refusal.Line < 0 {
				t.Fatalf("an error without a cause: %#v", refusal)
			}
			return
		}
		if again := parse(t, p, in.Text()); again.Text() != in.Text() {
			t.Fatalf("printed back differently:\n%s", in.Text())
		}
		reports := 0
		best, ok := in.Puzzle.Solve(func(engine.Progress) bool { reports++; return reports < 20 })
		if !ok {
			return
		}
		run, frames := start(t, in.Puzzle, best.Plan), 0
		for ; frames < 300 && run.Step(); frames++ {
			if frames < 20 {
				run.View()
			}
		}
		if frames < 300 && run.Status().Score != best.Answer {
			t.Fatalf("the last frame scores %d, the answer is %d", run.Status().Score, best.Answer)
		}
	})
}
