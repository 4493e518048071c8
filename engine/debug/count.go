package debug

// course names a list of plans: one of them, or all.
type course struct {
	first string
	plans int
}

// countFits reports whether the print has just as many boards as a reading expects.
func (c *comparison) countFits(r *reading) bool {
	switch boards := len(r.layout.boards); {
	case r.when.stutters || r.stride > 0:
		return r.stride > 0
	case r.when.rhythm == byRun:
		return boards == len(r.plans)*(1+r.when.prints(moment{}))
	default:
		key := course{r.plans[0], len(r.plans)}
		if c.counted[key] == nil {
			c.counted[key] = c.countBoards(r.plans)
		}
		return boards == c.counted[key][r.when.index]
	}
}

// countBoards says how many boards each schedule prints, or 0 for all if the run is far longer than the print.
func (c *comparison) countBoards(plans []string) []int {
	most := 0
	for _, l := range c.found {
		most = max(most, len(l.boards))
	}
	counts := make([]int, len(c.schedules))
	for _, plan := range plans {
		for s := range c.film(c.in.Puzzle, plan) {
			if !sameShape(s.run.Board(), c.found[0].boards[0].Grid) {
				continue
			}
			for i := range c.schedules {
				counts[i] += c.schedules[i].prints(s.moment)
			}
			if rounds := counts[0]; rounds > 8*most {
				return make([]int, len(c.schedules))
			}
		}
	}
	return counts
}
