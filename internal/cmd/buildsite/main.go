// Command buildsite builds the static site into a folder, and a compressed copy
// for the binary into another. It needs only Go: the extras that come from npm
// are left out where web/node_modules lacks them.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// assets is ASSETS in web/src/types.d.ts.
type assets struct {
	Problems     []listing `json:"problems"`
	Catalogue    string    `json:"catalogue"`
	Programs     []program `json:"programs"`
	Thumbnails   string    `json:"thumbnails"`
	Files        string    `json:"files"`
	ExportWorker string    `json:"exportWorker"`
	GIF          bool      `json:"gif"`
	PythonWorker string    `json:"pythonWorker"`
	Pyodide      string    `json:"pyodide"`
	PyodideBytes int       `json:"pyodideBytes"`
	Editor       string    `json:"editor"`
	Cpp          toolchain `json:"cpp"`
	Downloads    string    `json:"downloads"`
}

// offline is OFFLINE in web/src/types.d.ts, which only the service worker reads.
type offline struct {
	Release string   `json:"release"`
	Shell   []string `json:"shell"`
	Later   []string `json:"later"`
}

type site struct {
	*output
	goRoot  string
	assets  assets
	offline offline
}

// must ends the build at the first error, since no step can do without the ones before.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: buildsite FOLDER COMPRESSED-FOLDER, or buildsite --edge FILE (from the repository's root)")
	}
	if os.Args[1] == "--edge" {
		buildEdge(os.Args[2])
		return
	}
	s := &site{output: newOutput(os.Args[1], os.Args[2])}
	s.goRoot = strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	s.addPrograms()
	s.assets.Thumbnails = s.hashed("thumbnails.json", thumbnails())
	s.assets.GIF = installed("gifenc")
	s.assets.ExportWorker = s.hashed("export.js", s.bundle("web/src/workers/export.js", api.FormatIIFE))
	if installed("pyodide") && installed("codemirror") {
		s.addPython()
	} else {
		log.Print("npm packages not found: built without the Python runner, the code editor and the GIF encoder")
	}
	if s.assets.Cpp.Packs = []file{}; installed("@yowasp/clang") {
		s.addCpp()
	} else {
		log.Print("npm packages not found: built without the page's C++ compiler")
	}
	s.assets.Downloads = os.Getenv("DOWNLOADS")
	s.addFileList()
	s.addPages(os.Getenv("SITE"))
	s.write("licenses.txt", s.licenses())
	s.prune()
	check(errors.Join(s.checkBudget(), s.checkFileSizes()))
}

func installed(name string) bool {
	_, err := os.Stat(filepath.Join("web", "node_modules", name))
	return err == nil
}

func (s *site) addPython() {
	// .mjs becomes .js, the only script type that every host knows.
	names := []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"}
	files, all := map[string][]byte{}, []byte(nil)
	for _, name := range names {
		files[name] = must(os.ReadFile("web/node_modules/pyodide/" + name))
		all = append(all, files[name]...)
	}
	s.assets.Pyodide = "assets/pyodide-" + digest(all) + "/"
	for name, data := range files {
		s.write(s.assets.Pyodide+strings.Replace(name, ".mjs", ".js", 1), data)
		if !strings.HasSuffix(name, ".mjs") {
			s.assets.PyodideBytes += len(data)
		}
	}
	s.assets.PythonWorker = s.hashed("python.js", s.bundle("web/src/workers/python.js", api.FormatESModule))
	s.assets.Editor = s.hashed("editor.js", s.bundle("web/src/editor.js", api.FormatESModule))
}

// addFileList lists the assets so far, which are those that a visit may never need.
func (s *site) addFileList() {
	files := s.files()
	s.assets.Files = s.hashed("files.json", must(json.Marshal(files)))
	for _, f := range files {
		s.offline.Later = append(s.offline.Later, f.Path)
	}
	s.offline.Later = append(s.offline.Later, s.assets.Files, "embed.html")
}

func (s *site) bundle(entry string, format api.Format) []byte {
	options := api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: format, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LogLevel: api.LogLevelWarning,
		Define:   map[string]string{"ASSETS": string(must(json.Marshal(s.assets))), "OFFLINE": string(must(json.Marshal(s.offline)))},
		Alias:    map[string]string{"go-runtime": filepath.Join(s.goRoot, "lib", "wasm", "wasm_exec.js")},
		Loader:   map[string]api.Loader{".py": api.LoaderText},
		External: []string{"*.svg"},
	}
	if !s.assets.GIF {
		options.Alias["gifenc"] = "./web/src/workers/no-gif.js"
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		log.Fatalf("cannot bundle %s", entry)
	}
	return result.OutputFiles[0].Contents
}

// roleStyles gives the page's own parts the colours that the painters use.
func roleStyles() string {
	var look struct{ Light, Dark map[string][2]string }
	check(json.Unmarshal(must(os.ReadFile("internal/paint/look.json")), &look))
	var light, dark, classes strings.Builder
	for _, role := range slices.Sorted(maps.Keys(look.Light)) {
		if strings.HasPrefix(role, "scale") || strings.HasPrefix(role, "heat") {
			continue
		}
		fmt.Fprintf(&light, "--%[1]s:%[2]s;--on-%[1]s:%[3]s;", role, look.Light[role][0], look.Light[role][1])
		fmt.Fprintf(&dark, "--%[1]s:%[2]s;--on-%[1]s:%[3]s;", role, look.Dark[role][0], look.Dark[role][1])
		fmt.Fprintf(&classes, ".role-%[1]s{--role:var(--%[1]s)}", role)
	}
	return fmt.Sprintf(":root{%s}:root[data-theme=dark]{%s}%s", &light, &dark, &classes)
}
