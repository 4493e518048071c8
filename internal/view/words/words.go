// Package words is everything that the page says, in Korean and then in English.
// The templates are those of engine.Say.
package words

import "kankan/engine"

// Phrase is a pair of templates. Unlike an engine.Text, it costs no code to declare.
type Phrase struct{ ko, en string }

// With fills in the templates.
func (p *Phrase) With(args ...any) engine.Text { return engine.Say(p.ko, p.en, args...) }

// Words that several parts use.
var (
	Name     = &Phrase{"칸칸", "kankan"}
	Language = &Phrase{"ko", "en"}
	Pair     = &Phrase{"{0} {1}", "{0} {1}"}
	Quoted   = &Phrase{"‘{0}’", "“{0}”"}
	Close    = &Phrase{"닫기", "Close"}
	Undo     = &Phrase{"되돌리기", "Undo"}
	Copy     = &Phrase{"복사", "Copy"}
	Copied   = &Phrase{"복사했습니다.", "Copied."}

	PreviousPage = &Phrase{"이전 쪽", "Previous page"}
	NextPage     = &Phrase{"다음 쪽", "Next page"}
	RowsShown    = &Phrase{"{0}줄 중 {1}–{2}", "{1}–{2} of {0}"}

	OpenFile   = &Phrase{"파일 열기", "Open file"}
	Unreadable = &Phrase{
		"‘{0}’ 파일을 읽지 못했습니다. {1} MiB 이하의 텍스트 파일이어야 합니다.",
		"Could not read “{0}”. Expected a text file of at most {1} MiB.",
	}
)

// Tasks under way.
var (
	Cancel       = &Phrase{"취소", "Cancel"}
	Cancelled    = &Phrase{"취소했습니다.", "Cancelled."}
	TryAgain     = &Phrase{"다시 시도", "Try again"}
	BestSoFar    = &Phrase{"{0} · 지금까지 최고 {1}", "{0} · best so far {1}"}
	Fetching     = &Phrase{"{0} 실행기를 내려받는 중 ({1} / {2} MB)", "Fetching {0} ({1} of {2} MB)"}
	Starting     = &Phrase{"{0} 실행기를 준비하는 중", "Starting {0}"}
	Dropped      = &Phrase{"입력이 바뀌어 취소했습니다.", "Dropped, because the input changed."}
	StoppedShort = &Phrase{
		"작업이 중간에 멈췄습니다({0}). 연결을 확인하고 다시 해 보세요.",
		"The work stopped short ({0}). Check the connection and try again.",
	}
)
