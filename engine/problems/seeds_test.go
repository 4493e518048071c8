package problems_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"testing"
)

// People quote a seed in place of an input, so it must mean the same in every release.
func TestReleasedSeedsKeepTheirInputs(t *testing.T) {
	data, err := os.ReadFile("testdata/seeds.txt")
	lines := linesOf(string(data))
	if err != nil || len(lines) < 100 {
		t.Fatal(len(lines), err)
	}
	for _, line := range lines[1:] {
		var (
			id            string
			seed          uint64
			size, density int
			want          uint32
		)
		if _, err := fmt.Sscanf(line, "%s %d %d %d %x", &id, &seed, &size, &density, &want); err != nil {
			t.Fatal(line, err)
		}
		p := find(t, id)
		if text := p.Write(p.Random(seed, size, density)); crc32.ChecksumIEEE([]byte(text)) != want {
			t.Errorf("%s now gives\n%s", line, text)
		}
	}
}
