package maze

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var (
	goal = kit.Words{
		"매초 참가자들이 출구 쪽으로 한 칸씩 움직이고, 미로의 정사각형 하나가 회전합니다. K초가 지나거나 모두 탈출했을 때의 이동 거리 합과 출구 좌표가 답입니다.",
		"Each second the people step towards the exit, and a square of the maze turns. The answer is the total distance walked and where the exit is, after K seconds or once all have escaped.",
	}
	format = kit.Words{
		"첫 줄에 N M K, 이어서 N줄에 N개씩 0(빈칸) 또는 1~9(벽의 내구도), M줄에 참가자의 행과 열, 마지막 줄에 출구의 행과 열. 4 ≤ N ≤ 10, 1 ≤ M ≤ 10, 1 ≤ K ≤ 100. 참가자와 출구는 빈칸에 있고, 출구에서 시작하는 참가자는 없습니다.",
		"N M K, then N rows of N values: 0 empty, 1 to 9 a wall of that durability. Then M lines with a person's row and column, and one with the exit's. 4 ≤ N ≤ 10, 1 ≤ M ≤ 10 and 1 ≤ K ≤ 100. The people and the exit are on empty cells, and nobody starts on the exit.",
	}
)

var (
	walkPhase = engine.Phase{ID: "walk", Name: engine.Say("참가자 이동", "Walk"), Rule: engine.Say(
		"모두 동시에, 출구까지의 거리(행 차이 + 열 차이)가 줄어드는 이웃 칸으로 갑니다. 벽으로는 못 가고, 상하가 좌우보다 먼저입니다. 갈 칸이 없으면 제자리에 있습니다.",
		"Everyone at once steps to a neighbouring cell that is no wall and is nearer the exit, by row difference plus column difference. Up or down comes before left or right. Whoever has no such cell stays.")}
	escapePhase = engine.Phase{ID: "escape", Name: engine.Say("탈출", "Escape"), Rule: engine.Say(
		"출구에 도착한 참가자는 미로를 떠납니다. 아무도 남지 않으면 더 회전하지 않고 바로 끝납니다.",
		"Those on the exit leave the maze. If nobody remains, the run ends at once, and nothing turns again.")}
	framePhase = engine.Phase{ID: "frame", Name: engine.Say("정사각형 찾기", "Frame"), Rule: engine.Say(
		"출구와 참가자 한 명 이상을 담는 가장 작은 정사각형을 격자 안에서 찾습니다. 여럿이면 가장 위, 그다음 가장 왼쪽 것을 고릅니다.",
		"Find the smallest square on the board that holds the exit and at least one person. Of several, take the top-most, then the left-most.")}
	rotatePhase = engine.Phase{ID: "rotate", Name: engine.Say("미로 회전", "Rotate"), Rule: engine.Say(
		"정사각형 안의 벽, 출구, 참가자가 모두 시계 방향으로 90도 돕니다. 이렇게 옮겨진 것은 이동 거리에 넣지 않습니다.",
		"The walls, the exit and every person in the square turn 90° clockwise. Being carried does not count as walking.")}
	wearPhase = engine.Phase{ID: "wear", Name: engine.Say("내구도 감소", "Wear"), Rule: engine.Say(
		"정사각형 안의 벽만 내구도가 1씩 줄어듭니다. 0이 된 벽은 빈칸이 됩니다.",
		"Each wall in the square, and no other, loses 1 durability. At 0 it becomes an empty cell.")}
)

// Names.
var (
	personName    = kit.Words{"참가자", "person"}
	crowdName     = kit.Words{"참가자 {0}명", "{0} {0|person|people}"}
	wallName      = kit.Words{"벽 {0}", "wall {0}"}
	walkedName    = kit.Words{"이동 거리 합", "Walked"}
	remainingName = kit.Words{"남은 참가자", "People left"}
)

// What Open says.
var (
	personOnWall = kit.Words{
		"{0}번 참가자는 빈칸에 있어야 하는데 {1}에는 내구도 {2}인 벽이 있습니다.",
		"Expected an empty cell for person {0}, found a wall of durability {2} at {1}.",
	}
	exitOnWall = kit.Words{
		"출구는 빈칸에 있어야 하는데 {0}에는 내구도 {1}인 벽이 있습니다.",
		"Expected an empty cell for the exit, found a wall of durability {1} at {0}.",
	}
	personOnExit = kit.Words{
		"원래 문제에서는 출구에서 시작하는 참가자가 없지만 {0}번 참가자가 출구 {1}에 있습니다. 첫 1초에 움직이지 않고 탈출합니다.",
		"The judge starts nobody on the exit, as person {0} does at {1}. They escape in the first second without a step.",
	}
)

// Captions.
var (
	startCaption = kit.Words{
		"참가자 {0}명이 {2}초 동안 {1}의 출구를 향해 갑니다. 벽에 적힌 수는 내구도입니다.",
		"{0} {0|person has|people have} {2} {2|second|seconds} to reach the exit at {1}. The number on a wall is its durability.",
	}

	someWalk       = kit.Words{"{0}명이 움직여 이동 거리 합은 {1}입니다.", "{0} {0|person steps|people step}, making {1} walked."}
	nobodyWalks    = kit.Words{"아무도 움직이지 않습니다.", "Nobody moves."}
	onlyWayCaption = kit.Words{
		"{0}에서는 {1}{로} 가면 출구까지의 거리가 {2}에서 {3}{로} 줄어듭니다.",
		"From {0}, going {1} cuts the distance to the exit from {2} to {3}.",
	}
	stuckCaption = kit.Words{
		"{0}에서는 출구에 가까워지는 칸이 벽뿐이라 제자리에 있습니다.",
		"At {0} every cell nearer the exit is a wall, so there is no step.",
	}
	verticalFirstCaption = kit.Words{
		"{0}에서는 {1}도 {2}도 출구에 가까워지지만, 상하가 먼저라 {1}{로} 갑니다.",
		"From {0} both {1} and {2} lead nearer. Up or down comes first, so the step is {1}.",
	}
	roundAWallCaption = kit.Words{
		"{0}에서는 {1}{이} 벽이라, 역시 출구에 가까워지는 {2}{로} 갑니다.",
		"From {0} a wall bars the way {1}, so the step is {2}, which also leads nearer.",
	}

	someEscape = kit.Words{
		"{0}명이 {1}의 출구로 탈출하고 {2}명이 남습니다.",
		"{0} {0|person leaves|people leave} by the exit at {1}, and {2} {2|remains|remain}.",
	}
	lastEscape = kit.Words{
		"마지막 {0}명이 탈출해 더 회전하지 않고 끝납니다. 이동 거리 합은 {2}, 출구는 {1}입니다.",
		"{0} {0|person escapes|people escape} and nobody is left, so nothing turns again. The distance walked is {2}, and the exit is at {1}.",
	}

	onlySquare = kit.Words{
		"출구와 참가자를 함께 담는 가장 작은 정사각형은 {1}에서 시작하는 {0}×{0} 하나뿐입니다.",
		"The smallest square that holds the exit and a person is the {0}×{0} one from {1}.",
	}
	tiedSquares = kit.Words{
		"출구와 참가자를 담는 가장 작은 정사각형은 {0}×{0} 크기로 {1}개입니다. {2} 점선은 다음 후보입니다.",
		"{1} squares of {0}×{0} tie as the smallest with the exit and a person. {2} The next best is dashed.",
	}
	topMost  = kit.Words{"가장 위인 {0}에서 시작하는 것을 고릅니다.", "The top-most, from {0}, wins."}
	leftMost = kit.Words{"가장 위, 그중 가장 왼쪽인 {0}에서 시작하는 것을 고릅니다.", "Of the top-most, the left-most wins: {0}."}

	rotateCaption = kit.Words{
		"{0}×{0} 정사각형이 참가자 {1}명을 태우고 시계 방향으로 90도 돕니다. 출구는 {2}에서 {3}{로} 옮겨집니다.",
		"The {0}×{0} square turns 90° clockwise with {1} {1|person|people} in it. The exit goes from {2} to {3}.",
	}

	noWalls   = kit.Words{"정사각형 안에 벽이 없어 내구도는 그대로입니다.", "The square has no wall to wear down."}
	wallsWear = kit.Words{"정사각형 안의 벽 {0}개가 내구도를 1 잃습니다.", "{0} {0|wall|walls} in the square {0|loses|lose} 1 durability."}
	wallsFall = kit.Words{"{0}의 벽은 0이 되어 빈칸이 됩니다.", "{0} {1|reaches|reach} 0 and {1|is|are} now empty."}
	timeIsUp  = kit.Words{
		"{0}초가 다 지났습니다. 이동 거리 합은 {1}, 출구는 {2}입니다.",
		"Time is up after {0} {0|second|seconds}. The distance walked is {1}, and the exit is at {2}.",
	}
)
