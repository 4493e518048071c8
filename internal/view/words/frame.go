package words

// The header, the tabs and the dialogs.
var (
	OtherLanguage = &Phrase{"en", "ko"}
	OtherShort    = &Phrase{"EN", "한"}
	OtherName     = &Phrase{"English", "한국어"}
	AutoTheme     = &Phrase{"테마: 기기 설정에 맞춤", "Theme: automatic"}
	LightTheme    = &Phrase{"테마: 밝게", "Theme: light"}
	DarkTheme     = &Phrase{"테마: 어둡게", "Theme: dark"}
	Keys          = &Phrase{"단축키", "Keys"}
	CarryOn       = &Phrase{"닫고 계속하기", "Close and carry on"}

	Welcome = &Phrase{
		"코딩 테스트 시뮬레이션을 한 단계씩 보고, 내 코드가 처음 틀리는 단계와 줄을 찾으세요.",
		"Watch a coding test's simulation, and find the step and the line where your code first goes wrong.",
	}
	ToDebugger = &Phrase{"내 코드 디버그", "Debug my code"}

	Tools       = &Phrase{"도구", "Tools"}
	Input       = &Phrase{"입력", "Input"}
	Explore     = &Phrase{"탐색", "Explore"}
	Debug       = &Phrase{"디버그", "Debug"}
	Rules       = &Phrase{"규칙", "Rules"}
	Format      = &Phrase{"입력 형식", "Input format"}
	TwinRetells = &Phrase{
		"코드트리에는 ‘{0}’ 문제로 각색되어 있습니다. 입력 형식은 여기와 다를 수 있습니다.",
		"Codetree retells it as “{0}”, whose input may be laid out differently.",
	}

	CopyYourself = &Phrase{"직접 복사해 주세요", "Copy it yourself"}
	NoClipboard  = &Phrase{
		"이 브라우저가 클립보드를 막았습니다. 아래 글을 선택해 복사하세요.",
		"This browser refused the clipboard. Select the text below and copy it.",
	}

	OpenInSite = &Phrase{"칸칸에서 열기 ↗", "Open in kankan ↗"}
	NoBoard    = &Phrase{"이 주소에는 격자가 없어 예제를 보여 줍니다.", "This address holds no board, so here is an example."}
	BadRounds  = &Phrase{"rounds는 2-5처럼 써야 하는데 ‘{0}’{이} 있습니다.", "Expected rounds such as 2-5, found “{0}”."}
)

// Fetching another problem, and saving the site.
var (
	FetchingProblem = &Phrase{"‘{0}’ 문제를 내려받는 중", "Fetching “{0}”"}
	NotFetched      = &Phrase{
		"‘{0}’ 문제를 내려받지 못했습니다({1}). 연결을 확인하고 다시 해 보세요. 계속 안 되면 새로 고쳐 주세요.",
		"Could not fetch “{0}” ({1}). Check the connection and try again. If that does not help, reload.",
	}

	SaveAll  = &Phrase{"오프라인용으로 모두 저장", "Save everything for offline use"}
	SaveSize = &Phrase{
		"약 {0} MB를 내려받고, 기기 저장 공간을 {1} MB 씁니다. 한 번 열어 본 문제는 저장하지 않아도 오프라인에서 열립니다.",
		"Downloads about {0} MB, and takes {1} MB on this device. Problems that you have opened already work offline.",
	}
	Saving          = &Phrase{"오프라인용으로 저장하는 중", "Saving for offline use"}
	AllSaved        = &Phrase{"모두 저장되어 있어 인터넷 없이도 쓸 수 있습니다.", "Everything is saved, and works with no network."}
	SavingCancelled = &Phrase{"저장을 취소했습니다. 이미 받은 파일은 남아 있습니다.", "Saving was cancelled. What had arrived is kept."}
	NotSaved        = &Phrase{
		"다 저장하지 못했습니다({0}). 연결을 확인하고 다시 누르면 이어서 받습니다.",
		"Could not save everything ({0}). Check the connection, and press again for the rest.",
	}
	NoRoom = &Phrase{
		"저장 공간이 부족해 다 저장하지 못했습니다. 공간을 비우고 다시 눌러 주세요.",
		"There was no room to save everything. Free some space and press again.",
	}
	CannotSave = &Phrase{
		"여기서는 오프라인 저장을 쓸 수 없습니다. HTTPS 주소와 서비스 워커를 허용하는 브라우저가 필요합니다.",
		"Saving for offline use is not available here. It needs HTTPS, and a browser that allows service workers.",
	}
)

// KeyList pairs each key with what it does.
var KeyList = [...]struct {
	Key  string
	Does Phrase
}{
	{"Space", Phrase{"재생, 멈춤", "Play or pause"}},
	{"← →", Phrase{"한 단계 앞뒤로. 편집·탐색 중에는 격자를 조작", "Step. While editing or exploring, act on the board"}},
	{", .", Phrase{"언제나 한 단계 앞뒤로", "Step, in any mode"}},
	{"Home End", Phrase{"처음, 끝", "First and last frame"}},
	{"[ ]", Phrase{"이전, 다음 득점", "Previous and next scoring frame"}},
	{"- +", Phrase{"느리게, 빠르게", "Slower and faster"}},
	{"G", Phrase{"원하는 회차로 이동", "Go to a round"}},
	{"I O", Phrase{"확대, 축소. Shift를 누른 채 끌면 화면 이동", "Zoom in and out. Drag with Shift to move the view"}},
	{"E", Phrase{"편집 시작, 끝", "Edit the board"}},
	{"Enter", Phrase{"편집 중: 칠하기. Shift와 방향키로 이어 칠하기", "Editing: paint. Shift with an arrow paints on"}},
	{"R", Phrase{"편집 중: 고른 것을 돌리기, 벽을 놓을 변 바꾸기", "Editing: turn what is selected, or pick the side for a wall"}},
	{"0–9", Phrase{"편집 중: 붓 고르기", "Editing: pick a brush"}},
	{"Ctrl+Z Ctrl+Y", Phrase{"되돌리기, 다시 하기", "Undo and redo"}},
	{"P", Phrase{"문제 고르기", "Pick a problem"}},
	{"S", Phrase{"공유", "Share"}},
	{"?", Phrase{"이 목록", "This list"}},
}
