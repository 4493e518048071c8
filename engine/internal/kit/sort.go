package kit

// Sort is a stable insertion sort, for short or nearly sorted lists. The
// library's sort would add its whole code to the browser program once for each type.
func Sort[T any](list []T, compare func(a, b T) int) {
	for i := range list {
		for j := i; j > 0 && compare(list[j], list[j-1]) < 0; j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}
