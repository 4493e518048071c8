package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var (
	goal = kit.Words{
		"타임머신이 시간의 벽 윗면에서 내려와, 시간 이상 현상이 번지는 바닥을 지나 탈출구로 갑니다. 탈출에 필요한 최소 턴 수가 답이고, 탈출할 수 없으면 -1입니다.",
		"A time machine climbs down from the top of a cube, and crosses a floor on which anomalies spread. The answer is the fewest turns to the exit, or -1 if there is no way.",
	}
	format = kit.Words{
		"첫 줄에 N M F, 이어서 바닥 N줄(0 빈칸, 1 장애물, 3 시간의 벽, 4 탈출구), 동·서·남·북·윗면의 단면도 M줄씩(윗면의 2는 타임머신), 이상 현상 F줄(r c d v). r, c는 0부터 세고 d는 0 동, 1 서, 2 남, 3 북입니다. 5 ≤ N ≤ 20, 2 ≤ M ≤ min(N − 2, 10), 1 ≤ F ≤ 10, 1 ≤ v ≤ 1,000.",
		"N M F, then N rows of the floor (0 free, 1 obstacle, 3 cube, 4 exit), M rows each of the east, west, south, north and top faces (2 on the top is the machine), and F anomalies as r c d v. r and c count from 0, and d is 0 east, 1 west, 2 south or 3 north. 5 ≤ N ≤ 20, 2 ≤ M ≤ min(N − 2, 10), 1 ≤ F ≤ 10 and 1 ≤ v ≤ 1,000.",
	}
	boardNames = [boardCount]kit.Words{
		floor: {"바닥", "floor"}, east: {"동쪽", "east"}, west: {"서쪽", "west"},
		south: {"남쪽", "south"}, north: {"북쪽", "north"}, top: {"윗면", "top"},
	}
	machineName = kit.Words{"타임머신(2)", "time machine (2)"}
	exitName    = kit.Words{"탈출구(4)", "exit (4)"}
)

var (
	spreadPhase = engine.Phase{ID: "spread", Name: engine.Say("확산", "Spread"), Rule: engine.Say(
		"턴 번호가 주기 v의 배수이면 이상 현상이 자기 방향으로 한 칸 번지고, 지나온 칸은 계속 닫혀 있습니다. 바닥 끝, 장애물, 시간의 벽, 탈출구를 만나면 영영 멈추고, 서로는 그대로 지나갑니다.",
		"On each multiple of its period v, an anomaly takes the next cell in its direction and keeps the rest. The floor's end, an obstacle, the cube or the exit stops it for good. Anomalies pass through one another.")}
	movePhase = engine.Phase{ID: "move", Name: engine.Say("이동", "Move"), Rule: engine.Say(
		"타임머신이 닫히지 않은 이웃 빈칸이나 탈출구로 한 칸 갑니다. 모서리를 넘는 것도 한 칸이고, 이번 턴에 닫힌 칸에는 못 들어갑니다. 갈 수 있는 칸을 BFS로 한 턴에 한 겹씩 넓힙니다. 그림에서 같은 색 점선은 서로 붙은 모서리입니다.",
		"The machine steps to a free neighbour or the exit, unless that has closed, even on this turn. Going over an edge is one step too. A breadth-first search adds one layer of cells a turn. In the picture, dashed edges of one colour are joined.")}
)

// Refusals and notices.
var (
	noCube     = kit.Words{"바닥에 시간의 벽(3)이 {0}×{0} 크기로 있어야 하는데 한 칸도 없습니다.", "Expected the cube (3) as a {0}×{0} block of the floor, found none."}
	brokenCube = kit.Words{
		"시간의 벽(3)은 {0}×{0} 크기의 한 덩어리여야 하는데 {2}×{3} 범위에 {1}칸 있습니다.",
		"Expected the cube (3) as one {0}×{0} block, found {1} {1|cell|cells} that {1|spans|span} {2}×{3}.",
	}
	misplaced    = kit.Words{"{0}번 이상 현상은 빈칸에서 시작해야 하는데 {1} 위에 있습니다.", "Expected anomaly {0} on a free cell, found it on the {1}."}
	cubeTooLarge = kit.Words{
		"원래 문제에서는 M ≤ N − 2이지만, M = {0}, N = {1}인 채로 실행합니다.",
		"The judge keeps M ≤ N − 2, and here M = {0} with N = {1}. It plays all the same.",
	}
	notOneGate = kit.Words{
		"원래 문제에서는 시간의 벽 둘레에 열린 칸이 하나뿐이지만, {0}칸인 채로 실행합니다.",
		"The judge leaves exactly one open cell beside the cube, and here there are {0}. It plays all the same.",
	}
	exitAtGate = kit.Words{
		"원래 문제에서는 탈출구가 시간의 벽에 붙어 있지 않지만 그대로 실행합니다.",
		"The judge never puts the exit right beside the cube. It plays all the same.",
	}
	onObstacle = kit.Words{
		"원래 문제에서는 이상 현상이 빈칸에서 시작하지만, {0}번이 장애물 위에 있는 채로 실행합니다.",
		"The judge starts each anomaly on a free cell, and number {0} is on an obstacle. It plays all the same.",
	}
)

// Captions.
var (
	started = kit.Words{
		"왼쪽은 시간의 벽을 펼친 그림입니다. 가운데 윗면에서 출발해 {0} 면 아래의 출구 {1}{로} 내려간 뒤 탈출구 {2}까지 가야 합니다.",
		"The cube lies unfolded on the left. From its top, in the middle, the way leads down the {0} side to the gate {1}, and on to the exit {2}.",
	}
	startedOddly = kit.Words{
		"왼쪽은 시간의 벽을 펼친 그림입니다. 가운데 윗면에서 출발하고, 바닥으로 내려가는 출구는 {0}곳입니다.",
		"The cube lies unfolded on the left. The machine starts on its top, in the middle, with {0} gates to the floor.",
	}

	isDue         = kit.Words{"{0}턴은 주기 {1}의 배수라 {2}번 이상 현상이", "Turn {0} is a multiple of {1}, so anomaly {2}"}
	tookCell      = kit.Words{"{0}{로} 번져 그 칸을 닫습니다.", "spreads to {0} and closes it."}
	leftOpen      = kit.Words{"{0}{로} 번지지만 칸은 열어 둡니다.", "spreads to {0}, yet leaves it open."}
	passedThrough = kit.Words{"이미 닫힌 {0}{을} 지나갑니다.", "passes into {0}, which is closed already."}
	stoppedBy     = kit.Words{"번질 차례지만, {1}에 막혀 {0}에서 멈춥니다.", "is due, but {1} stops it for good at {0}."}
	othersDue     = kit.Words{"다른 {0}개도 차례입니다.", "{0} more {0|is|are} due too."}
	floorEnd      = kit.Words{"바닥 끝", "the floor's end"}
	otherTrail    = kit.Words{"다른 이상 현상", "another anomaly"}
	hindrances    = [...]kit.Words{obstacle: {"장애물", "an obstacle"}, cube: {"시간의 벽", "the cube"}, exit: {"탈출구", "the exit"}}
	hasStopped    = kit.Words{"멈춤", "stopped"}
	onTurn        = kit.Words{"{0}턴", "turn {0}"}

	moved           = kit.Words{"{0}턴에 처음 닿는 곳은 {1}입니다.", "Cells first reached on turn {0}: {1}."}
	steppedOn       = kit.Words{"{0}턴에 닿은 {1}칸에서 한 칸 더 나아갑니다.", "The search steps on from the {1} {1|cell|cells} of turn {0}."}
	cellsOn         = kit.Words{"{0} {1}칸", "{0} {1}"}
	crossed         = kit.Words{"{0} {1}에서 모서리를 넘으면 {2} {3}입니다.", "Over the edge from {0} {1} lies {2} {3}."}
	closedFromStart = kit.Words{"{0}{은} 이상 현상이 시작한 칸이라 못 들어갑니다.", "{0} is barred: an anomaly started there."}
	closedJustNow   = kit.Words{"{0}{은} 바로 이번 턴에 닫혀 못 들어갑니다.", "{0} is barred: it closed on this very turn."}
	closedEarlier   = kit.Words{"{0}{은} {1}턴에 닫혀 못 들어갑니다.", "{0} is barred: it closed on turn {1}."}
	diedOut         = kit.Words{
		"{0}턴에 닿은 {1}칸에서 더 갈 곳이 없습니다. 탈출할 수 없어 답은 -1입니다.",
		"Nothing new lies beyond the {1} {1|cell|cells} of turn {0}. There is no escape, so the answer is -1.",
	}
	escaped = kit.Words{
		"탈출구 {1}에 닿았습니다. 바닥에 내려오기까지 {2}턴, 바닥에서 {3}턴이 걸려 답은 {0}입니다. 선은 최단 경로 중 하나입니다.",
		"The exit {1} is reached: {2} turns down to the floor and {3} across it make {0}. The line is one of the shortest routes.",
	}
)
