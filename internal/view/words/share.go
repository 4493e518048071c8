package words

// The share dialog.
var (
	Share       = &Phrase{"공유", "Share"}
	Destination = &Phrase{"어디에 올리나요?", "Where is it going?"}
	ToLink      = &Phrase{"링크", "Link"}
	ToSite      = &Phrase{"티스토리·내 사이트", "Tistory, own site"}
	ToNaver     = &Phrase{"네이버 블로그", "Naver blog"}
	Preview     = &Phrase{"미리보기", "Preview"}
	FrameLink   = &Phrase{"이 장면으로 바로 열리는 링크", "A link that opens on this frame"}
	PreviewLink = &Phrase{"메신저에서 미리보기가 뜨는 링크", "A link that chat apps can preview"}
	LangQuery   = &Phrase{"", "?lang=en"}
	PasteAsHTML = &Phrase{"HTML 모드에서 붙여 넣으세요", "Paste this in HTML mode"}
	OrFrame     = &Phrase{"스크립트를 못 쓰는 곳에는 이것을", "Or this, where scripts are not allowed"}
	InNotion    = &Phrase{"Notion에서 /embed를 입력하고 이 주소를 붙여 넣으세요", "In Notion, type /embed and paste this address"}

	Theme     = &Phrase{"테마", "Theme"}
	InLang    = &Phrase{"언어", "Language"}
	Readers   = &Phrase{"독자에 맞춤", "Reader's"}
	Light     = &Phrase{"밝게", "Light"}
	Dark      = &Phrase{"어둡게", "Dark"}
	Autoplay  = &Phrase{"자동 재생", "Autoplay"}
	Off       = &Phrase{"끔", "Off"}
	On        = &Phrase{"켬", "On"}
	WithTable = &Phrase{"표", "Table"}
	FromRound = &Phrase{"첫 회차", "From round"}
	ToRound   = &Phrase{"끝 회차", "To round"}

	BadRange = &Phrase{
		"회차는 {0} 이상 {1} 이하의 정수여야 하고, 첫 회차가 끝 회차보다 뒤일 수 없습니다.",
		"Expected whole rounds from {0} to {1}, the first no later than the last.",
	}
	NoFrames = &Phrase{
		"velog와 GitHub는 프레임과 스크립트를 지웁니다. GIF를 만들어 글에 올린 뒤, 아래 파일 이름을 올린 그림의 주소로 바꾸세요.",
		"velog and GitHub strip frames and scripts. Make a GIF, upload it to the post, and put its address in place of the file name below.",
	}
	InNaver = &Phrase{
		"네이버 블로그는 프레임과 스크립트를 지웁니다. GIF를 만들어 ‘사진’으로 올리고, 그 아래에 이 링크를 붙여 넣으세요.",
		"Naver's blog strips frames and scripts. Make a GIF, upload it as a photo, and paste this link under it.",
	}
	HalfLeftOut = &Phrase{
		"링크와 임베드에는 내 프로그램의 격자가 틀린 단계의 것만 들어갑니다. 그 단계로 가서 공유하거나, 모두 담기는 GIF·PNG를 쓰세요.",
		"A link or an embed carries your program's board only at its wrong step. Share from that step, or use a GIF or a PNG, which carry all.",
	}
	LocalAddress = &Phrase{
		"이 주소는 내 컴퓨터(localhost)나 내부망을 가리켜 다른 사람은 열 수 없습니다. 공개된 곳에 올린 칸칸에서 공유하세요.",
		"This address points at localhost or your own network, so readers cannot open it. Share from a publicly hosted kankan.",
	}
	SharesLastGood = &Phrase{
		"입력에 오류가 있어, 마지막으로 올바랐던 격자를 공유합니다.",
		"The input has an error, so this shares the last good board.",
	}
)

// Exports.
var (
	AsPNG         = &Phrase{"이 장면을 PNG로", "This frame as a PNG"}
	MakeGIF       = &Phrase{"GIF 만들기", "Make a GIF"}
	MakingPicture = &Phrase{"그림을 만드는 중", "Making the picture"}
	Download      = &Phrase{"{0} 내려받기 ({1} KB)", "Download {0} ({1} KB)"}
	Exported      = &Phrase{"내보낸 그림", "The exported picture"}
	HoldToSave    = &Phrase{"내려받기가 안 되면 그림을 길게 눌러 저장하세요.", "If the download is refused, press and hold the picture to save it."}
	StillWorking  = &Phrase{"아직 계산 중입니다. 끝난 뒤에 다시 눌러 주세요.", "The run is still being worked out. Try again when it is done."}

	NoEncoder = &Phrase{
		"이 빌드에는 GIF 인코더가 없습니다. npm이 있는 곳에서 다시 빌드하세요.",
		"This build has no GIF encoder. Build again where npm exists.",
	}
	TooManyFrames = &Phrase{
		"장면 {0}개는 GIF로 만들기에 너무 깁니다(최대 {1}개). 회차 범위를 좁혀 주세요. 예: {2}–{3}",
		"{0} frames are too many for a GIF (at most {1}). Choose a range of rounds, such as {2} to {3}.",
	}
)
