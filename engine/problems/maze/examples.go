package maze

import "kankan/engine"

var examples = []engine.Example{
	{
		Name:  engine.Say("네 명의 탈출", "Four get out"),
		Input: "5 4 6\n0 0 2 5 3\n0 1 0 6 0\n5 0 0 0 0\n0 0 0 2 3\n0 0 1 0 0\n1 1\n2 3\n4 2\n3 5\n5 4\n",
	},
	{
		Name:  engine.Say("벽에 갇힌 출구", "A walled-in exit"),
		Input: "5 3 5\n0 0 0 0 0\n0 3 2 3 0\n0 1 0 4 0\n0 3 2 3 0\n0 0 0 0 0\n1 3\n5 5\n5 5\n3 3\n",
	},
	{
		Name: engine.Say("가장 큰 미로", "The largest maze"),
		Input: "10 9 49\n1 1 3 0 0 0 0 0 0 0\n0 0 5 0 0 0 0 4 1 1\n4 0 2 2 0 1 0 0 0 1\n0 0 4 0 5 0 2 4 0 0\n0 5 0 0 0 0 2 0 3 1\n" +
			"1 0 0 4 1 0 0 0 0 4\n0 4 2 0 1 1 3 0 0 0\n0 0 3 1 0 0 0 3 0 1\n4 0 1 0 1 4 0 3 2 1\n4 1 4 0 4 0 5 0 0 4\n" +
			"4 10\n4 1\n7 4\n6 3\n8 6\n10 8\n5 6\n4 9\n6 7\n8 9\n",
	},
}
