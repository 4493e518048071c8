package main

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Why a slip does not count.
const (
	notCompiled = "does not compile"
	notRefuted  = "not shown to be wrong"
)

var slipColumns = []string{"problem", "file", "original", "language", "line", "kind", "fails"}

// store is the folder of one set's slips. Beside each lies FILE.in, an input that it fails.
type store struct {
	folder           string
	counted, dropped *ledger
}

func openStore(folder string) (*store, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	counted, err := openLedger(filepath.Join(folder, "manifest.tsv"), slipColumns)
	if err != nil {
		return nil, err
	}
	dropped, err := openLedger(filepath.Join(folder, "dropped.tsv"), slipColumns)
	return &store{folder, counted, dropped}, err
}

// triesEach bounds the slips tried for each one wanted, since some programs shrug off most.
const triesEach = 5

// fill adds slips of a right program until the store holds enough, and tries none twice.
func (s *store) fill(o original, with *tools, c config) error {
	enough := func() bool {
		counted := len(s.counted.where("original", o.id))
		return counted >= c.each || counted+len(s.dropped.where("original", o.id)) >= triesEach*c.each
	}
	if enough() {
		return nil
	}
	data, err := os.ReadFile(o.path)
	if err != nil {
		return err
	}
	source := string(data)
	program, remove, err := with.build(o.language(), source)
	if err != nil {
		return err
	}
	defer remove()
	judge := referee{original: program, limit: c.limit, budget: c.budget}
	if judge.trials, err = trials(o.task, c.cases, c.inputs); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(c.seed, uint64(crc32.ChecksumIEEE([]byte(o.id)))))
	for _, e := range shuffled(edits(o.language(), source), random) {
		if enough() {
			break
		}
		if err := s.try(describe(o, source, e), e.apply(source), with, judge); err != nil {
			return err
		}
	}
	return nil
}

// describe returns a slip's row, all but how it fails.
func describe(o original, source string, e edit) record {
	line, column := e.place(source)
	stem := strings.TrimSuffix(o.id, filepath.Ext(o.id))
	if o.set == public {
		author, _, _ := strings.Cut(o.id, "/")
		stem = fmt.Sprintf("%s.%s-%04x", o.label, author, uint16(crc32.ChecksumIEEE([]byte(o.id))))
	}
	return record{
		"problem": o.name, "file": fmt.Sprintf("%s.%d-%d%s", stem, line, column, filepath.Ext(o.id)),
		"original": o.id, "language": string(o.language()), "line": strconv.Itoa(line), "kind": e.kind,
	}
}

func (s *store) try(row record, source string, with *tools, judge referee) error {
	if len(s.counted.where("file", row["file"]))+len(s.dropped.where("file", row["file"])) > 0 {
		return nil
	}
	slip, remove, err := with.build(language(row["language"]), source)
	if errors.Is(err, errCompile) {
		row["fails"] = notCompiled
		return s.dropped.add(row)
	}
	if err != nil {
		return err
	}
	defer remove()
	input, fails, err := judge.refute(slip)
	if err != nil {
		return err
	}
	if fails == "" {
		row["fails"] = notRefuted
		return s.dropped.add(row)
	}
	path := filepath.Join(s.folder, row["file"])
	if err := errors.Join(os.WriteFile(path, []byte(source), 0o644), os.WriteFile(path+".in", []byte(input), 0o644)); err != nil {
		return err
	}
	row["fails"] = fails
	return s.counted.add(row)
}
