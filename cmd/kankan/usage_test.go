package main

import (
	"strings"
	"testing"
)

func TestUsageErrorsSpeakBothLanguages(t *testing.T) {
	for args, want := range map[string][2]string{
		"solv":                      {"혹시 이것인가요? solve", "Did you mean solve?"},
		"solve snake --jsn":         {"--jsn 옵션은 없습니다", "unknown flag: --jsn"},
		"solve snake -x":            {"-x 옵션은 없습니다", "unknown flag: -x"},
		"gen snake --size":          {"값이 필요합니다", "needs a value"},
		"gen snake --size abc":      {"정수가 와야", "a whole number, not “abc”"},
		"gen snake --size 9999":     {"320 이하", "from 2 to 320"},
		"debug snake a.py --time 6": {"단위를 붙인 시간이", "such as 6s"},
		"explain snake":             {"--got 뒤에", "give your program's answer"},
		"solve snake no-such.txt":   {"파일이 없습니다", "no such file"},
		"link snake --base x":       {"주소여야", "must be an http"},
	} {
		for i, lang := range []string{"ko", "en"} {
			var errs strings.Builder
			code := run(t.Context(), append([]string{"--lang", lang}, strings.Fields(args)...), strings.NewReader("2 0 1 1 D"), &errs, &errs)
			if code != exitBadInput || !strings.Contains(errs.String(), want[i]) {
				t.Errorf("%s: exit %d, %s", args, code, &errs)
			}
		}
	}
}
