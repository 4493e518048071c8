// Looks for faults in C++ expressions. Each check reports, and then does what the program asked for.
#pragma GCC system_header

namespace kankan_ {

template <class T> struct bare { typedef T type; };
template <class T> struct bare<T &> : bare<T> {};
template <class T> struct bare<const T> : bare<T> {};

template <class T> constexpr bool is_row(const T *) { return false; }
template <class T, kankan_size N> constexpr bool is_row(const T (*)[N]) { return true; }

// A string may be read at its size.
template <class T, class = typename T::traits_type> constexpr int terminator(const T *) { return 1; }
constexpr int terminator(const void *) { return 0; }

// How an item is used. One past the end is fine for an address, and so for a row that decays to one.
enum use { indexed, addressed, whole };

template <class T> struct checked_array {
  T *items;
  long long size;
  int slack, site;
  T &operator[](long long i) const { return items[kankan_index(i, size, slack, site)]; }
};

template <class T> struct checked_sequence {
  T &items;
  int slack, site;
  auto operator[](long long i) const -> decltype(items[0]) { return items[kankan_index(i, items.size(), slack, site)]; }
};

// a[i] becomes at(a, use, site, best())[i]. A class of the program's own has its own idea of an index.
template <class T, kankan_size N> checked_array<T> at(T (&items)[N], use how, int site, rank<5>) {
  return {items, N, how == addressed || (how == whole && is_row(items)), site};
}
template <class T, KANKAN_IF(some<T>().kankan_fields())> T &&at(T &&own, use, int, rank<4>) { return kankan_touch(), (T &&)own; }
template <class T, class = typename bare<T>::type::key_type> T &&at(T &&map, use, int, rank<3>) { return kankan_touch(), (T &&)map; }
template <class T, KANKAN_IF(some<T>().size()), KANKAN_IF(some<T>().front())> checked_sequence<T> at(T &&items, use how, int site, rank<2>) {
  return {items, how == addressed || terminator(&items), site};
}
template <class T, KANKAN_IF(some<T>().test(0))> checked_sequence<T> at(T &&bits, use, int site, rank<1>) { return {bits, 0, site}; }
template <class T> T &&at(T &&other, use, int, rank<0>) { return (T &&)other; }

// q.front() becomes filled(q, site, best()).front().
template <class T, KANKAN_IF(some<T>().kankan_fields())> T &&filled(T &&own, int, rank<2>) { return (T &&)own; }
template <class T, KANKAN_IF(some<T>().empty()), class = typename bare<T>::type::value_type> T &&filled(T &&items, int site, rank<1>) {
  if (items.empty()) kankan_fault(site, 0, 0);
  return (T &&)items;
}
template <class T> T &&filled(T &&other, int, rank<0>) { return (T &&)other; }

// a / b becomes a / divisor(b, site), since ARM processors divide by zero without a word.
template <class T, class = typename when<!__is_class(T)>::type> constexpr T divisor(T value, int site) {
  return value == T() && T(0.5) == T() ? (kankan_fault(site, 0, 0), value) : value;
}
template <class T, class = typename when<__is_class(typename bare<T>::type)>::type> constexpr T &&divisor(T &&value, int) {
  return (T &&)value;
}

// Where sizes have 32 bits, v.size() in arithmetic becomes wide(v.size()), so that a negative number wraps as on a judge.
constexpr unsigned long long wide(unsigned long size) { return size; }
template <class T> constexpr T wide(T other) { return other; }

} // namespace kankan_
#undef KANKAN_IF
