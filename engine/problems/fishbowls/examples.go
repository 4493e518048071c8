package fishbowls

import "kankan/engine"

var examples = []engine.Example{
	{Name: engine.Say("여덟 개의 어항", "Eight bowls"), Input: "8 4\n24 3 15 31 3 9 20 6\n"},
	{Name: engine.Say("딱 맞게 쌓기", "An exact fit"), Input: "12 3\n40 2 18 7 33 2 25 11 2 50 14 29\n"},
	{Name: engine.Say("한 어항에 몰린 물고기", "One crowded bowl"), Input: "20 5\n1 1 1 1 1 1 1 500 1 1 1 1 1 1 1 1 1 1 1 1\n"},
}
