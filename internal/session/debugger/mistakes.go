package debugger

import (
	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/work"
)

// Mistakes finds the known mistakes that give a wrong answer, and plays one beside the true rules.
type Mistakes struct {
	Explaining, Contrasting work.Task

	bench       *bench
	got         string
	explanation *protocol.Explanation
	duel        *Duel
}

// Duel is a mistake that plays beside the true rules.
type Duel struct {
	protocol.Duel
	Mistake *engine.Mistake
	Linked  bool // a link brought it, with no summary
}

// Got is the user's answer, as typed.
func (m *Mistakes) Got() string { return m.got }

// SetGot takes what is typed for the answer.
func (m *Mistakes) SetGot(text string) {
	m.Explaining.Stop()
	m.got, m.explanation = text, nil
}

// Explain looks for the mistakes that give an answer.
func (m *Mistakes) Explain(got string) {
	explanation := &protocol.Explanation{}
	request := &protocol.Explain{Input: m.bench.input(), Got: got}
	m.Explaining.Start(m.bench.runner, request, explanation, func() { m.explanation = explanation })
}

// Explanation is the result of Explain, or nil.
func (m *Mistakes) Explanation() *protocol.Explanation { return m.explanation }

// Contrast plays a mistake beside the true rules, from the first frame that differs.
func (m *Mistakes) Contrast(mistake *engine.Mistake) {
	duel, b := &Duel{Mistake: mistake}, m.bench
	b.player.Pause()
	m.Contrasting.Start(b.runner, &protocol.Contrast{Input: b.input(), Mistake: mistake.ID}, &duel.Duel, func() {
		twin, _ := mistake.Apply(b.doc.Good().Puzzle).Start(duel.WrongPlan)
		b.player.Pair(duel.RightPlan, twin, duel.Index)
		m.duel = duel
	})
}

// Resume plays a mistake beside the true rules, where a link has already said how.
func (m *Mistakes) Resume(duel *Duel, twin engine.Run, at engine.Position, past int) {
	m.bench.player.PairAt(duel.RightPlan, twin, at, past)
	m.duel = duel
}

// Duel is the mistake that is playing, or nil.
func (m *Mistakes) Duel() *Duel {
	if m.bench.player.Twin() == nil {
		return nil
	}
	return m.duel
}

func (m *Mistakes) drop() {
	m.Contrasting.Stop()
	m.Explaining.Stop()
	m.explanation = nil
	if m.Duel() != nil {
		m.bench.player.Unpair()
	}
	m.duel = nil
}
