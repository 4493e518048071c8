package habits

import "testing"

func TestOnlyHabitsAreReplaced(t *testing.T) {
	for source, want := range map[string]string{
		"typedef long long __int64;":            "typedef long long __int64;",
		`puts("fopen"); // void main`:           `puts("fopen"); // void main`,
		"void system(int my_fopen);":            "void system(int my_fopen);",
		"using std::ifstream;\nifstream in;":    "\nkankan_file<std::ifstream, false> in;",
		`c = '"'; ::fopen("a", "r"); c = '\"';`: `c = '"'; kankan_fopen("a", "r"); c = '\"';`,
	} {
		if got := Adapt(source, false, false); got.Text != want+"\n" || len(got.Notes) > 0 {
			t.Errorf("%q became %q, with %d notes", source, got.Text, len(got.Notes))
		}
	}
}
