package diagnostics

import (
	"regexp"
	"slices"
	"strings"

	"kankan/engine"
)

// Dialect is one way to compile a source.
type Dialect struct {
	Flags []string
	// cures matches the errors for which it is worth trying, after the ones before it failed.
	cures       *regexp.Regexp
	addsHeaders bool // from here on, bits/stdc++.h is the whole of it
	Note        engine.Text
}

var cppDialects = []Dialect{
	{Flags: []string{"-std=gnu++17"}},
	{
		Flags:       []string{"-std=gnu++17"},
		addsHeaders: true,
		cures:       regexp.MustCompile(`not (been )?declared|undeclared|not a member|no member named|no template named|not name a|unknown type|incomplete type|undefined template`),
	},
	{
		Flags: []string{"-std=gnu++14"},
		cures: regexp.MustCompile(`'(size|data|empty|byte|gcd|lcm|sample|apply|visit|clamp|reduce|any)' is ambiguous|'register'|random_shuffle|gnu\+\+17`),
		Note:  needsOlderCpp,
	},
	{
		Flags: []string{"-std=gnu++2a"},
		cures: regexp.MustCompile(`(?i)\+\+2[0a]|concept|<=>|'auto' not allowed|'(std::)?(ranges|views|contains|span|popcount|erase|erase_if|ssize|midpoint|starts_with|ends_with)'|construct_at|new initializer|no matching constructor|::construct`),
		Note:  needsNewerCpp,
	},
}

// Newer compilers refuse what judges only warn of.
var cDialects = []Dialect{{Flags: []string{
	"-std=gnu11", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
}}}

// rareHeader matches names that our own bits/stdc++.h leaves out, which saves a build that would fail.
var rareHeader = regexp.MustCompile(`std::[io]?fstream|\b(chrono::|mt19937|(optional|variant|unique_ptr|shared_ptr|complex)<)`)

// Attempt compiles in one dialect. It returns the compiler's messages, and whether the source was accepted.
type Attempt func(Dialect) (messages string, accepted bool)

// Settle tries the dialects that are worth it, until one accepts the source.
// If none does, it returns the messages that the user should see.
func Settle(source string, isC bool, attempt Attempt) (chosen Dialect, messages string, accepted bool) {
	dialects := cppDialects
	if isC {
		dialects = cDialects
	}
	var failure string
	allHeaders := rareHeader.MatchString(source)
	for _, d := range dialects {
		if d.cures != nil && !d.cures.MatchString(failure) {
			continue
		}
		if d.addsHeaders && (allHeaders || !strings.Contains(source, "bits/stdc++.h")) {
			continue
		}
		if allHeaders = allHeaders || d.addsHeaders; allHeaders {
			d.Flags = append(slices.Clone(d.Flags), "-DKANKAN_ALL_HEADERS")
		}
		if messages, accepted = attempt(d); accepted {
			return d, messages, true
		}
		// Another standard's errors would only mislead.
		if d.Note.IsZero() {
			failure = messages
		}
	}
	return Dialect{}, failure, false
}

// Leniency makes Clang accept what the judges' GCC accepts.
func Leniency(isC bool) []string {
	if isC {
		return []string{"-Wno-return-type"}
	}
	return []string{"-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"}
}
