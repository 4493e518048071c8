package escape

import "kankan/engine"

// Each input is the floor, then the east, west, south, north and top faces, then the anomalies.
var examples = []engine.Example{
	{Name: engine.Say("닫히는 지름길", "The short cut closes"), Input: "6 2 2\n" +
		"0 1 1 0 0 0\n1 3 3 1 0 0\n1 3 3 0 0 0\n0 1 1 0 0 0\n0 0 0 0 0 0\n0 0 4 0 0 1\n" +
		"1 1\n0 0\n" + "0 1\n0 0\n" + "0 1\n0 0\n" + "1 0\n1 1\n" + "0 2\n0 1\n" +
		"4 1 0 4\n0 5 2 3\n"},
	{Name: engine.Say("벽을 돌아 내려가기", "Round the cube"), Input: "8 3 3\n" +
		"0 0 0 0 0 0 0 4\n0 0 1 1 1 0 0 0\n0 1 3 3 3 1 0 0\n0 1 3 3 3 1 0 0\n0 1 3 3 3 1 0 1\n0 0 1 0 1 0 0 0\n0 0 0 0 0 0 0 0\n0 1 0 0 0 0 1 0\n" +
		"1 1 1\n0 0 0\n0 1 0\n" + "1 1 1\n0 1 0\n0 0 1\n" + "1 1 1\n0 1 0\n1 0 0\n" + "1 0 1\n0 0 1\n1 0 0\n" + "0 0 1\n0 1 0\n2 0 0\n" +
		"0 0 0 3\n7 5 3 9\n2 7 1 30\n"},
	{Name: engine.Say("한 턴 늦은 출구", "A turn too late"), Input: "5 2 1\n" +
		"4 0 1 1 0\n0 1 3 3 1\n0 1 3 3 1\n0 0 1 0 0\n0 0 0 0 0\n" +
		"0 0\n0 1\n" + "0 0\n1 0\n" + "0 0\n0 0\n" + "0 1\n0 0\n" + "2 0\n0 0\n" +
		"3 4 1 5\n"},
}
