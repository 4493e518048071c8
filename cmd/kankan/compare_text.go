package main

import "kankan/engine"

var noTimeToExplain = engine.Say("--time은 0보다 커야 합니다.", "--time must be above 0.")

func explaining(p engine.Progress) engine.Text {
	if p.Total == 0 {
		return engine.Say("정답을 구하는 중({0}초)", "Finding the right answer ({0} s)")
	}
	return engine.Say("실수 {2}개 중 {1}번째를 해 보는 중({0}초)", "Trying mistake {1} of {2} ({0} s)")
}

func comparing(engine.Progress) engine.Text {
	return engine.Say("비교하는 중({0}초)", "Comparing ({0} s)")
}
