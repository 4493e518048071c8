//go:build js && wasm

// Package bridge is the object through which web/src/engine.js and a Go program call each other.
package bridge

import "syscall/js"

// Object is read once, as the program starts.
var Object = js.Global().Get("kankanBridge")

var date = js.Global().Get("Date")

// Now counts milliseconds since 1970.
func Now() int { return date.Call("now").Int() }

// Export gives JavaScript a function that lives as long as the program.
func Export(name string, do func(args []js.Value)) {
	Object.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	}))
}

// Strings reads an array of strings.
func Strings(array js.Value) []string {
	texts := make([]string, array.Length())
	for i := range texts {
		texts[i] = array.Index(i).String()
	}
	return texts
}

// Keys lists the names in an object.
func Keys(object js.Value) []string { return Strings(js.Global().Get("Object").Call("keys", object)) }

// Record reads an object of strings.
func Record(object js.Value) map[string]string {
	record := map[string]string{}
	for _, key := range Keys(object) {
		record[key] = object.Get(key).String()
	}
	return record
}

// Value makes a record fit to pass to JavaScript.
func Value(record map[string]string) map[string]any {
	object := map[string]any{}
	for key, text := range record {
		object[key] = text
	}
	return object
}
