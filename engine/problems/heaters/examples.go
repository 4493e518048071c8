package heaters

import "kankan/engine"

var examples = []engine.Example{
	{
		Name:  engine.Say("벽 뒤의 그늘", "In the shadow of a wall"),
		Input: "5 7 6\n0 0 0 0 0 4 0\n0 0 0 5 0 0 0\n1 0 0 0 0 0 0\n0 0 0 0 5 0 0\n0 0 0 0 0 0 0\n3\n2 3 1\n3 3 0\n4 6 0\n",
	},
	{
		Name:  engine.Say("막힘없는 바람", "A whole fan"),
		Input: "9 7 4\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 5 0\n0 0 0 0 0 0 0\n1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 5 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0\n",
	},
	{
		Name:  engine.Say("벽에 갇힌 칸", "Walled in"),
		Input: "4 5 1\n0 0 0 0 0\n1 0 0 5 0\n0 0 5 0 0\n0 0 0 0 0\n4\n2 4 0\n2 4 1\n2 3 1\n3 4 0\n",
	},
}
