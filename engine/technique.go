package engine

// Technique is a skill by which problems are grouped.
type Technique string

// The techniques.
const (
	Rotation     Technique = "rotation"     // turning a region, a ring or a die
	BreadthFirst Technique = "bfs"          // shortest paths and flood fills
	Gravity      Technique = "gravity"      // falling and sliding
	Spiral       Technique = "spiral"       // walking or laying out a spiral
	Exhaustive   Technique = "search"       // trying every choice
	Simultaneous Technique = "simultaneous" // all cells or pieces change at once
	Wrapping     Technique = "wrapping"     // edges that join or reflect
	Movement     Technique = "movement"     // pieces that take turns, by rules of priority
)
