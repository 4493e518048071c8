package kit

// Sort is a stable merge sort. The library's sort would add its whole code to the browser program once for each type.
func Sort[T any](list []T, compare func(a, b T) int) {
	order := sorted(len(list), func(i, j int) bool { return compare(list[i], list[j]) < 0 })
	old := append([]T(nil), list...)
	for i, from := range order {
		list[i] = old[from]
	}
}

// sorted returns the indexes below a count, in order.
func sorted(count int, less func(i, j int) bool) []int {
	order, merged := make([]int, count), make([]int, count)
	for i := range order {
		order[i] = i
	}
	for width := 1; width < count; width *= 2 {
		for from := 0; from < count; from += 2 * width {
			middle, end := min(from+width, count), min(from+2*width, count)
			for i, left, right := from, from, middle; i < end; i++ {
				if left == middle || right < end && less(order[right], order[left]) {
					merged[i], right = order[right], right+1
				} else {
					merged[i], left = order[left], left+1
				}
			}
		}
		order, merged = merged, order
	}
	return order
}
