// A std::sort that orders equal items as a judge's does, in place of libc++'s.
// Accepted programs rely on that unawares: there, a sort of up to 16 items is stable.
#pragma once

#define sort __libcpp_sort
#include_next <__algorithm/sort.h>
#undef sort

namespace kankan_ {

enum { short_run = 16 };

struct by_less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};

template <class It, class Less> constexpr It median(It a, It b, It c, Less &less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

// Splits a range until only short runs are out of order. The first item holds the pivot.
template <class It, class Less> constexpr void split(It first, It last, int depth, Less &less) {
  while (last - first > short_run) {
    if (depth-- == 0) return std::partial_sort(first, last, last, [&](auto &a, auto &b) { return less(a, b); });
    std::iter_swap(first, kankan_::median(first + 1, first + (last - first) / 2, last - 1, less));
    It low = first + 1;
    for (It high = last;; std::iter_swap(low++, high)) {
      while (less(*low, *first)) ++low;
      while (less(*first, *--high)) continue;
      if (!(low < high)) break;
    }
    kankan_::split(low, last, depth, less);
    last = low;
  }
}

template <class It, class Less> constexpr void insert_each(It first, It last, Less &less) {
  for (It next = first; next != last; ++next) {
    typename std::iterator_traits<It>::value_type item = std::move(*next);
    It hole = next;
    for (; hole != first && less(item, *(hole - 1)); --hole) *hole = std::move(*(hole - 1));
    *hole = std::move(item);
  }
}

} // namespace kankan_

_LIBCPP_BEGIN_NAMESPACE_STD

template <class It, class Less> constexpr void sort(It first, It last, Less less) {
  if (last - first < 2) return;
  kankan_::split(first, last, 2 * (31 - __builtin_clz(last - first)), less);
  kankan_::insert_each(first, last, less);
}

template <class It> constexpr void sort(It first, It last) { std::sort(first, last, kankan_::by_less()); }

_LIBCPP_END_NAMESPACE_STD
