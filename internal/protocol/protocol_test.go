package protocol

import (
	"reflect"
	"strconv"
	"testing"
)

// fill gives every field a value of its own, so that one that is left out or shares a name shows.
func fill(v reflect.Value, next *int) {
	switch *next++; v.Kind() {
	case reflect.String:
		v.SetString("값 " + strconv.Itoa(*next))
	case reflect.Int:
		v.SetInt(int64(-*next))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), next)
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), next)
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	default:
		for i := range v.Len() {
			fill(v.Index(i), next)
		}
	}
}

func TestEveryFieldCrosses(t *testing.T) {
	for _, sent := range []Message{
		&Solve{}, &Solution{}, &Rate{}, &Ratings{}, &Explain{}, &Explanation{}, &Contrast{}, &Duel{},
		&Compare{}, &Report{}, &Stress{}, &Finding{}, &Trial{}, &Outcome{}, &Copy{}, &Copied{}, &Features{}, &Export{}, &File{},
		&Progress{}, &Failure{}, &Glimpse{},
	} {
		fill(reflect.ValueOf(sent).Elem(), new(int))
		record, got := Write(sent), reflect.New(reflect.TypeOf(sent).Elem()).Interface().(Message)
		_, isFailure := sent.(*Failure)
		if record.Read(got); !reflect.DeepEqual(got, sent) || (record.Failure() != nil) != isFailure {
			t.Errorf("sent %+v, got %+v", sent, got)
		}
	}
}
