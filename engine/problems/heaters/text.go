package heaters

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var (
	blowPhase = engine.Phase{ID: "blow", Name: engine.Say("바람", "Blow"), Nth: engine.Say("바람 {0}", "Blow {0}"), Rule: engine.Say(
		"온풍기마다 바로 앞 칸을 5도 데우고, 바람이 앞과 양쪽 대각선 앞으로 퍼지며 4, 3, 2, 1도씩 데웁니다. 대각선은 옆으로 한 칸, 그다음 앞으로 한 칸 가는 길에 벽이 없어야 합니다. 한 온풍기는 한 칸을 한 번만 데우고, 여러 온풍기의 바람은 더해집니다.",
		"Each heater warms the cell in front by 5, and its wind spreads ahead and aslant, by 4, 3, 2 and 1. A slanting move is a step sideways and then one forward, with no wall across either. One heater warms a cell only once; different heaters add up.")}
	mixPhase = engine.Phase{ID: "mix", Name: engine.Say("온도 조절", "Mix"), Rule: engine.Say(
		"벽 없이 이웃한 두 칸마다, 온도 차를 4로 나눈 몫이 높은 칸에서 낮은 칸으로 옮겨 갑니다. 모든 쌍이 조절 전의 온도로 동시에 계산합니다.",
		"Between side neighbours with no wall, a quarter of the difference, rounded down, goes from the warmer to the colder. All pairs act at once, on the temperatures from before.")}
	coolPhase = engine.Phase{ID: "cool", Name: engine.Say("온도 감소", "Cool"), Rule: engine.Say(
		"가장 바깥쪽 칸은 0도가 아니면 1도 내려갑니다. 모서리도 1도만 내려갑니다.",
		"Each outermost cell loses 1, unless it is at 0. A corner too loses only 1.")}
	checkPhase = engine.Phase{ID: "check", Name: engine.Say("검사", "Check"), Rule: engine.Say(
		"초콜릿을 하나 먹고, 조사하는 칸이 모두 K도 이상이면 끝납니다. 100턴째에도 아니면 답은 101입니다.",
		"Eat a chocolate, and stop if every watched cell is at K or more. If round 100 fails too, the answer is 101.")}
)

var (
	heaterName     = kit.Words{"온풍기 {0}", "heater {0}"}
	watchedName    = kit.Words{"조사하는 칸", "watched cell"}
	chocolatesName = kit.Words{"초콜릿", "Chocolates"}
	goalName       = kit.Words{"목표 K", "Target K"}
	coldName       = kit.Words{"모자란 칸", "Too cold"}
	moreRows       = kit.Words{"외 {0}곳", "{0} more"}

	wallInFront = kit.Words{
		"온풍기와 바로 앞 칸 사이에는 벽이 없어야 하는데 {0}의 온풍기 앞에 벽이 있습니다.",
		"Expected no wall between a heater and the cell in front, found one before the heater at {0}."}
	noHeater = kit.Words{
		"원래 문제에는 온풍기가 하나 이상 있지만 그대로 실행합니다.",
		"The judge has at least one heater. It plays all the same."}
	noWatched = kit.Words{
		"원래 문제에는 조사하는 칸이 하나 이상 있습니다. 없으면 첫 검사를 그대로 통과합니다.",
		"The judge has at least one watched cell. With none, the first check passes."}
	facesOut = kit.Words{
		"원래 문제에는 격자 밖을 보는 온풍기가 없습니다. {0}의 온풍기는 아무 칸도 데우지 못합니다.",
		"The judge has no heater that faces off the grid, as at {0}. It warms nothing."}
	outerWall = kit.Words{
		"원래 문제의 벽은 두 칸 사이에만 있습니다. {0}의 바깥쪽 벽은 아무 영향이 없습니다.",
		"The judge has walls only between two cells. An outer one, as at {0}, changes nothing."}
	repeatedWall = kit.Words{
		"원래 문제에서는 같은 벽이 두 번 주어지지 않습니다. {0}의 벽은 하나로 칩니다.",
		"The judge lists no wall twice, as at {0}. It counts once."}
	tooManyWalls = kit.Words{
		"벽의 수 W = {0}{은} 원래 문제의 제한(W ≤ R×C = {1})을 벗어나지만 그대로 실행합니다.",
		"W = {0} is outside the judge's limit W ≤ R×C = {1}. It plays all the same."}
)

var (
	begins = kit.Words{
		"모든 칸이 0도입니다. 온풍기 {0}대로, 테두리를 친 조사하는 칸 {1}곳을 모두 {2}도 이상으로 데워야 합니다.",
		"Every cell is at 0. {0} {0|heater has|heaters have} to bring the {1} framed {1|cell|cells} to {2} or more."}

	noWind = kit.Words{"온풍기가 없어 바람이 불지 않습니다.", "There is no heater, so nothing blows."}
	blows  = kit.Words{
		"{0}의 온풍기가 {1}{로} 바람을 보내 {2}칸을 데웁니다.",
		"The heater at {0} blows {1} and warms {2} {2|cell|cells}."}
	fades        = kit.Words{"바로 앞은 5도, 한 칸 멀어질 때마다 1도씩 덜 오릅니다.", "The gain is 5 in front, and 1 less with each layer."}
	shadowAhead  = kit.Words{"{0}{은} 벽에 가로막혀 닿지 않습니다.", "A wall keeps it from {0}."}
	shadowAslant = kit.Words{"{0}{은} 옆으로 간 뒤 앞으로 가는 길이 벽에 막혀 닿지 않습니다.", "A wall across the way, sideways and then forward, keeps it from {0}."}
	shadowSize   = kit.Words{"가려진 칸(×)은 {0}곳입니다.", "{0} cells (×) lie in shadow."}
	allBlow      = kit.Words{"온풍기 {0}대가 1턴과 똑같이 바람을 보냅니다.", "All {0} heaters blow just as in round 1."}
	restBlow     = kit.Words{"나머지 온풍기 {0}대도 같은 방법으로 바람을 보냅니다.", "The other {0} heaters blow in the same way."}
	gainsTheMost = kit.Words{"바람은 겹치면 더해져, 이번 턴에 가장 많이 오른 {0}{은} {1} + {2} = {3}도입니다.", "Their winds add up, and {0} gains the most this round: {1} + {2} = {3}."}

	nothingMixes = kit.Words{
		"벽 없이 이웃한 칸끼리 온도 차가 모두 4보다 작아 아무것도 옮겨 가지 않습니다.",
		"No two open neighbours differ by 4 or more, so nothing moves."}
	mixes = kit.Words{
		"이웃끼리 온도 차의 1/4(버림)을 동시에 주고받습니다. 가장 많이 오간 {0}{은} {1} = {2}도가 됩니다.",
		"All neighbours at once pass a quarter of their difference, rounded down. The busiest, {0}, becomes {1} = {2}."}
	notThroughWalls = kit.Words{"벽 너머와는 주고받지 않습니다.", "Nothing crosses its wall."}

	nothingCools = kit.Words{"가장 바깥쪽 칸이 모두 0도라 내려갈 온도가 없습니다.", "Every outermost cell is at 0, so nothing cools."}
	cools        = kit.Words{"가장 바깥쪽 칸 중 0도가 아닌 {0}곳이 1도씩 내려갑니다.", "The outermost cells that are above 0 lose 1: {0} of them."}
	cornerCools  = kit.Words{"모서리 {0}{은} {1} − {2} = {3}도입니다.", "The corner {0} becomes {1} − {2} = {3}."}

	unwatched = kit.Words{"조사하는 칸이 없어 바로 끝납니다. 먹은 초콜릿은 {0}개입니다.", "No cell is watched, so the run stops after {0} {0|chocolate|chocolates}."}
	passes    = kit.Words{
		"가장 낮은 {0}{이} {1}도로, 조사하는 칸이 모두 K = {2}도 이상이라 끝납니다. 먹은 초콜릿은 {3}개입니다.",
		"Even the coldest watched cell, {0}, is at {1}, and K is {2}. The run stops after {3} {3|chocolate|chocolates}."}
	fails = kit.Words{
		"초콜릿은 {3}개째입니다. 조사하는 칸 {4}곳이 K = {2}도에 못 미쳐 계속합니다. 가장 낮은 {0}{은} {1}도입니다.",
		"That is chocolate {3}. {4} watched {4|cell is|cells are} below K = {2}, and the coldest, {0}, is at {1}. The run goes on."}
	givesUp = kit.Words{
		"{5}턴이 지나도 {0}{은} {1}도로 K = {2}도에 못 미칩니다. 여기서 멈추고, 답은 {3}입니다.",
		"After {5} rounds {0} is still at {1}, below K = {2}. The run gives up, and the answer is {3}."}
)
