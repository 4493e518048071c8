package stacks

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var (
	goal = kit.Words{
		"턴마다 말들이 번호 순서대로, 자기 위의 말을 업고 한 칸씩 움직입니다. 한 칸에 말이 4개 이상 쌓이는 턴이 답이고, 1,000턴 안에 쌓이지 않으면 -1입니다.",
		"Each turn the pieces move one cell in number order, carrying those on top of them. The answer is the turn in which a stack first reaches four, or -1 if none does in 1,000 turns.",
	}
	format = kit.Words{
		"첫 줄에 N K, 이어서 N줄에 N개씩 0(흰색), 1(빨간색), 2(파란색), K줄에 1번 말부터 행, 열, 이동 방향(1 →, 2 ←, 3 ↑, 4 ↓). 4 ≤ N ≤ 12, 4 ≤ K ≤ 10. 말은 서로 다른 칸에서 시작합니다.",
		"N K, then N rows of N colours: 0 white, 1 red, 2 blue. Then K lines, from piece 1, with a row, a column and a direction (1 →, 2 ←, 3 ↑, 4 ↓). 4 ≤ N ≤ 12 and 4 ≤ K ≤ 10. The pieces start on different cells.",
	}
	fullAtTheStart = kit.Words{
		"시작할 때 한 칸의 말은 4개보다 적어야 하는데 {0}에 {1}개 있습니다.",
		"Expected fewer than 4 pieces on a cell at the start, found {1} at {0}.",
	}
)

var movePhase = engine.Phase{
	ID: "move", Name: engine.Say("말 이동", "Move"), Nth: engine.Say("{0}번 말", "Piece {0}"),
	Rule: engine.Say(
		"앞이 파란색이거나 체스판 밖이면 그 말만 방향을 반대로 바꾸고, 그쪽도 막혔으면 제자리에 있습니다. 움직일 때는 위의 말을 모두 업고 가서 도착한 칸의 말 위에 쌓습니다. 빨간색 칸이면 옮긴 말들만 순서를 반대로 합니다. 4개 이상 쌓이는 순간 종료됩니다.",
		"Facing blue or the edge, the piece alone reverses, and stays if that way is blocked too. It moves with all the pieces above it, and they land on top of any that are there. On red, those that moved land in reverse order. The game ends the moment a stack has 4 or more."),
}

// Captions. A stack in brackets is read from the bottom.
var (
	startCaption = kit.Words{
		"말 {0}개가 번호 순서대로 움직입니다. 빨간색(↑↓)은 옮긴 말의 순서를 뒤집고, 파란색(×)은 방향을 반대로 바꿉니다. 4개가 쌓이면 끝납니다.",
		"{0} {0|piece moves|pieces move} in number order. Red (↑↓) reverses the order of those that arrive, and blue (×) turns a piece back. A stack of 4 ends the game.",
	}

	// The slots {1} and {2} take the three clauses below, or nothing.
	goes       = kit.Words{"{0}번 말이 {1}{2}{3} {4}{로} 갑니다.", "Piece {0} {1}goes {3} to {4}{2}."}
	offBlue    = kit.Words{"{0}의 파란색에 막혀 돌아선 뒤 ", "heads {0}, bounces off blue and "}
	offTheEdge = kit.Words{"{0} 끝에 막혀 돌아선 뒤 ", "heads {0}, bounces off the edge and "}
	carries    = kit.Words{"{0}번을 업고 ", ", carrying {0}"}

	climbs     = kit.Words{"아래부터 {0} 순서로 쌓입니다.", "From the bottom, the stack is {0}."}
	flipsAlone = kit.Words{"빨간색이라 순서가 {0}에서 {1}{로} 뒤집힙니다.", "Red flips {0} to {1}."}
	flipsOnto  = kit.Words{"빨간색이라 {0}만 {1}{로} 뒤집혀 {2}{이} 됩니다.", "Red flips only {0} to {1}, which makes {2}."}
	leaves     = kit.Words{"아래에 있던 {0}번은 남습니다.", "{1|Piece|Pieces} {0}, below it, {1|stays|stay} behind."}

	boxedIn = kit.Words{
		"{1}의 {0}번 말은 {2}도 그 반대쪽도 막혀 제자리에서 방향만 {3}{로} 바꿉니다.",
		"Piece {0} at {1} heads {2}, but is blocked both ways. It stays, and now faces {3}.",
	}
	sitsOut = kit.Words{"{1}의 {0}번 말은 움직이지 않습니다.", "Piece {0} stays at {1}."}

	gameEnds     = kit.Words{"{0}개가 쌓여 {1}턴에 종료됩니다.", "With {0} stacked, the game ends in turn {1}."}
	neverEnds    = kit.Words{"{0}턴까지 4개가 쌓이지 않아 답은 -1입니다.", "No stack reached 4 in {0} turns, so the answer is -1."}
	nothingMoved = kit.Words{"움직인 말이 없는 턴이지만 종료는 아닙니다.", "Nothing moved this turn, but that does not end the game."}
)
