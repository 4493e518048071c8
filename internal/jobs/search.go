package jobs

import (
	"kankan/engine"
	"kankan/internal/protocol"
)

// Search answers a request for one of the searches.
func (j *Job) Search() (protocol.Message, error) {
	switch j.Request.Kind() {
	case protocol.KindRank:
		scores, _ := j.Input.Puzzle.(engine.Placer).Scores(j.Watch)
		return &protocol.Ranking{Scores: scores}, nil
	case protocol.KindLookAhead:
		return j.lookAhead(), nil
	}
	best, _ := j.Input.Puzzle.Solve(j.Watch)
	return (*protocol.Solution)(&best), nil
}

func (j *Job) lookAhead() *protocol.Outlook {
	var request protocol.LookAhead
	j.Request.Read(&request)
	outlook := &protocol.Outlook{Best: j.finish(request.Played)}
	for _, to := range engine.Directions() {
		outlook.Through[to] = j.finish(request.Played + to.Letter())
	}
	return outlook
}

func (j *Job) finish(plan string) protocol.Solution {
	if _, err := j.Input.Puzzle.Start(plan); err != nil {
		return protocol.Solution{}
	}
	best, _ := j.Input.Puzzle.(engine.Mover).Finish(plan, j.Watch)
	return protocol.Solution(best)
}
