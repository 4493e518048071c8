package stacks

import "kankan/engine"

var examples = []engine.Example{
	{
		Name:  engine.Say("업고, 뒤집고, 돌아서고", "Carry, flip and bounce"),
		Input: "4 5\n2 0 2 1\n0 2 0 1\n1 0 0 0\n0 2 1 0\n4 4 3\n3 4 4\n3 3 3\n2 3 2\n3 2 2\n",
	},
	{
		Name:  engine.Say("끝나지 않는 게임", "A game without end"),
		Input: "4 4\n0 0 1 0\n0 2 0 0\n0 0 0 1\n1 0 2 0\n1 1 1\n1 3 2\n1 4 2\n3 2 3\n",
	},
	{
		Name: engine.Say("말 열 개", "Ten pieces"),
		Input: "8 10\n0 0 0 1 0 2 0 2\n1 0 0 0 0 2 1 2\n2 0 0 0 2 0 0 1\n1 0 0 0 0 1 0 1\n" +
			"1 0 0 1 0 0 0 0\n1 0 1 2 0 2 2 0\n0 1 0 2 0 0 0 0\n1 0 1 0 2 0 0 0\n" +
			"6 6 1\n4 5 1\n5 6 4\n3 4 3\n3 5 3\n5 3 2\n3 3 3\n6 5 1\n4 3 4\n3 6 1\n",
	},
}
