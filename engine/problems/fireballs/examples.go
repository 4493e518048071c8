package fireballs

import "kankan/engine"

var examples = []engine.Example{
	{Name: engine.Say("만나고 흩어지고", "Meeting and scattering"), Input: "5 5 3\n3 5 14 3 2\n1 3 21 2 4\n5 5 9 2 1\n4 5 12 2 3\n1 1 3 1 4\n"},
	{Name: engine.Say("홀수 셋, 그리고 소멸", "Three odd, and one that vanishes"), Input: "5 5 2\n1 1 20 1 3\n1 3 15 1 5\n3 1 10 1 1\n4 3 1 1 2\n4 5 3 1 6\n"},
	{Name: engine.Say("격자보다 큰 속력", "Faster than the board is wide"), Input: "4 3 4\n2 1 90 13 2\n3 3 60 997 7\n4 4 35 8 0\n"},
}
