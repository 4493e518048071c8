// Package hash is engine/link without the list of problems, which a browser
// program must not import. docs/link-format.md specifies the format.
package hash

import (
	"hash/crc32"
	"strconv"
	"strings"

	"kankan/engine"
)

const (
	newest    = 3
	maxLength = 1_000_000
	bestPlan  = "x"
)

// Link is what a hash holds.
type Link struct {
	Input *engine.Input
	Plan  string // empty for the best one
	At    engine.Position
	View  View
}

// Encode returns the hash, without its "#", in the oldest version that can hold it.
func (l Link) Encode() string { return new(Encoder).Encode(l) }

// Encoder keeps the last sheet that it packed, which on the largest boards takes longer than a frame.
type Encoder struct {
	input   *engine.Input
	version int
	packed  string
}

// Encode is Link.Encode.
func (e *Encoder) Encode(l Link) string {
	phase, view := l.At.Phase, l.View.fields()
	if phase == "" {
		phase = engine.StartPhase
	}
	version, round := 1, strconv.Itoa(l.At.Round)
	if l.At.Step != 0 {
		round += "_" + strconv.Itoa(l.At.Step)
	}
	if l.At.Step != 0 || !fitsFirstVersion(l.Input.Sheet) {
		version = 2
	}
	if view != "" {
		version = 3
	}
	if e.input != l.Input || e.version != version {
		*e = Encoder{l.Input, version, packSheet(l.Input.Sheet, version)}
	}
	body := strings.Join([]string{"v" + strconv.Itoa(version), l.Input.Problem.ID, e.packed, spellPlan(l.Plan), round + "-" + phase}, ".") + view
	return body + "." + checksum(body)
}

func spellPlan(plan string) string {
	if plan = strings.Map(planLetter, plan); plan == "" {
		return bestPlan
	}
	return plan
}

func readPlan(field string) string {
	if field == bestPlan {
		return ""
	}
	return strings.ReplaceAll(field, "_", ",")
}

// planLetter drops the spaces and signs that a typed plan may have.
func planLetter(r rune) rune {
	if r == ',' {
		return '_'
	}
	if !strings.ContainsRune(alphabet, r) {
		return -1
	}
	return r
}

func checksum(body string) string {
	digits := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(body))), 36)
	return "0000000"[len(digits):] + digits
}

func damaged() error {
	return engine.Refuse(engine.Say("링크가 잘렸거나 손상되었습니다. 주소 전체를 다시 복사해 보세요.",
		"The link is cut off or damaged. Try copying the whole address again."))
}

// Finder returns the problem with an ID.
type Finder func(id string) (*engine.Problem, error)

// Decode reads a hash, a URL that ends in one, or a preview URL. It ignores
// what a sentence sticks to the end. Its errors are of type *engine.Error.
func Decode(url string, find Finder) (Link, error) {
	if len(url) > maxLength {
		return Link{}, engine.Refuse(engine.Say("링크가 한도인 {0}자를 넘습니다.", "The link is over the limit of {0} characters.", maxLength))
	}
	hash := isolate(url)
	fields := strings.Split(hash, ".")
	number, ok := readNumber(strings.TrimPrefix(fields[0], "v"))
	if !ok || !strings.HasPrefix(hash, "v") {
		return Link{}, engine.Refuse(engine.Say("칸칸 링크가 아니거나 앞부분이 손상되었습니다.", "This is not a kankan link, or its start is damaged."))
	}
	if number > newest {
		return Link{}, engine.Refuse(engine.Say("더 새로운 칸칸에서 만든 링크(형식 {0})입니다. 새로 고치거나 칸칸을 업데이트하세요.",
			"The link was made by a newer kankan (format {0}). Reload the page, or update kankan.", number))
	}
	last := len(fields) - 1
	hasItsFields := last == 5 || last > 5 && number >= 3
	if number < 1 || !hasItsFields || fields[last] != checksum(strings.Join(fields[:last], ".")) {
		return Link{}, damaged()
	}
	l, err := decodeFields(find, number, fields[1], fields[2], fields[3], fields[4])
	if err == nil && !l.readView(fields[5:last]) {
		return Link{}, damaged()
	}
	return l, err
}

func readNumber(text string) (int, bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil
}

func isolate(url string) string {
	url = strings.TrimSpace(url)
	if _, hash, found := strings.Cut(strings.Replace(url, "%23", "#", 1), "#"); found {
		url = hash
	} else {
		path, _, _ := strings.Cut(url, "?")
		path = strings.TrimRight(path, "/")
		url = path[strings.LastIndexByte(path, '/')+1:]
	}
	if end := strings.IndexFunc(url, func(r rune) bool { return r != '.' && !strings.ContainsRune(alphabet, r) }); end >= 0 {
		url = url[:end]
	}
	return strings.TrimSuffix(strings.TrimRight(url, ".-_"), ".png")
}

func decodeFields(find Finder, version int, id, board, plan, position string) (Link, error) {
	problem, err := find(id)
	if err != nil {
		return Link{}, err
	}
	sheet, ok := unpackSheet(board, version, &problem.Form)
	roundText, phase, _ := strings.Cut(position, "-")
	roundText, stepText, stepped := strings.Cut(roundText, "_")
	round, numeric := readNumber(roundText)
	step, counted := readNumber(stepText)
	if stepped && (!counted || version == 1) {
		return Link{}, damaged()
	}
	if !ok || !numeric || id != problem.ID {
		return Link{}, damaged()
	}
	// Going through the text puts a link under every check that typed input is under.
	input, err := problem.Parse(problem.Write(sheet), problem.Form.Options(sheet))
	if err != nil {
		return Link{}, engine.Refuse(engine.Say("링크에 든 입력이 올바르지 않습니다. {0}", "The input in the link is not valid. {0}", engine.AsError(err).Cause))
	}
	l := Link{Input: input, At: engine.Position{Round: round, Phase: phase, Step: step}}
	if l.Plan = readPlan(plan); plan != bestPlan {
		if _, err := input.Puzzle.Start(l.Plan); err != nil {
			return Link{}, err
		}
	}
	return l, nil
}
