package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheBudgetNamesTheGroupThatPassesIt(t *testing.T) {
	s := &site{output: newOutput("", ""), offline: offline{Shell: []string{""}}}
	s.written = map[string]file{"index.html": {Gzip: 10}, "fits": {Gzip: budget - 10}, "large": {Gzip: budget - 9}}
	s.assets.Programs = []program{{Page: "fits"}, {Page: "large"}}
	s.assets.Problems = []listing{{ID: "a"}, {ID: "b", Program: 1}, {ID: "c", Program: 1}}
	if err := s.checkBudget(); err == nil || !strings.Contains(err.Error(), "group 1 (b, c)") || strings.Contains(err.Error(), "group 0") {
		t.Errorf("got %v", err)
	}
}

func TestAProgramReachesOnlyItsOwnProblems(t *testing.T) {
	t.Chdir("../../..")
	folders := problemFolders(listFile)[1:3]
	overlay := "-overlay=" + writeOverlay(t.TempDir(), folders)
	list := exec.Command("go", "list", overlay, "-deps", "./wasm", "./wasm/worker")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var reached []string
	for pkg := range strings.FieldsSeq(string(must(list.Output()))) {
		if strings.HasPrefix(pkg, "kankan/engine/problems") {
			reached = append(reached, filepath.Base(pkg))
		}
	}
	if slices.Sort(reached); !slices.Equal(reached, slices.Sorted(slices.Values(folders))) {
		t.Errorf("reached %v, want %v", reached, folders)
	}
	if out, _ := exec.Command("go", "build", overlay, "./engine/link").CombinedOutput(); !strings.Contains(string(out), "MustNotImport") {
		t.Errorf("a package that imports the whole list gave %q", out)
	}
}

func TestARebuildLeavesNoOldAsset(t *testing.T) {
	plain, compressed := t.TempDir(), t.TempDir()
	for _, text := range []string{"old", "new"} {
		o := newOutput(plain, compressed)
		o.hashed("a.js", []byte(text))
		o.write("assets/"+text+"/b.js", []byte(text))
		o.prune()
	}
	for folder, suffix := range map[string]string{plain: "", compressed: ".gz"} {
		want := []string{filepath.Join(folder, "assets", "a-"+digest([]byte("new"))+".js"+suffix), filepath.Join(folder, "assets", "new")}
		if got := must(filepath.Glob(filepath.Join(folder, "assets", "*"))); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
