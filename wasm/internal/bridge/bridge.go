//go:build js && wasm

// Package bridge is the object through which web/src/engine.js and a Go program call each other.
package bridge

import "syscall/js"

// Object is read once, as the program starts.
var Object = js.Global().Get("kankanBridge")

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

// Array makes strings fit to pass to JavaScript.
func Array(texts []string) []any {
	array := make([]any, len(texts))
	for i, text := range texts {
		array[i] = text
	}
	return array
}
