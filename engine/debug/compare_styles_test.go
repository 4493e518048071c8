package debug

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kankan/engine"
	"kankan/engine/problems"
)

func savedFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/prints/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func tenMoves(t *testing.T, name string) *engine.Input {
	t.Helper()
	p, _ := problems.Find("2048")
	in, err := p.Parse(savedFile(t, name), engine.Options{"moves": 10})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestPrintsOfRealPrograms(t *testing.T) {
	for name, wrong := range map[string]int{
		"dust-quarter": 1, "2048-wrong-end": 13, "castle-archers-advance": 0, "castle-rows-popped": 0, "snake-apples-only": 0,
	} {
		id, _, _ := strings.Cut(name, "-")
		expect(t, input(t, id, savedFile(t, name+".in")), savedFile(t, name+".txt"), "", wrong, "Found")
	}
}

func TestAHugeSearchIsNotWalked(t *testing.T) {
	calls := 0
	r, err := Compare(tenMoves(t, "2048-compare.in"), savedFile(t, "2048-compare.txt"), "", func(engine.Progress) bool {
		calls++
		return calls < 1000
	})
	if err != nil || r.Match || r.Checked != 1 || len(r.Cells) != 1 {
		t.Errorf("%v after %d calls: %+v", err, calls, r)
	}
}

func mistakeOf(t *testing.T, in *engine.Input, id string) engine.Puzzle {
	t.Helper()
	all := in.Problem.Mistakes
	return all[slices.IndexFunc(all, func(m engine.Mistake) bool { return m.ID == id })].Apply(in.Puzzle)
}

func TestAWrongFirstBoardIsHeldAgainstItsPhase(t *testing.T) {
	in := input(t, "tail", "3 1 4\n3 2 1\n4 0 4\n4 4 4\n")
	text := plain.print(&in.Problem.Form, boards(mistakeOf(t, in, "no-reversal"), "", "score"))
	for _, in := range []*engine.Input{in, withoutMistakes(in)} {
		r := expect(t, in, text, "", 1, "end of each round")
		if rules := r.Rules(in.Problem); r.At != (engine.Position{Round: 1, Phase: "score"}) || rules[len(rules)-1].ID != "score" {
			t.Errorf("%+v", r)
		}
	}
	// With one round, that is also what a right program prints after March.
	in = input(t, "tail", "3 1 1\n3 2 1\n4 0 4\n4 4 4\n")
	expectUndecided(t, withoutMistakes(in), plain.print(&in.Problem.Form, boards(in.Puzzle, "", "march")), "two ways")
}

func TestAmountsAreNeverRenamed(t *testing.T) {
	for _, id := range []string{"dust", "heaters", "shark", "fireballs", "2048"} {
		in := input(t, id, "")
		best, _ := in.Puzzle.Solve(nil)
		doubled := mapped(contestant(in.Puzzle, best.Plan, oncePerRound), func(v int) int { return v + max(v, 0) })
		if r, _ := Compare(in, plain.print(&in.Problem.Form, doubled), "", nil); r.Match {
			t.Errorf("%s: %s", id, describe(in.Problem, r))
		}
	}
}

func TestABoardKeptRotated(t *testing.T) {
	in := input(t, "2048", "")
	mover, board := in.Puzzle.(engine.Mover), in.Sheet.Grid
	var all []engine.Grid
	for range 5 {
		board = images(mover.Move(board, engine.Left))[2]
		all = append(all, board)
	}
	expect(t, in, plain.print(&in.Problem.Form, all), "", 0, "rotated")
	all[4] = all[4].Clone()
	all[4].Cells[slices.Index(all[4].Cells, slices.Max(all[4].Cells))] *= 2
	expect(t, in, plain.print(&in.Problem.Form, all), "", 5, "rotated")
}

func TestASnakeBetweenHeadAndTail(t *testing.T) {
	in := input(t, "snake", "")
	const body = 2
	moves := boards(in.Puzzle, "", "start", "move")
	var all []engine.Grid
	for i, board := range moves[1 : len(moves)-1] {
		board = board.Clone()
		for _, at := range moves[i].Find(body) {
			board.Set(at, body)
		}
		all = append(all, board)
	}
	expect(t, in, plain.print(&in.Problem.Form, all), "", 0, "between filling")
	// The same, printed only where the tail does move.
	onlyThen := slices.DeleteFunc(all, func(board engine.Grid) bool { return slices.ContainsFunc(moves, board.Equal) })
	expectUndecided(t, in, plain.print(&in.Problem.Form, onlyThen), "at another time")
}

func TestAVacuumOnceALoop(t *testing.T) {
	// It backs out of one arm of the room to reach the other.
	in := input(t, "vacuum", "4 9\n1 4 0\n1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 1\n1 1 1 1 1 1 1 0 1\n1 1 1 1 1 1 1 1 1\n")
	// This program turns until it can move, all in one pass of its loop.
	var all []engine.Grid
	robot := func(run engine.Run) []int {
		state := run.(engine.Stater).State()
		return state[slices.IndexFunc(state, func(v engine.Var) bool { return v.ID == "robot" })].Rows[0]
	}
	run, _ := in.Puzzle.Start("")
	for from := robot(run); run.Step(); from = robot(run) {
		if !slices.Equal(from, robot(run)) {
			all = append(all, run.Board().Clone())
		}
	}
	expect(t, in, plain.print(&in.Problem.Form, append(all, run.Board())), "", 0, "repeats went unchecked")
}

func TestWhatStandsBesideTheBoard(t *testing.T) {
	in := input(t, "tail", "")
	for name, line := range map[string]func(row int, cells []string) string{
		"row numbers":    func(row int, cells []string) string { return fmt.Sprint(row, " ", strings.Join(cells, " ")) },
		"numbered lists": func(row int, cells []string) string { return fmt.Sprint(row, " [", strings.Join(cells, ", "), "]") },
		"packed":         func(row int, cells []string) string { return fmt.Sprint(row, " ", strings.Join(cells, "")) },
		"a label":        func(row int, cells []string) string { return fmt.Sprint(strings.Join(cells, " "), " <- row ", row) },
		"another array":  func(_ int, cells []string) string { return fmt.Sprint(cells, make([]int, len(cells))) },
		"spaces":         func(_ int, cells []string) string { return strings.ReplaceAll(strings.Join(cells, " "), "0", " ") },
		"packed spaces":  func(_ int, cells []string) string { return strings.ReplaceAll(strings.Join(cells, ""), "0", " ") },
		"wide spaces": func(_ int, cells []string) string {
			return strings.ReplaceAll("  "+strings.Join(cells, "  "), "0", " ")
		},
	} {
		t.Run(name, func(t *testing.T) {
			write := func(all []engine.Grid) string {
				var out strings.Builder
				for _, board := range all {
					out.WriteString("[(0, 1), (0, 2), (0, 3), (1, 3)]\n")
					for row, text := range strings.Split(strings.TrimSpace(in.Problem.Form.Print(board)), "\n") {
						out.WriteString(line(row, strings.Fields(text)) + "\n")
					}
				}
				return out.String()
			}
			all := boards(in.Puzzle, "", "score")
			expect(t, in, write(all), "", 0, "Found 16")
			all[6] = all[2]
			expect(t, in, write(all), "", 7, "Found 16")
		})
	}
}

func TestRightProgramsThatCannotBeChecked(t *testing.T) {
	in := input(t, "tail", "")
	form, rounds := &in.Problem.Form, boards(in.Puzzle, "", "score")
	var withAnother, sometimes []engine.Grid
	for i, board := range rounds {
		withAnother = append(withAnother, board, mapped(rounds[i:i+1], func(v int) int { return min(v, 1) })[0])
		if i < 3 || i%4 == 0 {
			sometimes = append(sometimes, board)
		}
	}
	expectUndecided(t, in, plain.print(form, withAnother), "another array")
	expectUndecided(t, in, plain.print(form, sometimes), "at another time")
	expectUndecided(t, in, plain.print(form, mapped(rounds, func(v int) int { return []int{0, 1, 2, 2, 4}[v] })), "a way of its own")
	expectUndecided(t, in, plain.print(form, append(rounds, rounds[0])), "The run ends")

	expectUndecided(t, input(t, "fishbowls", ""), strings.Repeat("0 0 0 0 0 0 0 0\n", 7)+"24 3 15 31 3 9 20 6\n", "another array")
	expectUndecided(t, input(t, "escape", ""), strings.Repeat("9 8 7 8 9 10\n", 6), "another array")
}

func TestALoopThatSkipsItsPrintOrRunsOn(t *testing.T) {
	in := input(t, "heaters", "3 8 1000\n4 4 4 4 4 4 4 4\n0 0 0 0 0 0 0 0\n0 0 0 5 0 0 0 0\n0\n")
	form, blows := &in.Problem.Form, boards(in.Puzzle, "", "blow")
	// The sixth heater prints nothing, and the last board is from the middle of a heater's wind.
	midway := blows[6].Clone()
	midway.Set(engine.Cell{Row: 1, Col: 7}, blows[7].At(engine.Cell{Row: 1, Col: 7}))
	expectUndecided(t, in, plain.print(form, slices.Concat(blows[:5], blows[6:7], []engine.Grid{midway})), "at another time")

	checks := boards(in.Puzzle, "", "check")
	later := checks[len(checks)-1:]
	later[0].Cells[9]++
	expectUndecided(t, in, plain.print(form, later), "at another time")
}

func TestAPrintThatShowsNothingIsNotRight(t *testing.T) {
	in := input(t, "dust", "")
	start := plain.print(&in.Problem.Form, boards(in.Puzzle, "", "start"))
	expectUndecided(t, in, start, "only the starting board")
	halfBoards := strings.Repeat(start[:len(start)/2]+"\n\n", 5)
	expectUndecided(t, in, plain.print(&in.Problem.Form, boards(in.Puzzle, "", "wind")[:1])+halfBoards, "no whole board")
}

func TestArchersThatMoveUpAndClearTheRowsBehind(t *testing.T) {
	in := input(t, "castle", "3 5 1\n1 0 0 0 1\n0 1 0 1 0\n1 0 0 0 1\n")
	const none = "0 0 0 0 0\n"
	expect(t, in, "1 0 0 0 1\n0 1 0 1 0\n"+none+"\n1 0 0 0 1\n"+none+none+"\n"+none+none+none, "1,2,3", 0, "another notation")
}

func TestMarksAreCheckedAgainstTheState(t *testing.T) {
	in := input(t, "maze", "4 1 1\n"+strings.Repeat("0 0 0 0\n", 4)+"1 1\n4 4\n")
	expect(t, in, "0 0 -1 0\n0 0 0 0\n0 0 0 0\n-11 0 0 0\n", "", 0, "Found")
	expect(t, in, "0 0 -1 0\n0 0 0 0\n0 0 0 0\n0 -11 0 0\n", "", 1, "Found")
	expect(t, in, "0 0 P 0\n0 0 0 0\n0 0 0 0\nE 0 0 0\n", "", 0, "E → ")
	expectUndecided(t, in, "0 0 P 0\n0 0 0 0\n0 0 0 0\n0 E 0 0\n", "Board 1")
}

func TestCompareStopsWhenCancelledOrOutOfTime(t *testing.T) {
	for _, p := range problems.All() {
		in := input(t, p.ID, "")
		best, _ := in.Puzzle.Solve(nil)
		all := boards(in.Puzzle, best.Plan)
		all[len(all)-1].Cells[0]++
		text, total := plain.print(&p.Form, all), 0
		_, _ = Compare(in, text, "", func(engine.Progress) bool { total++; return true })
		for _, allowed := range []int{0, total / 2, total - 1} {
			calls := 0
			r, err := Compare(in, text, "", func(engine.Progress) bool { calls++; return calls <= allowed })
			if err == nil || err.Error() != "Cancelled." || r.Match || calls != allowed+1 {
				t.Errorf("%s, cancelled at call %d of %d: %v after %d", p.ID, allowed+1, total, err, calls)
			}
		}
		if _, err := compareWithin(in, text, "", -time.Second, nil); !isCannotTell(err) || !strings.Contains(err.Error(), "budget") {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}
