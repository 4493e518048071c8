package watch

// The kinds of point, as a trace writes them.
const (
	aFunction = 'f'
	aLoop     = 'l'
	aTurn     = 't'
	aBranch   = 'b'
	aJump     = 'j'
)

// point is a statement of the source.
type point struct {
	parent, line int
	kind         byte
}

// site is a point as reached through one chain of calls, so that a function which
// serves two phases has two sets of sites. A recursion stays in the chain of its outermost call.
type site struct {
	caller int // a site, or -1
	point  int
}

// version numbers the different values of one variable. 0 is no value yet.
type version = int32

type variable struct {
	function int
	name     string
	versions map[string]version
	texts    []string
	values   []*value // read on first use, since most never are
}

func (v *variable) version(text string) version {
	known, ok := v.versions[text]
	if !ok {
		known = version(len(v.texts))
		v.versions[text], v.texts, v.values = known, append(v.texts, text), append(v.values, nil)
	}
	return known
}

func (v *variable) value(at version) *value {
	if v.values[at] == nil {
		v.values[at] = readValue(v.texts[at])
	}
	return v.values[at]
}

type variableKey struct {
	function int
	name     string
}

// program is what all traces of one source share.
type program struct {
	points      map[int]point
	sites       []site
	siteIDs     map[site]int
	variables   []*variable
	variableIDs map[variableKey]int
}

func newProgram() *program {
	return &program{points: map[int]point{}, siteIDs: map[site]int{}, variableIDs: map[variableKey]int{}}
}

func (p *program) site(s site) int {
	id, ok := p.siteIDs[s]
	if !ok {
		id = len(p.sites)
		p.siteIDs[s], p.sites = id, append(p.sites, s)
	}
	return id
}

func (p *program) variable(function int, name string) int {
	key := variableKey{function, name}
	id, ok := p.variableIDs[key]
	if !ok {
		id = len(p.variables)
		p.variableIDs[key] = id
		p.variables = append(p.variables, &variable{function, name, map[string]version{}, []string{""}, []*value{none}})
	}
	return id
}

// outermostLoop is the point of the first loop on the way to a site, or 0.
func (p *program) outermostLoop(site int) int {
	loop := 0
	for ; site >= 0; site = p.sites[site].caller {
		for id := p.sites[site].point; id != 0; id = p.points[id].parent {
			if p.points[id].kind == aTurn {
				loop = p.points[id].parent
			}
		}
	}
	return loop
}

func (p *program) pointAt(site int) point { return p.points[p.sites[site].point] }
