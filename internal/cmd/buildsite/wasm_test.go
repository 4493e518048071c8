package main

import (
	"bytes"
	"testing"
)

func TestJoinDataKeepsMemoryAndOtherSections(t *testing.T) {
	header, code := []byte("\x00asm\x01\x00\x00\x00"), []byte{10, 2, 0xaa, 0xbb}
	split := []byte{dataSection, 14, 2, 0, i32Const, 1, endOpcode, 2, 7, 8, 0, i32Const, 5, endOpcode, 1, 9}
	joined := []byte{dataSection, 12, 1, 0, i32Const, 0, endOpcode, 6, 0, 7, 8, 0, 0, 9}
	if got := joinData(bytes.Join([][]byte{header, code, split}, nil)); !bytes.Equal(got, bytes.Join([][]byte{header, code, joined}, nil)) {
		t.Errorf("got % x", got)
	}
}
