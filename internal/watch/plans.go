package watch

import "slices"

// judgePlans follows a program that plays whole plans one after another, in any order.
func (s *Study) judgePlans(w *watched) *finding {
	if len(s.bindings) == 0 {
		return &finding{}
	}
	passes := s.stretches(w, s.bindings[0].sites[0])
	played := map[*play]*finding{}
	var wrong *finding
	for nth, over := range passes[:min(len(passes), spareVisits*len(w.plays))] {
		f, fitting := s.judgePass(w, over.loop, nth)
		for _, p := range fitting {
			if played[p] == nil {
				played[p] = s.episode(w, over.loop, p).judge()
			}
		}
		if wrong == nil && f.outcome > agreed {
			wrong = f
		}
	}
	everyPlanRight := len(played) == len(w.plays)
	switch {
	case wrong != nil && everyPlanRight && len(passes) > len(w.plays):
		wrong.outcome, wrong.frame, wrong.since = strayPlan, 0, 0
		wrong.window = s.betweenPasses(w, passes)
		return wrong
	case wrong != nil:
		return wrong
	case !w.whole:
		return &finding{}
	}
	return s.judgeChoice(w, played, passes)
}

// judgePass holds one pass against the plan that it follows furthest, and lists the plans that it follows to the end.
func (s *Study) judgePass(w *watched, loop int32, nth int) (best *finding, fitting []*play) {
	for i := range w.plays {
		p := w.plays[(nth+i)%len(w.plays)]
		f := s.episode(w, loop, p).judge()
		if f.outcome == agreed {
			fitting = append(fitting, p)
		}
		if best == nil || best.outcome != agreed && (f.outcome == agreed || f.frame > best.frame) {
			best = f
		}
	}
	return best, fitting
}

// judgeChoice judges a run whose every pass is right: the best plan was played, or it was not.
func (s *Study) judgeChoice(w *watched, played map[*play]*finding, passes []stretch) *finding {
	solution, _ := w.Input.Puzzle.Solve(nil)
	isBest := func(p *play) bool { return p.frames[p.last()].Score == solution.Answer }
	i := slices.IndexFunc(w.plays, func(p *play) bool { return isBest(p) && played[p] != nil })
	if i < 0 {
		if i = slices.IndexFunc(w.plays, isBest); i < 0 || w.Passed {
			return &finding{}
		}
		return &finding{outcome: missedPlan, play: w.plays[i], window: s.betweenPasses(w, passes)}
	}
	f := played[w.plays[i]]
	countsScore := slices.ContainsFunc(s.bindings, func(b *binding) bool { return s.scoring[b.aspect] })
	switch {
	case w.Passed:
	case countsScore:
		f.outcome, f.frame, f.since = wrongAnswer, f.play.last(), f.play.last()
		f.window = s.betweenPasses(w, passes)
	default:
		f.outcome = unclear
	}
	return f
}

// betweenPasses is the whole run less the passes themselves, which is where plans are chosen.
func (*Study) betweenPasses(w *watched, _ []stretch) span { return span{0, w.end} }
