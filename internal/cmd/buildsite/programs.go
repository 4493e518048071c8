package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/catalogue"
)

const (
	// groupSize is how many problems share a program. Fewer make a smaller first download, and a larger site.
	groupSize = 4
	// budget is the most that a first visit may fetch, in bytes of gzip.
	budget = 1_150_000

	listFile  = "engine/problems/problems.go"
	groupFile = "wasm/internal/group/group.go"
	// workFolder keeps the linked programs from one build to the next.
	workFolder = ".cache/programs"
)

// forbidden stands in for the whole list, so that importing it fails the build.
const forbidden = "package problems\n\nvar _ = aBrowserProgramMustNotImportTheWholeList\n"

// program is Program in web/src/types.d.ts.
type program struct {
	Page      string `json:"page"`
	PageBytes int    `json:"pageBytes"`
	Worker    string `json:"worker"`
}

// listing is a problem as the page's script knows it.
type listing struct {
	ID      string   `json:"id"`
	Names   []string `json:"names"`
	Program int      `json:"program"`
}

func groupCount(problems int) int { return (problems + groupSize - 1) / groupSize }

// groupOf keeps the first problems together, since a first visit tries those. It deals the rest out
// in turn, because neighbours in the list are alike in weight, and the heavy ones would share a group.
func groupOf(index, problems int) int {
	if index < groupSize {
		return 0
	}
	return 1 + (index-groupSize)%(groupCount(problems)-1)
}

func (s *site) addPrograms() {
	all := problems.All()
	s.assets.Catalogue = catalogue.Write(catalogue.List(all))
	for i, p := range all {
		s.assets.Problems = append(s.assets.Problems, listing{p.ID, names(p), groupOf(i, len(all))})
	}
	folders := problemFolders(listFile)
	if len(folders) != len(all) {
		log.Fatalf("%s must name each problem once, as FOLDER.Problem", listFile)
	}
	groups := make([][]string, groupCount(len(all)))
	for i, folder := range folders {
		groups[groupOf(i, len(all))] = append(groups[groupOf(i, len(all))], folder)
	}
	s.assets.Programs = make([]program, len(groups))
	// The first goes alone, or each would compile the packages that all of them share.
	compileGroup(0, groups[0])
	var jobs sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, group := range groups {
		jobs.Go(func() {
			cores <- struct{}{}
			defer func() { <-cores }()
			if i > 0 {
				compileGroup(i, group)
			}
			s.assets.Programs[i] = s.addGroup(i)
		})
	}
	jobs.Wait()
}

// names lists the ID and the judge's numbers.
func names(p *engine.Problem) []string {
	return slices.DeleteFunc(append([]string{p.ID}, strings.Split(p.Number, ", ")...), func(name string) bool {
		_, named := p.Named(name)
		return !named
	})
}

// problemFolders reads the list's source, since a problem does not know its own package.
func problemFolders(list string) []string {
	var folders []string
	ast.Inspect(must(parser.ParseFile(token.NewFileSet(), list, nil, 0)), func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Name == "Problem" {
			if from, ok := selector.X.(*ast.Ident); ok && from.Name != "engine" {
				folders = append(folders, from.Name)
			}
		}
		return true
	})
	return folders
}

func groupFolder(index int) string { return filepath.Join(workFolder, strconv.Itoa(index)) }

func groupSource(folders []string) string {
	source, list := "package group\n\nimport \"kankan/engine\"\n", ""
	for _, folder := range folders {
		source += fmt.Sprintf("import %q\n", "kankan/engine/problems/"+folder)
		list += folder + ".Problem, "
	}
	return source + "\nvar Problems = []*engine.Problem{" + list + "}\n"
}

// writeOverlay returns a file for go's -overlay flag, under which the browser programs have only some problems.
func writeOverlay(work string, folders []string) string {
	replaced := map[string]string{}
	check(os.MkdirAll(work, 0o755))
	for path, source := range map[string]string{groupFile: groupSource(folders), listFile: forbidden} {
		replaced[path] = filepath.Join(work, filepath.Base(path)+".txt")
		check(os.WriteFile(replaced[path], []byte(source), 0o644))
	}
	overlay := filepath.Join(work, "overlay.json")
	check(os.WriteFile(overlay, must(json.Marshal(map[string]any{"Replace": replaced})), 0o644))
	return overlay
}

func compileGroup(index int, folders []string) {
	work := groupFolder(index)
	overlay := writeOverlay(work, folders)
	// Inlining makes code larger, and only the engine needs its speed.
	compile(work, "-overlay="+overlay, "-gcflags=kankan/internal/...=-l", "-gcflags=kankan/wasm/...=-l", "./wasm", "./wasm/worker")
}

func (s *site) addGroup(index int) program {
	page, worker := module(groupFolder(index), "wasm"), module(groupFolder(index), "worker")
	suffix := "-" + strconv.Itoa(index) + ".wasm"
	return program{s.hashed("engine"+suffix, page), len(page), s.hashed("worker"+suffix, worker)}
}

// checkBudget names each group whose first visit is too large.
func (s *site) checkBudget() error {
	shell := s.written["sw.js"].Gzip
	for _, path := range s.offline.Shell {
		shell += s.written[cmp.Or(path, "index.html")].Gzip
	}
	var faults []error
	for i, p := range s.assets.Programs {
		var ids []string
		for _, problem := range s.assets.Problems {
			if problem.Program == i {
				ids = append(ids, problem.ID)
			}
		}
		if size := shell + s.written[p.Page].Gzip; size > budget {
			faults = append(faults, fmt.Errorf("a first visit to group %d (%s) fetches %d bytes of gzip, and the budget is %d: "+
				"make the program smaller, or lower groupSize", i, strings.Join(ids, ", "), size, budget))
		}
	}
	return errors.Join(faults...)
}
