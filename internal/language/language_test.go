package language

import "testing"

func TestOf(t *testing.T) {
	for source, want := range map[string]*Language{
		"":                                     Python,
		"n = int(input())":                     Python,
		"#define the board\nn = int(input())":  Python,
		"import sys\n#include walls\na = 1; b": Python,
		"// 뱀\n#include<stdio.h>\nvoid print();\nint main() {\nprint();\n}": Cpp,
		"\ufeff#include <bits/stdc++.h>\nint main() { return 0; }":          Cpp,
		"package boj;\n\nimport java.util.*;\nclass Main {}":                Java,
		"class Main {\n\tpublic static void main(String[] a) { f(); }\n}":   Java,
	} {
		if got := Of(source); got != want {
			t.Errorf("%q is taken for %s", source, got.Name)
		}
	}
}
