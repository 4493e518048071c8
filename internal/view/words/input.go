package words

// The input panel.
var (
	Examples    = &Phrase{"예제 고르기", "Examples"}
	Trap        = &Phrase{"함정: {0}", "Trap: {0}"}
	BackToMine  = &Phrase{"내 초안으로 돌아가기", "Back to my draft"}
	GoToSpot    = &Phrase{"입력에서 이 자리로 가기", "Go to this spot in the input"}
	NthInput    = &Phrase{"{0}번째 입력", "Input {0}"}
	CopyBoard   = &Phrase{"격자를 텍스트로 복사", "Copy this board as text"}
	Coordinates = &Phrase{"좌표", "Coordinates"}
	FromOne     = &Phrase{"1부터", "from 1"}
	FromZero    = &Phrase{"0부터", "from 0"}

	Random         = &Phrase{"무작위", "Random"}
	RandomSettings = &Phrase{"무작위 설정", "Random settings"}
	Any            = &Phrase{"아무거나", "any"}
	Size           = &Phrase{"크기", "Size"}
	Density        = &Phrase{"밀도 %", "Density %"}
	Seed           = &Phrase{"시드", "Seed"}
	LastMade       = &Phrase{"방금 만든 입력: 크기 {0}, 밀도 {1}, 시드 {2}", "Last made: size {0}, density {1}, seed {2}"}
	OutOfRange     = &Phrase{
		"‘{0}’에는 {1} 이상 {2} 이하의 정수가 와야 하는데 ‘{3}’{이} 있습니다.",
		"Expected a whole number from {1} to {2} for “{0}”, found “{3}”.",
	}
)

// The histories.
var (
	MyInputs   = &Phrase{"내 입력 기록 ({0})", "My inputs ({0})"}
	MyPrograms = &Phrase{"내 코드 기록 ({0})", "My programs ({0})"}
	MyPrints   = &Phrase{"내 출력 기록 ({0})", "My prints ({0})"}
	Undated    = &Phrase{"예전", "Earlier"}
	Lines      = &Phrase{"{0}줄", "{0} {0|line|lines}"}
	Forget     = &Phrase{"기록에서 지우기", "Delete from the history"}
	SureForget = &Phrase{"정말 지우기", "Really delete"}
	Bound      = &Phrase{
		"문제마다 최근 {0}개를 이 브라우저에 보관합니다.",
		"This browser keeps the latest {0} for each problem.",
	}
	TooLongToKeep = &Phrase{
		"{0} KB가 넘는 글은 보관하지 않아, 새로 고치면 사라집니다.",
		"A text over {0} KB is not stored, so a reload loses it.",
	}
	Unsaved = &Phrase{
		"브라우저 저장 공간이 가득 찼거나 막혀 있어 작업 {0}개를 저장하지 못했습니다. 이 탭을 닫으면 사라지니, 따로 복사해 두거나 기록에서 오래된 것을 지우세요.",
		"This browser's storage is full or blocked, so {0} of your texts {0|is|are} not saved, and will go when this tab closes. Copy what you need, or delete old entries from a history.",
	}
)
