package watch

import (
	"slices"
	"strconv"
)

// holder is a variable or a fixed part of one, such as robot.r or snake[-1].
type holder struct {
	variable int
	name     string
	reach    func(*value) *value
}

func (h holder) within(suffix string, step func(*value) *value) holder {
	return holder{h.variable, h.name + suffix, func(v *value) *value { return step(h.reach(v)) }}
}

const (
	longestTuple = 6  // a list this short, and always as long, is a record
	mostLayers   = 12 // of a stack of grids, one for each face or depth
	deepestPart  = 3
	mostSamples  = 48
)

// lenses lists the ways to read a variable, judging by some of the values that it had.
func (p *program) lenses(id int) []*lens {
	v := p.variables[id]
	var samples []*value
	for at := 1; at < len(v.texts); at += 1 + len(v.texts)/mostSamples {
		samples = append(samples, v.value(version(at)))
	}
	return holder{id, v.name, func(v *value) *value { return v }}.lenses(samples, 0)
}

func (h holder) lenses(samples []*value, depth int) []*lens {
	var found []*lens
	descend := func(suffix string, step func(*value) *value) {
		parts := make([]*value, len(samples))
		for i, sample := range samples {
			parts[i] = step(sample)
		}
		if depth < deepestPart {
			found = append(found, h.within(suffix, step).lenses(parts, depth+1)...)
		}
	}
	if slices.ContainsFunc(samples, func(v *value) bool { return v.kind == number }) {
		found = append(found, numberLens(h))
	}
	if i := slices.IndexFunc(samples, func(v *value) bool { return v.kind == object }); i >= 0 {
		for _, name := range samples[i].names {
			descend("."+name, func(v *value) *value { return v.field(name) })
		}
	}
	if !slices.ContainsFunc(samples, (*value).holdsMany) {
		return found
	}
	for _, i := range partsWorthNaming(samples) {
		descend("["+strconv.Itoa(i)+"]", func(v *value) *value { return v.at(i) })
	}
	if isTuple(samples) {
		return found
	}
	return slices.Concat(found, []*lens{lengthLens(h)}, gridLenses(h, samples), tableLenses(h, samples))
}

// isTuple reports whether some values are all the same few numbers long, as a place is.
func isTuple(samples []*value) bool {
	const longest = 3
	return evenlyShort(samples) && !slices.ContainsFunc(samples, func(v *value) bool {
		return v.holdsMany() && (v.levels() != 1 || len(v.items) > longest || len(v.items) == 0 || v.padded ||
			slices.ContainsFunc(v.items, func(item *value) bool { return item.kind != number }))
	})
}

// partsWorthNaming picks the items of a list that may stand for something by themselves.
func partsWorthNaming(samples []*value) []int {
	shortest, longest, levels := infinity, 0, 0
	for _, v := range samples {
		if v.kind != list {
			continue
		}
		longest, levels = max(longest, len(v.items)), max(levels, v.levels())
		if !v.padded {
			shortest = min(shortest, len(v.items))
		}
	}
	const layered = 3
	items := itemsOf(samples)
	ofRecords := slices.ContainsFunc(items, func(v *value) bool { return v.kind == object }) || levels == 2 && evenlyShort(items)
	switch {
	case levels >= layered && longest <= mostLayers, shortest >= longest && longest <= longestTuple && (levels == 1 || ofRecords):
		return upTo(longest)
	case ofRecords:
		return []int{0, -1}
	}
	return nil
}

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// levels is how deep lists lie within lists.
func (v *value) levels() int {
	if v.kind != list {
		return 0
	}
	inner := 0
	for _, item := range v.items {
		inner = max(inner, item.levels())
	}
	return 1 + inner
}

func itemsOf(samples []*value) []*value {
	var items []*value
	for _, v := range samples {
		if v = v.contents(); v.holdsMany() {
			items = append(items, v.items...)
		}
	}
	return items
}

// contents looks through an object that wraps a list, such as a team with its people.
func (v *value) contents() *value {
	if i := slices.IndexFunc(v.items, (*value).holdsMany); v.kind == object && i >= 0 {
		return v.items[i]
	}
	return v
}

// evenlyShort reports whether some lists are tuples, rather than the rows of boards of many sizes.
func evenlyShort(items []*value) bool {
	width := -1
	for _, v := range items {
		if v.kind != list || len(v.items) == 0 {
			continue
		}
		if len(v.items) > longestTuple || !v.padded && width >= 0 && len(v.items) != width {
			return false
		}
		if !v.padded {
			width = len(v.items)
		}
	}
	return true
}
