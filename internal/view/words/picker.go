package words

import "kankan/engine"

// The catalogue.
var (
	PickProblem = &Phrase{"문제 고르기", "Pick a problem"}
	Search      = &Phrase{"제목, 번호, 초성으로 찾기", "Search by title or number"}
	NoMatch     = &Phrase{"‘{0}’에 맞는 문제가 없습니다.", "No problem matches “{0}”."}
	NoneOfThese = &Phrase{"고른 조건에 모두 맞는 문제가 없습니다.", "No problem fits all that is chosen."}
	AlsoCalled  = &Phrase{"다른 이름: {0}", "Also: {0}"}
	ByTechnique = &Phrase{"유형", "Technique"}
	OtherTests  = &Phrase{"그 밖의 기출", "Other tests"}

	MyMarks    = &Phrase{"내 기록", "My marks"}
	AnyMark    = &Phrase{"모든 기록", "Any mark"}
	Untried    = &Phrase{"안 풀어 봄", "Untried"}
	Failing    = &Phrase{"✗ 반례 있음", "✗ Failing"}
	PassedMark = &Phrase{"✓ 통과", "✓ Passed"}
)

// Techniques names each, after the choice of all.
var Techniques = [...]struct {
	ID   engine.Technique
	Name Phrase
}{
	{"", Phrase{"전체", "All"}},
	{engine.BreadthFirst, Phrase{"BFS", "Breadth-first search"}},
	{engine.Rotation, Phrase{"회전", "Rotation"}},
	{engine.Gravity, Phrase{"중력", "Gravity"}},
	{engine.Spiral, Phrase{"달팽이", "Spiral"}},
	{engine.Exhaustive, Phrase{"완전 탐색", "Search"}},
	{engine.Simultaneous, Phrase{"동시 갱신", "All at once"}},
	{engine.Wrapping, Phrase{"순환·반사", "Wrapping"}},
	{engine.Movement, Phrase{"이동·충돌", "Moving pieces"}},
}

// The file of the user's work.
var (
	ToSaving      = &Phrase{"내 작업 저장·열기, 오프라인 저장 ↓", "Save or open my work, or go offline ↓"}
	SaveWork      = &Phrase{"내 작업을 파일로 저장", "Save my work to a file"}
	OpenWork      = &Phrase{"저장한 파일 열기", "Open a saved file"}
	NothingToSave = &Phrase{"아직 저장할 입력이나 코드가 없습니다.", "There is no input or code to save yet."}
	WhyBackup     = &Phrase{
		"입력, 코드, 기록은 이 브라우저에만 있습니다. 파일로 저장하면 다른 브라우저에서도 열 수 있습니다.",
		"Your inputs, code and marks are in this browser only. A file takes them to another.",
	}
	Restored = &Phrase{
		"‘{0}’에서 새 항목 {1}개를 가져왔습니다. 각 문제의 입력·코드 목록에 있습니다.",
		"Added {1} new {1|item|items} from “{0}”. Each problem lists them under its input and its code.",
	}
	ForeignBackup = &Phrase{"‘{0}’ 파일은 칸칸에서 저장한 것이 아니거나 손상되었습니다.", "“{0}” is not a file that kankan saved, or it is damaged."}
	NewerBackup   = &Phrase{"‘{0}’ 파일은 더 새로운 칸칸에서 저장한 것입니다. 새로 고친 뒤 다시 여세요.", "“{0}” is from a newer kankan. Reload, and open it again."}
)
