package ui

// Screen is what a view may ask of the browser beyond showing nodes. Elements
// are named by ID, and each action happens once the next render is done.
type Screen interface {
	Focus(id string)
	// Select focuses a text area and brings a stretch of it, in UTF-16 units, into sight.
	Select(id string, from, to int)
	Reveal(id string)
	// ShowLine brings a line of a code editor, counted from 1, into sight.
	ShowLine(id string, line int)
	Zoom(in bool)
	// Browse asks for a file, and sends it to an element as a "file" event.
	Browse(id string)
	Dress(language, theme, title string)
	PrefersDark() bool
}
