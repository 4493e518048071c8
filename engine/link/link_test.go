package link

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func sample(t testing.TB, p *engine.Problem, sheet engine.Sheet) Link {
	in, err := p.Parse(p.Write(sheet), p.Form.Options(sheet))
	if err != nil {
		t.Fatal(err)
	}
	best, _ := in.Puzzle.Solve(nil)
	return Link{in, best.Plan, engine.Position{Round: 1000, Phase: p.Phases[0].ID}}
}

func describe(l Link) string {
	at := strings.TrimSuffix(fmt.Sprint(l.At.Round, " ", l.At.Phase, " ", l.At.Step), " 0")
	return fmt.Sprintf("%s %v plan=%s at={%s}\n%s", l.Input.Problem.ID, l.Input.Problem.Form.Options(l.Input.Sheet), l.Plan, at, l.Input.Text())
}

// These links have been released. Add to the files, and never change what they hold.
func TestFrozenLinksOpenWhole(t *testing.T) {
	frozen := map[string]bool{}
	for _, name := range []string{"testdata/v1.txt", "testdata/v2.txt"} {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range strings.Split(string(data), "=== ")[1:] {
			hash, want, _ := strings.Cut(text, "\n")
			l, err := Decode(hash)
			if err != nil || describe(l) != want {
				t.Fatalf("%s: %v", hash, err)
			}
			frozen[l.Input.Problem.ID] = true
		}
	}
	for _, p := range problems.All() {
		if !frozen[p.ID] {
			t.Errorf("%s has no frozen link", p.ID)
		}
	}
}

func TestRoundTripInSafeCharacters(t *testing.T) {
	safe := regexp.MustCompile(`^[A-Za-z0-9._-]+[a-z0-9]$`)
	for _, p := range problems.All() {
		for seed := range uint64(40) {
			// js/wasm runs with -short.
			if testing.Short() && seed == 4 {
				break
			}
			l := sample(t, p, p.Random(seed, 0, -1))
			hash := l.Encode()
			// A few of the longest links show as much as all of them.
			if len(hash) > 20_000 && seed > 3 {
				continue
			}
			for _, url := range []string{hash, "https://example.org/a.b/?q=1#" + hash + "에서", "#" + hash + "%EC%97%90", hash + "/", "http://x/s/" + hash + "/?rounds=1/2", "http://x/%23" + hash, "(http://x/#" + hash + ").", "http://x/s/" + hash + "?lang=en", "/img/" + hash + ".png", " " + hash + ".\n"} {
				if got, err := Decode(url); err != nil || describe(got) != describe(l) || !safe.MatchString(hash) {
					t.Fatalf("%s: %v", url, err)
				}
			}
		}
	}
}

func TestATypedPlanSurvives(t *testing.T) {
	p, _ := problems.Find("castle")
	l := sample(t, p, p.Random(1, 6, 50))
	l.Plan = "+1, 2,\t3"
	if got, err := Decode(l.Encode()); err != nil || got.Plan != "1,2,3" {
		t.Errorf("%q, %v", got.Plan, err)
	}
}

func TestTwentyByTwentyTakesAtMost400Characters(t *testing.T) {
	var links []Link
	for _, p := range problems.All() {
		// 400 amounts of up to 1,000 are more information than 400 characters can hold, and so are long listings.
		ofAmounts := slices.Contains([]string{"dust", "herbicide", "turrets", "mintchoco", "migration", "tornado"}, p.ID)
		for seed := uint64(0); seed < 50 && !ofAmounts && p.Form.Listings == nil; seed++ {
			links = append(links, sample(t, p, p.Random(seed, 20, -1)))
		}
	}
	p, _ := problems.Find("2048")
	worst, random := engine.Sheet{Grid: engine.NewGrid(20, 20), Params: []int{10}}, rand.New(rand.NewPCG(1, 1))
	for i := range worst.Grid.Cells {
		worst.Grid.Cells[i] = 1 << random.IntN(31) &^ 1
	}
	for _, l := range append(links, sample(t, p, worst)) {
		if hash := l.Encode(); len(hash) > 400 {
			t.Errorf("%d characters: %s", len(hash), hash)
		}
	}
}

func TestDamageIsReportedAndNeverShowsAnotherBoard(t *testing.T) {
	p := problems.All()[1]
	hash := sample(t, p, p.Random(1, 6, 50)).Encode()
	for i := range hash {
		for _, bad := range []string{hash[:i], hash[:i] + hash[i+1:], hash[:i] + "Z" + hash[i+1:]} {
			if _, err := Decode(bad); err == nil && bad != hash {
				t.Errorf("accepted %s", bad)
			}
		}
	}
	signed := func(body string) string { return body + "." + checksum(body) }
	fields := strings.Split(hash, ".")
	for bad, want := range map[string]string{
		hash[:30]:                                           "cut off",
		"v4" + hash[2:]:                                     "newer kankan",
		"section-3":                                         "not a kankan link",
		hash + strings.Repeat("A", 1_000_000):               "over the limit",
		signed("v1.chess.AAAA.x.0-start"):                   "no problem “chess”",
		signed("v1.castle.AAAAB_____.x.0-s"):                "damaged",
		signed("v1.17135." + fields[2] + ".x.0-start"):      "damaged",
		signed("v1.castle." + fields[2] + ".1_1_1.0-start"): "three different columns",
	} {
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", bad, err, want)
		}
	}
}

// The fuzzer could never guess a checksum, so each body is also tried with the right one.
func FuzzDecode(f *testing.F) {
	for _, p := range problems.All() {
		hash := sample(f, p, p.Random(1, 5, 50)).Encode()
		f.Add(hash[:len(hash)-8])
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, hash := range []string{body, body + "." + checksum(body)} {
			l, err := Decode(hash)
			if err != nil {
				continue
			}
			if again, err := Decode(l.Encode()); err != nil || again.Input.Text() != l.Input.Text() || again.Plan != l.Plan {
				t.Fatalf("%s does not survive a second trip: %v", hash, err)
			}
		}
	})
}

func checksum(body string) string {
	return fmt.Sprintf("%07s", strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(body))), 36))
}
