package main

import "runtime"

func dive(depth int, sum *int) {
	kept := []int{depth}
	defer func() { *sum += kept[0] }()
	if depth == 0 {
		runtime.GC()
		panic("bottom")
	}
	dive(depth-1, sum)
}

type value struct{ a, b int }

func (v value) String() string { return "" }

var nothing interface{ String() string } = (*value)(nil)

// survivesNil calls a wrapper, whose name the runtime takes apart to word its panic.
func survivesNil() (recovered bool) {
	defer func() { recovered = recover() != nil }()
	return nothing.String() != ""
}

func main() {
	sum := 0
	func() {
		defer func() { _ = recover() }()
		dive(1000, &sum)
	}()
	pc, _, line, _ := runtime.Caller(0)
	println(sum, runtime.FuncForPC(pc).Name(), line, survivesNil())
}
