package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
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

// Growing a stack, collecting garbage and recovering all read the tables that must stay.
func TestAProgramRunsWithoutItsTraceTables(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || !strings.HasPrefix(runtime.Version(), knownLayout) {
		t.Skip("needs Node.js and " + knownLayout)
	}
	folder := t.TempDir()
	program := filepath.Join(folder, "deep.wasm")
	compile(folder, "./testdata/deep")
	check(os.WriteFile(program, module(folder, "deep"), 0o644))
	root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	run := exec.Command("node", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), program)
	run.Env = []string{}
	if out, err := run.CombinedOutput(); err != nil || string(out) != "500500  0 true\n" {
		t.Errorf("%v: %s", err, out)
	}
}
