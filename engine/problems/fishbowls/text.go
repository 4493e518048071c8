package fishbowls

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var (
	goal = kit.Words{
		"일렬로 놓인 어항을 두 가지 방법으로 쌓아, 맞닿은 어항끼리 물고기를 나눕니다. 가장 많은 어항과 가장 적은 어항의 차이가 K 이하가 될 때까지 정리한 횟수가 답입니다.",
		"A row of bowls is piled up in two ways, and bowls that touch share fish. The answer is the number of rounds until the fullest and the emptiest differ by K or less.",
	}
	format = kit.Words{
		"첫 줄에 N K, 둘째 줄에 왼쪽 어항부터 물고기 수 N개(1~10,000). 4 ≤ N ≤ 100, N은 4의 배수, 0 ≤ K ≤ 10.",
		"N K, then the fish in each of N bowls from the left (1 to 10,000). 4 ≤ N ≤ 100, N is a multiple of 4, and 0 ≤ K ≤ 10.",
	}
	someFish   = kit.Words{"물고기 {0}마리", "{0} fish"}
	mostName   = kit.Words{"최대", "Most"}
	fewestName = kit.Words{"최소", "Fewest"}
)

var (
	feedPhase = engine.Phase{ID: "feed", Name: engine.Say("1마리 넣기", "Feed"), Rule: engine.Say(
		"물고기가 가장 적은 어항에 한 마리를 넣습니다. 그런 어항이 여럿이면 모두에 넣습니다.",
		"The bowl with the fewest fish gains one. If several tie, they all do.")}
	rollPhase = engine.Phase{ID: "roll", Name: engine.Say("어항 쌓기", "Roll"), Nth: engine.Say("어항 쌓기 {0}", "Roll {0}"), Rule: engine.Say(
		"맨 왼쪽 어항을 그 옆 어항 위에 올립니다. 그다음부터는 2층 이상인 덩어리를 공중 부양시켜 시계 방향으로 90도 돌리고, 남은 어항 위에 왼쪽을 맞춰 놓습니다. 덩어리의 높이가 남은 어항 수보다 크면 멈춥니다.",
		"Put the leftmost bowl on its neighbour. Then keep lifting the block of columns two or more high, turning it a quarter clockwise, and setting it on the left end of the tail. Stop once the block is taller than the tail is long.")}
	sharePhase = engine.Phase{ID: "share", Name: engine.Say("수 조절", "Share"), Nth: engine.Say("물고기 수 조절 {0}", "Share {0}"), Rule: engine.Say(
		"변이 맞닿은 두 어항마다, 차이를 5로 나눈 몫만큼 많은 쪽에서 적은 쪽으로 보냅니다. 모든 쌍이 조절 전의 수를 기준으로 동시에 움직입니다.",
		"Across each side where two bowls touch, a fifth of their difference, rounded down, goes to the emptier. All pairs act at once, on the counts from before.")}
	flattenPhase = engine.Phase{ID: "flatten", Name: engine.Say("일렬로", "Flatten"), Nth: engine.Say("일렬로 놓기 {0}", "Flatten {0}"), Rule: engine.Say(
		"왼쪽 열부터, 한 열 안에서는 바닥부터 차례로 꺼내 한 줄로 놓습니다. 정리를 마쳤을 때 최대와 최소의 차이가 K 이하이면 끝납니다.",
		"Make one row again: columns from the left, and each column from the floor up. The run ends after a round that leaves the most and the fewest within K.")}
	foldPhase = engine.Phase{ID: "fold", Name: engine.Say("접기", "Fold"), Nth: engine.Say("접기 {0}", "Fold {0}"), Rule: engine.Say(
		"왼쪽 절반을 들어 180도 돌린 뒤 오른쪽 절반 위에 놓습니다. 두 번 접으면 N/4개씩 4층이 됩니다.",
		"Lift the left half, give it a half turn, and set it on the right half. Two folds leave 4 levels of N/4 bowls.")}
)

var (
	started   = kit.Words{"어항 {0}개가 일렬로 놓여 있습니다.", "{0} bowls stand in a row."}
	goesOn    = kit.Words{"차이 {0} − {1} = {2}{이} K = {3}보다 커서 정리가 필요합니다.", "The difference {0} − {1} = {2} is above K = {3}, so a round follows."}
	goesOnAtK = kit.Words{"차이 {0} − {1} = {2}{이} K와 같은데도 계속합니다.", "The difference {0} − {1} = {2} equals K, yet a round follows."}
	isLevel   = kit.Words{
		"차이 {0} − {1} = {2}{이} K = {3} 이하라서 끝납니다. 정리 횟수는 {4}번입니다.",
		"The difference {0} − {1} = {2} is within K = {3}, so it ends after {4} {4|round|rounds}.",
	}

	fedOne     = kit.Words{"물고기가 {0}마리로 가장 적은 {1}번 어항에 한 마리를 넣습니다.", "Bowl #{1} has the fewest fish, {0}, and gains one."}
	fedSeveral = kit.Words{"물고기가 {0}마리로 가장 적은 어항이 {1}개입니다. 모두 한 마리씩 넣습니다.", "{1} bowls tie for the fewest fish, {0}. Each of them gains one."}

	rolledFirst = kit.Words{"맨 왼쪽 {0}번 어항을 {1}번 위에 올립니다.", "The leftmost bowl, #{0}, goes on top of #{1}."}
	rolled      = kit.Words{"높이 {0}, 너비 {1}인 덩어리를 시계 방향으로 90도 돌려 올립니다.", "The block, {0} high and {1} wide, turns clockwise onto the tail."}
	rollsOn     = kit.Words{"이제 높이 {0} ≤ 남은 어항 {1}개라서 더 쌓습니다.", "Now height {0} ≤ tail {1}, so it rolls again."}
	overhangs   = kit.Words{"이제 높이 {0} > 남은 어항 {1}개라서 멈춥니다.", "Now height {0} > tail {1}, so it stops."}
	stopsAtFit  = kit.Words{"높이 {0} = 남은 어항 {1}개로 딱 맞는데도 멈춥니다.", "Height {0} = tail {1} would just fit, yet it stops."}

	shared = kit.Words{
		"맞닿은 {0}쌍에서 동시에 물고기가 옮겨 갑니다. 차이가 가장 큰 {1}번에서 {2}번으로는 ⌊({3} − {4})/5⌋ = {5}마리입니다.",
		"Fish cross {0} sides at once. At the widest difference, ⌊({3} − {4})/5⌋ = {5} {5|goes|go} from #{1} to #{2}.",
	}
	sharedOnce = kit.Words{
		"차이가 5 이상인 쌍은 하나입니다. {1}번에서 {2}번으로 ⌊({3} − {4})/5⌋ = {5}마리가 옮겨 갑니다.",
		"Only one pair differs by 5 or more: ⌊({3} − {4})/5⌋ = {5} {5|goes|go} from #{1} to #{2}.",
	}
	sharedNothing = kit.Words{
		"맞닿은 어항끼리의 차이가 커야 {0}입니다. 5보다 작아서 물고기가 움직이지 않습니다.",
		"Bowls that touch differ by {0} at most. That is under 5, so no fish moves.",
	}

	flattened = kit.Words{
		"왼쪽 열부터, 열마다 {0} 꺼내 한 줄로 놓습니다. 첫 열의 {1}개가 {2}번부터 {3}번까지 맨 앞에 옵니다.",
		"The columns are laid out from the left, each {0}. The {1} bowls of the first lead the row, from #{2} to #{3}.",
	}
	fromFloor      = kit.Words{"바닥부터", "from the floor up"}
	fromTop        = kit.Words{"꼭대기부터", "from the top down"}
	flattenedAgain = kit.Words{"다시 한 줄로 놓습니다.", "The bowls make one row again."}

	folded = kit.Words{
		"왼쪽 {0}개를 180도 돌려 오른쪽 {0}개 위에 놓습니다. 맨 왼쪽이던 {1}번이 맨 오른쪽 위로 갑니다.",
		"The left {0} bowls make a half turn onto the right {0}. The leftmost, #{1}, lands at the top right.",
	}
	foldedAgain = kit.Words{
		"왼쪽 {0}열을 다시 180도 돌려 4층을 만듭니다. 위아래도 뒤집혀, 바닥에 있던 {1}번이 꼭대기로 갑니다.",
		"The left half, {0} wide, makes a half turn too. Its levels swap, so #{1} goes from the floor to the top of 4.",
	}
	mirrored = kit.Words{
		"왼쪽 {0}열의 좌우만 뒤집어 올립니다. 두 층의 위아래는 그대로입니다.",
		"The left half, {0} wide, is only mirrored. Its two levels keep their order.",
	}
)
