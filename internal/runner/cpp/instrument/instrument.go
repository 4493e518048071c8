// Package instrument puts calls to the watching runtime into preprocessed C or C++.
// It runs no program and reads no file, so it works wherever a compiler and a parser can be had.
package instrument

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kankan/internal/runner/cpp/syntax"
)

// Options say what the source is, and what to leave out where the whole does not compile.
type Options struct {
	File string // the user's file, as the preprocessor names it
	C    bool
	// Spared lines get their points, but no checks, and their variables are not watched.
	Spared []int
	// OnlyPoints spares every line, and leaves out the functions that the parser did not wholly understand.
	OnlyPoints bool
	// Narrow says that sizes have 32 bits. Arithmetic on them is then done in 64.
	Narrow bool
	// StrictReturn ends the program at any missing return, as an optimised build mostly does.
	StrictReturn bool
}

// Program is an instrumented source. An ID is an index into one of its lists, plus one.
type Program struct {
	Text      string
	Points    []Point
	Variables []Variable
	Sites     []Site
}

// Point is a function, a statement or a turn of a loop.
type Point struct {
	Parent int
	Kind   byte
	Line   int
}

// Variable is one declared name.
type Variable struct {
	Function int
	Name     string
}

// Site is a place where a fault is looked for.
type Site struct {
	Fault Fault
	Line  int
	Text  string // the array, the call on a container, the divisor or the function
}

// Fault is a kind of undefined behaviour.
type Fault int

// The faults that are looked for.
const (
	OutOfBounds Fault = iota
	Empty
	ZeroDivisor
	NoReturn
)

// mostIDs is most_ids in the runtime.
const mostIDs = 1 << 12

// Declarations returns the lines with which each of the program's traces begins.
func (p *Program) Declarations() string {
	var out strings.Builder
	for i, point := range p.Points {
		fmt.Fprintf(&out, "p %d %d %c %d\n", i+1, point.Parent, point.Kind, point.Line)
	}
	for i, variable := range p.Variables {
		fmt.Fprintf(&out, "v %d %d %s\n", i+1, variable.Function, variable.Name)
	}
	return out.String()
}

// Source instruments the user's part of a preprocessor's output.
func Source(preprocessed string, parse syntax.Parser, options Options) (_ *Program, err error) {
	// After a syntax error, a tree may have any shape. That must cost only the watching.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("unexpected syntax: %v", cause)
		}
	}()
	unit := split(preprocessed, options.File)
	root, err := parse(unit.forParser(options.C))
	if err != nil {
		return nil, err
	}
	w := &walker{Options: options, unit: unit, root: root, scope: &scope{}, private: map[string]bool{}}
	w.definitions(root)
	if len(w.program.Variables) >= mostIDs || len(w.program.Sites) >= mostIDs {
		return nil, errors.New("too many variables or indexes")
	}
	w.program.Text = unit.apply(w.edits)
	return &w.program, nil
}

// walker goes through the tree in the order of the source, and so makes its edits in that order.
type walker struct {
	Options
	unit    *unit
	root    *syntax.Node
	program Program
	edits   []edit
	scope   *scope
	spared  bool            // of the statement at hand
	private map[string]bool // classes whose static members may be out of reach
	place
}

// place is where in a function the walker is.
type place struct {
	function, parent int    // points
	level            int    // how many variables are in scope
	endOfTurn        string // the statement that ends a turn of the innermost loop
	inClass          bool
	inTemplate       bool
}

func (w *walker) text(n *syntax.Node) string {
	if n == nil {
		return ""
	}
	return strings.Join(strings.Fields(w.unit.user[n.Start:n.End]), " ")
}

func (w *walker) insert(at int, format string, args ...any) {
	w.edits = append(w.edits, edit{at, " " + fmt.Sprintf(format, args...)})
}

func (w *walker) point(kind byte, n *syntax.Node) int {
	w.program.Points = append(w.program.Points, Point{w.parent, kind, w.unit.line(n.Start)})
	return len(w.program.Points)
}

func (w *walker) site(fault Fault, at int, text string) int {
	w.program.Sites = append(w.program.Sites, Site{fault, w.unit.line(at), text})
	return len(w.program.Sites)
}

// consider finds out whether a stretch of the source is spared. That holds until the next call.
func (w *walker) consider(start, end int) {
	first, last := w.unit.line(start), w.unit.line(end)
	w.spared = w.OnlyPoints || slices.ContainsFunc(w.Spared, func(line int) bool { return first <= line && line <= last })
}

// nest opens a scope, and returns what closes it and restores the place.
func (w *walker) nest() (leave func()) {
	outer, here := w.scope, w.place
	w.scope = &scope{outer: outer}
	return func() { w.scope, w.place = outer, here }
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
