package paint

import (
	"unicode/utf8"

	"kankan/engine"
)

// In ems: a pill's height, the room that it adds to its text, and the width of a digit.
const pillHeight, pillPadding, digit = 1.4, 0.7, 0.6

func (b board) labels(labels []engine.Label) {
	unit := float32(b.unit)
	// Where each cell's next note or badge goes, from the first.
	notes, badges := map[engine.Cell]point{}, map[engine.Cell]float32{}
	for _, label := range labels {
		switch label.Style {
		case engine.Solid:
			b.centre(textColour(label.Role), label.Text, b.centreOf(label.At), 0.38*unit, 0.86*unit)
		case engine.Soft:
			notes[label.At] = b.note(label, notes[label.At])
		default:
			badges[label.At] = b.badge(label, badges[label.At])
		}
	}
}

func (b board) pillWidth(text string, size float32) float32 {
	return max(b.measure(text, size)+pillPadding*size, pillHeight*size)
}

// pill has a rim in the page's colour, which parts it from whatever lies under it.
func (b board) pill(label engine.Label, corner point, size float32) {
	width, radius := b.pillWidth(label.Text, size), pillHeight*size/2
	left, right := point{corner.x + radius, corner.y + radius}, point{corner.x + width - radius, corner.y + radius}
	b.stroke(colour(pageRole), 2*radius+3, left, right)
	b.stroke(colour(label.Role), 2*radius, left, right)
	b.write(textColour(label.Role), label.Text, point{corner.x + (width-b.measure(label.Text, size))/2, left.y}, size)
}

// note follows the cell's other notes like a word, and shrinks to fit. One that would cover the cell gives way.
func (b board) note(label engine.Label, cursor point) (next point) {
	const smallest, smallestCell = 9, 22
	room, centre := 0.88*float32(b.unit), b.centreOf(label.At)
	length := utf8.RuneCountInString(label.Text)
	size := min(b.share(0.16, 11, 22), room/(digit*float32(length)+pillPadding))
	if size < smallest || b.unit < smallestCell {
		return cursor
	}
	width := b.pillWidth(label.Text, size)
	if cursor.x > 0 && cursor.x+width > room {
		cursor = point{0, cursor.y + pillHeight*size + 1}
	}
	rise := room / 2
	// On a small cell a long note rises clear of the centre, where a number may stand.
	if length > 2 {
		rise = max(rise, 0.2*float32(b.unit)+pillHeight*size)
	}
	b.pill(label, point{centre.x - room/2 + cursor.x, centre.y - rise + cursor.y}, size)
	return point{cursor.x + width + 1, cursor.y}
}

// badge goes above its cell and that cell's other badges, or below at the top of the board.
func (b board) badge(label engine.Label, pile float32) (higher float32) {
	size, centre, reach := b.share(0.3, 16, 26), b.centreOf(label.At), 0.4*float32(b.unit)+pile
	width := b.pillWidth(label.Text, size)
	corner := point{min(max(centre.x-width/2, float32(b.Rect.Min.X)), float32(b.Rect.Max.X)-width), centre.y - reach - pillHeight*size}
	if corner.y < float32(b.Rect.Min.Y) {
		corner.y = centre.y + reach
	}
	b.pill(label, corner, size)
	return pile + pillHeight*size + 1
}
