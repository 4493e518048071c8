package kit

import (
	"strings"

	"kankan/engine"
)

// ParseMoves reads the plan of an engine.Mover.
func ParseMoves(plan string, limit int) ([]engine.Direction, error) {
	if plan == engine.NoMoves {
		return nil, nil
	}
	var moves []engine.Direction
	for _, letter := range plan {
		i := strings.IndexRune("URDLurdl", letter)
		if i < 0 {
			return nil, engine.Refuse(engine.Say("계획에는 U, D, L, R만 쓸 수 있는데 ‘{0}’{이} 있습니다.",
				"Expected only U, D, L and R in the plan, found “{0}”.", string(letter)))
		}
		moves = append(moves, engine.Directions()[i%4])
	}
	if len(moves) > limit {
		return nil, engine.Refuse(engine.Say("이동은 {0}번까지인데 계획에는 {1}번 있습니다.",
			"Expected at most {0} {0|move|moves} in the plan, found {1}.", limit, len(moves)))
	}
	return moves, nil
}

// WriteMoves spells the plan of an engine.Mover.
func WriteMoves(moves []engine.Direction) string {
	if len(moves) == 0 {
		return engine.NoMoves
	}
	var plan strings.Builder
	for _, move := range moves {
		plan.WriteString(move.Letter())
	}
	return plan.String()
}

// Arrows spells moves as symbols.
func Arrows(moves []engine.Direction) (arrows string) {
	for _, move := range moves {
		arrows += " " + move.Arrow()
	}
	return strings.TrimPrefix(arrows, " ")
}

// MovesTable lists a plan, with the move of the given round lit.
func MovesTable(moves []engine.Direction, round int) engine.Table {
	table := Headed("순서", "Move", "방향", "Direction")
	for i, move := range moves {
		table.Add("", i+1 == round, i+1, engine.Join(" ", engine.Plain(move.Arrow()), move.Name()))
	}
	return table
}
