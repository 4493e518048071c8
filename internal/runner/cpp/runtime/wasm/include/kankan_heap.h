// How a judge's heap settles, which decides the order in which a priority_queue gives up equal items.
#pragma once

#include <__utility/move.h>

namespace kankan_ {

// Sinks a hole to a leaf, by the right child where the two are equal, and lets the item rise from there.
template <class It, class Item, class Less> constexpr void settle(It heap, long top, long count, Item item, Less &less) {
  long hole = top;
  for (long child = 2 * hole + 1; child < count; hole = child, child = 2 * hole + 1) {
    if (child + 1 < count && !less(heap[child + 1], heap[child])) ++child;
    heap[hole] = std::move(heap[child]);
  }
  for (; hole > top && less(heap[(hole - 1) / 2], item); hole = (hole - 1) / 2) heap[hole] = std::move(heap[(hole - 1) / 2]);
  heap[hole] = std::move(item);
}

} // namespace kankan_
