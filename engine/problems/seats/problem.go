// Package seats is 상어 초등학교 (Shark Elementary School): each student sits as close as possible to those they like.
package seats

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Shark Elementary School.
var Problem = &engine.Problem{
	ID:         "seats",
	Title:      engine.Say("상어 초등학교", "Shark Elementary School"),
	Number:     "21608",
	Year:       2021,
	Techniques: []engine.Technique{engine.Exhaustive},
	Twin:       engine.Twin{Title: "놀이기구 탑승"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 학생", "Newcomer {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("만족도 {0}", "satisfaction {0}"),
	Series:     engine.Say("만족도", "Satisfaction"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
}

const hardSide = 64

var layout = scan.Declare(&form, scan.Line(scan.Rows), scan.Listing(0))

func studentOf(name string, label engine.Text) engine.Column {
	column := kit.AmountOf(name, label, 1, 20*20, 1, hardSide*hardSide)
	column.Means = engine.ALabel
	return column
}

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 3, 20, 3, hardSide),
	Brushes: []engine.Brush{{Name: engine.Say("빈자리", "empty seat"), Vacant: true}},
	Amount:  engine.Say("{0}번 학생", "student {0}"),
	Tidy:    refit,
	Listings: []engine.Listing{{
		Name: engine.Say("학생", "student"),
		Columns: []engine.Column{
			studentOf("n", engine.Say("번호", "number")),
			studentOf("a", likedName.Say()), studentOf("b", likedName.Say()), studentOf("c", likedName.Say()), studentOf("d", likedName.Say()),
		},
		Length: func(s engine.Sheet) int { return s.Grid.Rows * s.Grid.Cols },
	}},
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	count := len(s.Grid.Cells)
	g := &game{Clock: kit.Begin(0), rules: trueRules, room: kit.Zeros(s.Grid), likes: make([][4]int, count+1)}
	var notices []engine.Text
	for i, row := range s.Listings[0] {
		if largest := slices.Max(row); largest > count {
			return nil, nil, engine.RefuseRow(noSuchStudent.Say(count, largest), 0, i)
		}
		if g.likes[row[0]][0] != 0 {
			return nil, nil, engine.RefuseRow(listedTwice.Say(row[0]), 0, i)
		}
		if notices == nil && len(slices.Compact(slices.Sorted(slices.Values(row)))) < len(row) {
			notices = append(notices, repeats.Say(row[0]))
		}
		g.order, g.likes[row[0]] = append(g.order, row[0]), [4]int(row[1:])
	}
	return kit.Linear{First: g}, notices, nil
}

// refit gives a room that has just been resized its own students. Any other edit leaves the list alone.
func refit(s *engine.Sheet) {
	rows, count := s.Listings[0], len(s.Grid.Cells)
	resized := slices.ContainsFunc(rows, func(row []int) bool { return slices.Max(row) > count || slices.Max(row) == 1 })
	if tooSmall := count < 5; !resized || tooSmall {
		return
	}
	taken, spare := make([]bool, count+1), 1
	for _, row := range rows {
		if row[0] > count || taken[row[0]] {
			row[0] = 0
		}
		taken[row[0]] = true
	}
	for _, row := range rows {
		for ; row[0] == 0; spare++ {
			if !taken[spare] {
				row[0] = spare
			}
		}
		for i := 1; i < len(row); i++ {
			for row[i] > count || slices.Contains(row[:i], row[i]) {
				row[i] = row[i]%count + 1
			}
		}
	}
}

// generate takes density as how often a student likes one who came just before.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	order, rows := random.Perm(size*size), make([][]int, size*size)
	for i := range rows {
		for rows[i] = []int{order[i] + 1}; len(rows[i]) < 5; {
			liked := random.IntN(len(order))
			if kit.Chance(random, density*3/4) {
				liked = max(i-kit.Between(random, 1, 6), 0)
			}
			if !slices.Contains(rows[i], order[liked]+1) {
				rows[i] = append(rows[i], order[liked]+1)
			}
		}
	}
	return engine.Sheet{Grid: engine.NewGrid(size, size), Listings: [][][]int{rows}}
}
