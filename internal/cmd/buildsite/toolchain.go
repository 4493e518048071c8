package main

import (
	"archive/tar"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"kankan/internal/runner/cpp/browser"
)

const (
	clangFolder   = "web/node_modules/@yowasp/clang/"
	runtimeFolder = "internal/runner/cpp/runtime"
	// packFolder keeps the packs from one build to the next, since they take half a minute.
	packFolder = ".cache/toolchain"
)

var parserFiles = []string{"web/node_modules/web-tree-sitter/web-tree-sitter.wasm", "web/node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm"}

// toolchain is ASSETS.cpp in web/src/types.d.ts.
type toolchain struct {
	Compiler string `json:"compiler"`
	Runner   string `json:"runner"`
	Packs    []file `json:"packs"`
}

// addCpp ships the toolchain as three packs, of which a release of kankan mostly changes only the last.
func (s *site) addCpp() {
	version := must(os.ReadFile(clangFolder + "package.json"))
	compiler := keptPack("clang", version, func() []byte { return must(os.ReadFile(clangFolder + "gen/llvm.core.wasm")) })
	parser := tree{}
	for _, file := range parserFiles {
		parser["parser/"+path.Base(file)] = must(os.ReadFile(file))
	}
	library := keptPack("library", slices.Concat(version, []byte(unneeded.String()), parser.pack()), func() []byte {
		files := systemFiles()
		maps.Copy(files, parser)
		return files.pack()
	})
	runtime, commands := readTree(runtimeFolder, "kankan"), must(json.Marshal(browser.Prebuild()))
	prebuilt := keptPack("prebuilt", slices.Concat([]byte(library), commands, runtime.pack()), func() []byte {
		maps.Copy(runtime, prebuild(commands, compiler, library, runtime))
		return runtime.pack()
	})
	for _, pack := range []string{compiler, library, prebuilt} {
		name, _, _ := strings.Cut(filepath.Base(pack), "-")
		s.assets.Cpp.Packs = append(s.assets.Cpp.Packs, s.written[s.hashed(name+".bin", must(os.ReadFile(pack)))])
	}
	s.assets.Cpp.Compiler = s.hashed("compiler.js", s.bundle("web/src/workers/clang.js", api.FormatESModule))
	s.assets.Cpp.Runner = s.hashed("process.js", s.bundle("web/src/workers/process.js", api.FormatESModule))
}

// keptPack returns the path of a compressed pack, and makes it only if what it comes from has changed.
func keptPack(name string, origin []byte, content func() []byte) string {
	kept := filepath.Join(packFolder, name+"-"+digest(origin))
	if _, err := os.Stat(kept); err != nil {
		for _, outdated := range must(filepath.Glob(filepath.Join(packFolder, name+"-*"))) {
			check(os.Remove(outdated))
		}
		writeWhole(kept, compress(content()))
	}
	return kept
}

// tree is some files by their paths.
type tree map[string][]byte

// pack is as web/src/cpp/pack.js reads it.
func (t tree) pack() []byte {
	type entry struct {
		Path string `json:"path"`
		Size int    `json:"size"`
	}
	var index []entry
	var contents []byte
	for _, name := range slices.Sorted(maps.Keys(t)) {
		index, contents = append(index, entry{name, len(t[name])}), append(contents, t[name]...)
	}
	listed := must(json.Marshal(index))
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(len(listed))), listed, contents)
}

func readTree(folder, under string) tree {
	t, files := tree{}, os.DirFS(folder)
	check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t[under+"/"+name], err = fs.ReadFile(files, name)
		}
		return err
	}))
	return t
}

// unneeded matches what is for other processors, other languages or older standards.
var unneeded = regexp.MustCompile(`intrin|^share/|\.so$|__cxx03|cuda|_hip_|hlsl|opencl|altivec|hexagon|sanitizer/|_wrappers/|riscv|^include/arm|profile\.a`)

func systemFiles() tree {
	t := tree{}
	archive := tar.NewReader(bytes.NewReader(must(os.ReadFile(clangFolder + "gen/llvm-resources.tar"))))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return t
		}
		if check(err); header.Typeflag == tar.TypeReg && !unneeded.MatchString(header.Name) {
			t["usr/"+header.Name] = must(io.ReadAll(archive))
		}
	}
}

// prebuild has Node.js run the page's own compiler, and returns what that made.
func prebuild(commands []byte, compiler, library string, runtime tree) tree {
	work := must(os.MkdirTemp("", "kankan-prebuild-"))
	defer func() { check(os.RemoveAll(work)) }()
	sources, out := filepath.Join(work, "runtime"), filepath.Join(work, "built")
	writeWhole(sources, runtime.pack())
	check(os.Mkdir(out, 0o755))
	cmd := exec.Command("node", "web/build/prebuild.js", compiler, out, library, sources)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(commands), os.Stderr
	check(cmd.Run())
	return readTree(out, "built")
}
