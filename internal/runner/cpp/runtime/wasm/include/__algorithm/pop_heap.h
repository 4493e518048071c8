// A std::pop_heap that orders equal items as a judge's does, in place of libc++'s.
#pragma once

#define pop_heap __libcpp_pop_heap
#include_next <__algorithm/pop_heap.h>
#undef pop_heap

#include <kankan_heap.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class It, class Less = __less<>> constexpr void pop_heap(It first, It last, Less less = Less()) {
  if (last - first < 2) return;
  typename iterator_traits<It>::value_type item = std::move(*--last);
  *last = std::move(*first);
  kankan_::settle(first, 0, last - first, std::move(item), less);
}

_LIBCPP_END_NAMESPACE_STD
