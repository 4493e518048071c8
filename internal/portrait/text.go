package portrait

import "kankan/engine"

var (
	gridSize  = engine.Say("{0}×{1} 격자", "{0}×{1} grid")
	cellHolds = engine.Say("{0}:\u00a0{1}", "{0}:\u00a0{1}")
	place     = engine.Say("({0},\u00a0{1})", "({0},\u00a0{1})")
	noRows    = engine.Say("없음", "none")
	rowCount  = engine.Say("{0}개", "{0} in all")
	amongRows = engine.Say("{0}개 중 {1}", "{0} in all, with {1}")
	andMore   = engine.Say("{0} 외 {1}개", "{0} and {1} more")
)
