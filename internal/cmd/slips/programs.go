package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/problems"
)

// The sets of programs.
const (
	public = "public"
	own    = "own"
)

// task is a problem in one of its editions.
type task struct {
	label   string // as lists and folders of cases call it: 2048-10
	name    string // as kankan's commands call it: 12094
	problem *engine.Problem
	options engine.Options
}

// findTask takes a problem's name, or ID-N for the edition that sets an option to N.
func findTask(label string) (task, bool) {
	name, suffix, _ := strings.Cut(label, "-")
	problem, err := problems.Find(name)
	if err != nil {
		return task{}, false
	}
	if suffix == "" {
		options, _ := problem.Named(name)
		return task{label, name, problem, options}, true
	}
	for _, edition := range slices.Sorted(maps.Keys(problem.Editions)) {
		for _, value := range problem.Editions[edition] {
			if strconv.Itoa(value) == suffix {
				return task{label, edition, problem, problem.Editions[edition]}, true
			}
		}
	}
	return task{}, false
}

// original is a program as its author wrote it.
type original struct {
	task
	set    string
	id     string // its path within the set's folder
	path   string
	right  bool
	faulty string // the lines at fault, if known: 66-72,161
}

func (o original) language() language { return languageOf(o.path) }

// skipped counts the rows of a list that cannot be measured.
type skipped struct{ unlisted, missing, foreign int }

func (s skipped) String() string {
	return fmt.Sprintf("Skipped: %d of problems that kankan does not list, %d missing, %d in other languages.", s.unlisted, s.missing, s.foreign)
}

// publicPrograms reads a list whose files lie in folder/REPOSITORY/PATH.
func publicPrograms(list, folder string) (found []original, left skipped, err error) {
	rows, err := readTable(list)
	if err != nil {
		return nil, left, err
	}
	for i, row := range rows {
		if row["verdict"] != "right" && row["verdict"] != "wrong" {
			return nil, left, fmt.Errorf("%s: row %d has the verdict %q, expected right or wrong", list, i+1, row["verdict"])
		}
		id := row["repository"] + "/" + row["path"]
		path := filepath.Join(folder, filepath.FromSlash(id))
		_, absent := os.Stat(path)
		switch t, listed := findTask(row["problem"]); {
		case !listed:
			left.unlisted++
		case absent != nil:
			left.missing++
		case languageOf(path) == "":
			left.foreign++
		default:
			found = append(found, original{t, public, id, path, row["verdict"] == "right", row["faulty_lines"]})
		}
	}
	return found, left, nil
}

// ownPrograms reads a folder of right programs named PROBLEM.STYLE.EXTENSION.
func ownPrograms(folder string) ([]original, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var found []original
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if languageOf(path) == "" {
			continue
		}
		label, _, _ := strings.Cut(entry.Name(), ".")
		t, listed := findTask(label)
		if !listed {
			return nil, fmt.Errorf("%s: the name must begin with a problem's ID and a dot", path)
		}
		found = append(found, original{task: t, set: own, id: entry.Name(), path: path, right: true})
	}
	return found, nil
}
