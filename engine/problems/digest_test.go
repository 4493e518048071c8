package problems_test

import (
	"fmt"
	"reflect"

	"kankan/engine"
)

// snapshot is all that a run shows at a frame. It holds digests, since
// the values themselves may share memory with the run and change with it.
type snapshot struct{ result, board, state, view digest }

// glance leaves out the view.
func glance(run engine.Run) snapshot {
	s := snapshot{result: digestOf(run.Status(), engine.ResultOf(run)), board: digestOf(run.Board())}
	if stater, ok := run.(engine.Stater); ok {
		s.state = digestOf(stater.State())
	}
	return s
}

func snap(run engine.Run) snapshot {
	s := glance(run)
	s.view = digestOf(run.View())
	return s
}

// want blames a cause for the first part that differs.
func (s snapshot) want(other snapshot, cause string) error {
	var part string
	switch {
	case s.result != other.result:
		part = "status"
	case s.board != other.board:
		part = "board"
	case s.state != other.state:
		part = "state"
	case s.view != other.view:
		part = "view"
	default:
		return nil
	}
	return fmt.Errorf("%s changes the %s", cause, part)
}

type digest uint64

func digestOf(values ...any) (d digest) {
	d.walk(reflect.ValueOf(values))
	return d
}

func (d *digest) add(n int) {
	*d = (*d + digest(n) + 1) * 0x9e3779b97f4a7c15
	*d ^= *d >> 32
}

func (d *digest) walk(v reflect.Value) {
	switch v.Kind() {
	case reflect.Invalid:
	case reflect.Bool:
		if d.add(0); v.Bool() {
			d.add(1)
		}
	case reflect.String:
		d.add(v.Len())
		for _, b := range []byte(v.String()) {
			d.add(int(b))
		}
	case reflect.Slice:
		d.add(v.Len())
		for i := range v.Len() {
			d.walk(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			d.walk(v.Field(i))
		}
	case reflect.Pointer, reflect.Interface:
		d.walk(v.Elem())
	default:
		d.add(int(v.Int()))
	}
}
