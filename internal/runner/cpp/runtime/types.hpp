// Describes C++ types to the runtime. Containers are known by their members, which
// needs none of their headers, and works with libstdc++ and libc++ alike.
#pragma GCC system_header

namespace kankan_ {

// Of the overloads that fit, the one with the highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
typedef rank<12> best;

template <bool, class T = void> struct when {};
template <class T> struct when<true, T> { typedef T type; };
template <class T> T &&some();

// A class may have an operator& of its own.
template <class T> const volatile void *address(T &value) { return &reinterpret_cast<const volatile char &>(value); }

template <class T> struct type;
template <class T> kankan_type *type_of(const T &) { return &type<T>::it; }
template <class T> int put(const T &value) { return kankan_put((const void *)address(value), &type<T>::it); }

// Each reader has a static read. The overloads of reader_of, which are never called, choose among them.
struct no_reader {
  static void read(const void *) {}
};

template <class T> struct record_reader {
  static void read(const void *at) {
    if (kankan_begin('<', 0)) ((const T *)at)->kankan_fields();
    kankan_end('>');
  }
};

template <class T> struct pair_reader {
  static void read(const void *at) {
    if (kankan_begin('(', 0)) put(((const T *)at)->first), put(((const T *)at)->second);
    kankan_end(')');
  }
};

template <class Never> void get(); // lets get<I>(tuple) be found in std
template <class T, kankan_size Count> struct tuple_reader {
  static void items(const T &tuple) { tuple_reader<T, Count - 1>::items(tuple), put(get<Count - 1>(tuple)); }
  static void read(const void *at) {
    if (kankan_begin('(', 0)) items(*(const T *)at);
    kankan_end(')');
  }
};
template <class T> struct tuple_reader<T, 0> {
  static void items(const T &) {}
};

template <class T> struct text_reader {
  static void read(const void *at) { kankan_text(((const T *)at)->data(), ((const T *)at)->size()); }
};

template <class T> struct vector_reader {
  static void read(const void *at) { kankan_list(((const T *)at)->data(), ((const T *)at)->size(), &type<typename T::value_type>::it); }
};

// A vector of vectors of numbers that is too large to report is a board with room to spare, so it is cut like an array.
template <class T> struct board_reader {
  static void read(const void *at) {
    const T &board = *(const T *)at;
    kankan_size rows = board.empty() ? 0 : kankan_rows(board.size(), board[0].size());
    if (!rows) return vector_reader<T>::read(at);
    kankan_begin('[', rows);
    for (kankan_size r = 0; r < rows && r < board.size(); r++)
      kankan_list(board[r].data(), board[r].size() < rows ? board[r].size() : rows, &type<typename T::value_type::value_type>::it);
    kankan_end(']');
  }
};

template <class T, char Open, char Close> struct range_reader {
  static void read(const void *at) {
    const T &range = *(const T *)at;
    if (kankan_begin(Open, range.size()))
      for (const typename T::value_type &item : range)
        if (!put(item)) break;
    kankan_end(Close);
  }
};

template <class T> struct map_reader {
  static void read(const void *at) {
    const T &map = *(const T *)at;
    if (kankan_begin('{', map.size()))
      for (const typename T::value_type &item : map)
        if (put(item.first), kankan_mark(""), !put(item.second)) break;
    kankan_end('}');
  }
};

// A queue, a stack or a priority queue keeps its items in a protected member.
template <class T> struct adaptor_reader : T {
  static void read(const void *at) { put(((const T *)at)->*&adaptor_reader::c); }
};

template <class T> struct bits_reader {
  static void read(const void *at) {
    const T &bits = *(const T *)at;
    if (kankan_begin('[', bits.size()))
      for (kankan_size i = 0; i < bits.size(); i++) put(bool(bits[i]));
    kankan_end(']');
  }
};

// An optional, or a smart pointer.
template <class T> struct holder_reader {
  static void read(const void *at) {
    const T &holder = *(const T *)at;
    if (kankan_begin(0, 0)) holder ? put(*holder) : kankan_put(0, 0);
    kankan_end(0);
  }
};

#define KANKAN_IF(...) class = decltype(__VA_ARGS__)
template <class T, KANKAN_IF(some<const T>().kankan_fields())> record_reader<T> reader_of(const T *, rank<12>);
template <class T, class = typename T::first_type> pair_reader<T> reader_of(const T *, rank<11>);
template <class T, class = typename T::traits_type, KANKAN_IF(kankan_text(some<T>().data(), some<T>().size()))>
text_reader<T> reader_of(const T *, rank<10>);
template <class T, class = typename T::mapped_type, KANKAN_IF(some<T>().size())> map_reader<T> reader_of(const T *, rank<9>);
template <class T, class = typename T::key_type, KANKAN_IF(some<T>().size())> range_reader<T, '{', '}'> reader_of(const T *, rank<8>);
template <class T, class = typename T::container_type, KANKAN_IF(some<T>().size())> adaptor_reader<T> reader_of(const T *, rank<7>);
template <class T, KANKAN_IF(some<T>().data()->capacity()), class = typename when<!__is_class(typename T::value_type::value_type)>::type,
          KANKAN_IF(*some<T>().data()->data())>
board_reader<T> reader_of(const T *, rank<6>);
template <class T, class = typename T::value_type, KANKAN_IF(*some<T>().data()), KANKAN_IF(some<T>().size())>
vector_reader<T> reader_of(const T *, rank<5>);
template <class T, class = typename T::value_type, KANKAN_IF(some<const T>().begin()), KANKAN_IF(some<T>().size())>
range_reader<T, '[', ']'> reader_of(const T *, rank<4>);
template <class T, KANKAN_IF(some<T>().test(0)), KANKAN_IF(some<T>().size())> bits_reader<T> reader_of(const T *, rank<3>);
template <template <class...> class T, class... Items, KANKAN_IF(get<sizeof...(Items) - 1>(some<T<Items...> &>())),
          KANKAN_IF(T<Items...>(some<Items>()...)), class = typename when<(sizeof...(Items) > 1)>::type>
tuple_reader<T<Items...>, sizeof...(Items)> reader_of(const T<Items...> *, rank<2>);
template <class T, KANKAN_IF(some<T>().reset()), KANKAN_IF(&*some<const T &>())> holder_reader<T> reader_of(const T *, rank<1>);
no_reader reader_of(const void *, rank<0>);

constexpr kankan_kind kind_of(no_reader *) { return kankan_opaque; }
constexpr kankan_kind kind_of(void *) { return kankan_walked; }

template <class T, bool Class = __is_class(T), bool Enum = __is_enum(T)> struct traits {
  static constexpr kankan_type describe() { return {kankan_opaque}; }
};
template <class T> struct traits<T, false, true> : traits<__underlying_type(T)> {};
template <class T> struct traits<T, true, false> {
  template <class U, kankan_size Size = sizeof(U)> static constexpr kankan_type complete(U *) {
    typedef decltype(reader_of((const U *)0, best())) reader;
    return {kind_of((reader *)0), Size, 0, &reader::read};
  }
  static constexpr kankan_type complete(const void *) { return {kankan_opaque}; }
  static constexpr kankan_type describe() { return complete((T *)0); }
};
template <class T, kankan_size N> struct traits<T[N], false, false> {
  static constexpr kankan_type describe() { return {kankan_array, sizeof(T[N]), &type<T>::it}; }
};
template <class T> struct traits<T *, false, false> {
  static constexpr kankan_type describe() { return {kankan_pointer, sizeof(T *), &type<T>::it}; }
};

// std::array is laid out as the array that it holds.
template <class T, kankan_size N, class Array> constexpr kankan_type like_array(Array *, typename Array::const_reverse_iterator *) {
  return {sizeof(Array) == N * sizeof(T) ? kankan_array : kankan_opaque, sizeof(Array), &type<T>::it};
}
template <class T, kankan_size N, class Other> constexpr kankan_type like_array(Other *other, ...) {
  return {kind_of((decltype(reader_of(other, best())) *)0), sizeof(Other), 0, &decltype(reader_of(other, best()))::read};
}
template <template <class, kankan_size> class Array, class T, kankan_size N> struct traits<Array<T, N>, true, false> {
  static constexpr kankan_type describe() { return like_array<T, N>((Array<T, N> *)0, 0); }
};

#define KANKAN_NUMBER(T, kind) \
  template <> struct traits<T> { \
    static constexpr kankan_type describe() { return {kind, sizeof(T)}; } \
  };
#define KANKAN_INTEGER(T) KANKAN_NUMBER(signed T, kankan_signed) KANKAN_NUMBER(unsigned T, kankan_unsigned)
KANKAN_INTEGER(char) KANKAN_INTEGER(short) KANKAN_INTEGER(int) KANKAN_INTEGER(long) KANKAN_INTEGER(long long)
KANKAN_NUMBER(char, kankan_signed) KANKAN_NUMBER(bool, kankan_unsigned)
KANKAN_NUMBER(float, kankan_real) KANKAN_NUMBER(double, kankan_real) KANKAN_NUMBER(long double, kankan_real)
#undef KANKAN_INTEGER
#undef KANKAN_NUMBER

template <class T> struct type { static kankan_type it; };
template <class T> kankan_type type<T>::it = traits<T>::describe();
template <class T> struct type<const T> : type<T> {};
template <class T> struct type<volatile T> : type<T> {};
template <class T> struct type<const volatile T> : type<T> {};

template <class T> int variable(int id, int level, T &value) {
  return kankan_variable(id, level, address(value), &type<T>::it);
}

// These two make up the kankan_fields that each of the program's classes is given.
template <class T> void field(const char *name, const T &value) {
  if (type<T>::it.kind != kankan_opaque) kankan_mark(name), put(value);
}
template <class T, KANKAN_IF(some<const T>().kankan_fields())> void base(const T &value, rank<1>) { value.kankan_fields(); }
template <class T> void base(const T &value, rank<0>) { field("base", value); }

struct call {
  call(int point, kankan_role role) { kankan_enter(point, role); }
  ~call() { kankan_leave(0); }
};

// A container is not fit to be read while it copies or destroys its items.
struct muted {
  muted() { kankan_mute(1); }
  ~muted() { kankan_mute(-1); }
};

// These wrap `new T`, `new T[count(n)]` and the operand of `delete`.
inline kankan_size &last_count() {
  static kankan_size count;
  return count;
}
inline kankan_size count(kankan_size n) { return last_count() = n; }
template <class T> T *one(T *at) { return kankan_block((void *)at, sizeof(T)), at; }
template <class T> T *many(T *at) { return kankan_block((void *)at, last_count() * sizeof(T)), at; }
template <class T> T *gone(T *at) { return kankan_block((void *)at, 0), at; }

} // namespace kankan_
