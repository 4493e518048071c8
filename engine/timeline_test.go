package engine

import "testing"

// counting is a run of one phase a round that counts the steps played on all of its clones.
type counting struct {
	round, last int
	steps       *int
}

func (c *counting) Step() bool {
	if c.round == c.last {
		return false
	}
	c.round++
	*c.steps++
	return true
}
func (c *counting) Clone() Run     { clone := *c; return &clone }
func (c *counting) Status() Status { return Status{Position: Position{Round: c.round, Phase: "only"}} }
func (c *counting) Board() Grid    { return Grid{} }
func (c *counting) View() View     { return View{} }

func TestTimelineKeepsMemoryFlatAndSeeksShort(t *testing.T) {
	const last = 300_000
	steps := 0
	timeline := NewTimeline(&counting{last: last, steps: &steps})
	if !timeline.Grow(2*last) || timeline.Len() != last+1 || len(timeline.checkpoints) > maxCheckpoints {
		t.Fatalf("%d frames, %d checkpoints", timeline.Len(), len(timeline.checkpoints))
	}
	for index, want := range map[int]int{-5: 0, 0: 0, 4095: 4095, 123_456: 123_456, last: last, last + 9: last} {
		steps = 0
		if got := timeline.Frame(index).Round; got != want || steps > 2*last/maxCheckpoints {
			t.Errorf("frame %d: round %d after %d steps", index, got, steps)
		}
	}
	if timeline.Find(Position{Round: 77, Phase: "a phase of a later release"}) != 77 || timeline.Find(Position{Round: last + 1}) != last {
		t.Error("an unknown position does not go to the nearest frame")
	}
}
