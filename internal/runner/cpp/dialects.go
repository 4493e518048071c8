package cpp

import (
	"regexp"

	"kankan/engine"
)

// dialect is one way to compile a source.
type dialect struct {
	flags []string
	// cures matches the errors for which it is worth trying, after the ones before it failed.
	cures       *regexp.Regexp
	addsHeaders bool // from here on, bits/stdc++.h is the whole of it
	note        engine.Text
}

var cppDialects = []dialect{
	{flags: []string{"-std=gnu++17"}},
	{
		flags:       []string{"-std=gnu++17"},
		addsHeaders: true,
		cures:       regexp.MustCompile(`not (been )?declared|undeclared|not a member|no member named|no template named|not name a|unknown type|incomplete type|undefined template`),
	},
	{
		flags: []string{"-std=gnu++14"},
		cures: regexp.MustCompile(`'(size|data|empty|byte|gcd|lcm|sample|apply|visit|clamp|reduce|any)' is ambiguous|'register'|random_shuffle|gnu\+\+17`),
		note:  needsOlderCpp,
	},
	{
		flags: []string{"-std=gnu++2a"},
		cures: regexp.MustCompile(`(?i)\+\+2[0a]|concept|<=>|'auto' not allowed|'(std::)?(ranges|views|contains|span|popcount|erase|erase_if|ssize|midpoint|starts_with|ends_with)'|construct_at|new initializer|no matching constructor|::construct`),
		note:  needsNewerCpp,
	},
}

// Newer compilers refuse what judges only warn of.
var cDialects = []dialect{{flags: []string{
	"-std=gnu11", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
}}}

// rareHeader matches names that our own bits/stdc++.h leaves out, which saves a build that would fail.
var rareHeader = regexp.MustCompile(`std::[io]?fstream|\b(chrono::|mt19937|(optional|variant|unique_ptr|shared_ptr|complex)<)`)
