// A std::make_heap that orders equal items as a judge's does, in place of libc++'s.
#pragma once

#define make_heap __libcpp_make_heap
#include_next <__algorithm/make_heap.h>
#undef make_heap

#include <kankan_heap.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class It, class Less = __less<>> constexpr void make_heap(It first, It last, Less less = Less()) {
  for (long top = (last - first) / 2 - 1; top >= 0; top--) {
    typename iterator_traits<It>::value_type item = std::move(first[top]);
    kankan_::settle(first, top, last - first, std::move(item), less);
  }
}

_LIBCPP_END_NAMESPACE_STD
