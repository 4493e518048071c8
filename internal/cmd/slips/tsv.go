package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
)

// record is a row of a table, by the names in its first line.
type record map[string]string

func readTable(path string) ([]record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var names []string
	var rows []record
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		switch {
		case strings.TrimSpace(line) == "":
		case names == nil:
			names = cells
		case len(cells) > len(names):
			return nil, fmt.Errorf("%s: row %d has %d columns, but the first line names %d", path, len(rows)+1, len(cells), len(names))
		default:
			row := record{}
			for i, cell := range cells {
				row[names[i]] = cell
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// ledger is a table that grows a row at a time, so that a run can be stopped and resumed.
type ledger struct {
	path    string
	columns []string
	mutex   sync.Mutex
	rows    []record
}

func openLedger(path string, columns []string) (*ledger, error) {
	rows, err := readTable(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.WriteFile(path, []byte(strings.Join(columns, "\t")+"\n"), 0o644)
	}
	return &ledger{path: path, columns: columns, rows: rows}, err
}

func (l *ledger) add(row record) error {
	var cells []string
	for _, column := range l.columns {
		cells = append(cells, strings.NewReplacer("\t", " ", "\n", " ", "\r", "").Replace(row[column]))
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.rows = append(l.rows, row)
	file, err := os.OpenFile(l.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(strings.Join(cells, "\t") + "\n")
	return errors.Join(err, file.Close())
}

// where returns the rows that hold a value in a column.
func (l *ledger) where(column, value string) []record {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var rows []record
	for _, row := range l.rows {
		if row[column] == value {
			rows = append(rows, row)
		}
	}
	return rows
}
