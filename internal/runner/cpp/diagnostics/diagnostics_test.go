package diagnostics

import "testing"

func TestAnErrorInAHeaderNamesTheUsersLine(t *testing.T) {
	for compiler, messages := range map[string]string{
		"GCC": "In file included from kankan_source.cpp:1:\nstl_tree.h:2171:4:   required from 'insert'\n" +
			"kankan_source.cpp:5:10:   required from here\nstl_function.h:408:20: error: no match for 'operator<'\n",
		"Clang": "In file included from kankan_source.cpp:1:\noperations.h:487:21: error: no match for 'operator<'\n" +
			"kankan_source.cpp:5:4: note: in instantiation of member function 'insert' requested here\n",
	} {
		if line, problem := LineOfError(messages), FirstError(messages); line != 5 || problem != "no match for 'operator<'" {
			t.Errorf("%s: line %d: %s", compiler, line, problem)
		}
	}
}
