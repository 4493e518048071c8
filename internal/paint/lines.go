package paint

import (
	"math"
	"slices"

	"kankan/engine"
)

// clearance is how far, in cells, an arrow keeps from the centres at its ends.
const clearance = 0.26

// share is a fraction of a cell's side, kept between two sizes.
func (b board) share(fraction, least, most float32) float32 {
	return min(max(fraction*float32(b.unit), least), most)
}

func (b board) styled(role engine.Role, style engine.Style, width float32, through ...point) {
	switch style {
	case engine.Soft:
		b.stroke(faded(colour(role), 70), 0.4*float32(b.unit), through...)
	case engine.Dashed:
		if b.rings != nil {
			b.dash(colour(role), width, through...)
			return
		}
		// Each straight stretch starts with a dash, which marks the corners.
		for i := 1; i < len(through); i++ {
			b.dash(colour(role), width, through[i-1], through[i])
		}
	default:
		b.stroke(colour(role), width, through...)
	}
}

// lines paints either the arrows, which lie over pieces, or the other lines.
func (b board) lines(lines []engine.Line, arrows bool) {
	unit := float32(b.unit)
	for _, line := range lines {
		if line.Arrow != arrows {
			continue
		}
		points := b.points(line.Through...)
		if line.Arrow && b.rings != nil {
			points = trimmed(points, (clearance+0.17)*unit)
		}
		if last := len(points) - 1; line.Arrow && last > 0 {
			from, to := points[last-1], points[last]
			head := []point{{2, 0}, {-20, 12}, {-20, -12}}
			b.fill(colour(line.Role), spot{to.towards(from, clearance*unit), unit / 100}.place(head, math.Atan2(float64(to.y-from.y), float64(to.x-from.x))))
			points[0], points[last] = points[0].towards(points[1], clearance*unit), to.towards(from, (clearance+0.17)*unit)
		}
		b.styled(line.Role, line.Style, b.share(0.05, 1, 6), points...)
	}
}

// trimmed drops the points of a curve that are so near its ends that they would stick out of an arrow.
func trimmed(curve []point, reach float32) []point {
	if len(curve) < 3 {
		return curve
	}
	first, last := curve[0], curve[len(curve)-1]
	middle := slices.DeleteFunc(curve, func(p point) bool { return min(p.distance(first), p.distance(last)) <= reach })
	return slices.Concat([]point{first}, middle, []point{last})
}

// frames puts each further frame of a cell inside the one before.
func (b board) frames(fills []engine.Fill) {
	width, depths := b.share(0.05, 1.5, 4.5), map[engine.Cell]float32{}
	for _, fill := range fills {
		if fill.Style != engine.Outline && fill.Style != engine.Dashed {
			continue
		}
		b.styled(fill.Role, fill.Style, width, closed(b.outline(fill.At, width*(0.5+1.25*depths[fill.At])))...)
		depths[fill.At]++
	}
}

// region is the cells that have a contour in one role.
type region struct {
	role  engine.Role
	cells map[engine.Cell]bool
	depth int // how many contours of regions that it overlaps lie outside its own
}

func regionsOf(fills []engine.Fill) []region {
	var regions []region
	for _, fill := range fills {
		if fill.Style != engine.Contour {
			continue
		}
		i := slices.IndexFunc(regions, func(r region) bool { return r.role == fill.Role })
		if i < 0 {
			i, regions = len(regions), append(regions, region{role: fill.Role, cells: map[engine.Cell]bool{}})
		}
		regions[i].cells[fill.At] = true
		for _, other := range regions[:i] {
			if other.cells[fill.At] {
				regions[i].depth = max(regions[i].depth, other.depth+1)
			}
		}
	}
	return regions
}

// bend is 1 where the contour along a cell's side turns inwards at one end, -1 outwards, and 0 where it runs on.
func (r region) bend(at engine.Cell, side, end engine.Direction) float32 {
	switch {
	case !r.cells[at.Next(end)]:
		return 1
	case r.cells[at.Next(end).Next(side)]:
		return -1
	}
	return 0
}

func (b board) contours(fills []engine.Fill) {
	width, half := b.share(0.03, 2, 3), float32(b.unit)/2
	for _, r := range regionsOf(fills) {
		inset := width * (0.5 + 1.5*float32(r.depth))
		for at := range r.cells {
			for _, side := range engine.Directions() {
				if r.cells[at.Next(side)] {
					continue
				}
				middle := b.centreOf(at).towards(b.centreOf(at.Next(side)), half-inset)
				end := func(d engine.Direction) point {
					way, reach := engine.Cell{}.Next(d), half-r.bend(at, side, d)*inset
					return point{middle.x + float32(way.Col)*reach, middle.y + float32(way.Row)*reach}
				}
				b.stroke(colour(r.role), width, end(side.Turn(-1)), end(side.Turn(1)))
			}
		}
	}
}
