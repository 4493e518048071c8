// Command buildsite builds the static site into a folder. It needs only Go:
// the extras that come from npm are left out where web/node_modules lacks them.
package main

import (
	"crypto/sha256"
	"encoding/json"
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
	Engine       string   `json:"engine"`
	WorkerEngine string   `json:"workerEngine"`
	EngineWorker string   `json:"engineWorker"`
	ExportWorker string   `json:"exportWorker"`
	GIF          bool     `json:"gif"`
	PythonWorker string   `json:"pythonWorker"`
	Pyodide      string   `json:"pyodide"`
	PyodideBytes int      `json:"pyodideBytes"`
	Editor       string   `json:"editor"`
	Offline      []string `json:"offline"`
	Release      string   `json:"release"`
}

type site struct {
	out    string
	goRoot string
	assets assets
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
	if len(os.Args) != 2 {
		log.Fatal("usage: buildsite FOLDER (from the repository's root)")
	}
	s := &site{out: os.Args[1], goRoot: strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))}
	// Inlining our own code would put the page's program over its budget. The worker's is fetched later, and is built for speed.
	s.assets.Engine = s.hashed("engine.wasm", compile("./wasm", "-gcflags=kankan/...=-l"))
	s.assets.WorkerEngine = s.hashed("worker.wasm", compile("./wasm/worker"))
	s.assets.GIF = installed("gifenc")
	s.assets.EngineWorker = s.hashed("worker.js", s.bundle("web/src/workers/engine.js", api.FormatIIFE))
	s.assets.ExportWorker = s.hashed("export.js", s.bundle("web/src/workers/export.js", api.FormatIIFE))
	if installed("pyodide") && installed("codemirror") {
		s.addPython()
	} else {
		log.Print("npm packages not found: built without the Python runner and the GIF encoder")
	}
	s.addPages()
	s.write("licenses.txt", s.licenses())
}

func installed(name string) bool {
	_, err := os.Stat(filepath.Join("web", "node_modules", name))
	return err == nil
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data))[:12] }

func (s *site) write(name string, data []byte) {
	path := filepath.Join(s.out, name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, data, 0o644))
}

// hashed writes an asset under a name that changes with its content.
func (s *site) hashed(name string, data []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	path := "assets/" + stem + "-" + digest(data) + "." + extension
	s.write(path, data)
	return path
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

func (s *site) addPages() {
	icon := s.hashed("icon.svg", must(os.ReadFile("web/icon.svg")))
	rules := strings.ReplaceAll(string(s.bundle("web/styles/index.css", api.FormatDefault)), "../icon.svg", filepath.Base(icon))
	styles := s.hashed("page.css", []byte(roleStyles()+rules))
	script := s.hashed("page.js", s.bundle("web/src/main.js", api.FormatIIFE))
	page := strings.NewReplacer("%ICON%", icon, "%STYLES%", styles, "%SCRIPT%", script).Replace(string(must(os.ReadFile("web/page.html"))))
	s.write("index.html", []byte(strings.Replace(page, " data-role", "", 1)))
	s.write("embed.html", []byte(strings.Replace(page, "data-role", "data-embed", 1)))
	s.write("embed.js", s.bundle("web/src/embed.js", api.FormatIIFE))
	s.write("example.html", must(os.ReadFile("web/example.html")))
	s.write("features.json", []byte(`{"preview":false}`))

	s.assets.Release = digest([]byte(page))
	s.assets.Offline = []string{"", "embed.html", icon, styles, script, s.assets.Engine, s.assets.WorkerEngine, s.assets.EngineWorker, s.assets.ExportWorker}
	s.write("sw.js", s.bundle("web/src/workers/offline.js", api.FormatIIFE))
}

func (s *site) bundle(entry string, format api.Format) []byte {
	options := api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: format, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LogLevel: api.LogLevelWarning,
		Define:   map[string]string{"ASSETS": string(must(json.Marshal(s.assets)))},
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
