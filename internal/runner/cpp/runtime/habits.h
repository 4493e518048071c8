// Stand-ins for what candidates use on their own machines. habits.go puts their names into the source.
// This includes no header, so that it adds no name that the program may have taken.
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
const char *kankan_path(int line, int writes);
void *kankan_open(int line, const char *mode);
void *kankan_reopen(int line, const char *mode, void *stream);
int kankan_scan(int line, const char *format, ...);
int kankan_pause(int line);
#ifdef __cplusplus
}
#endif

#define kankan_fopen(name, mode) ((FILE *)kankan_open(__LINE__, mode))
#define kankan_freopen(name, mode, stream) ((FILE *)kankan_reopen(__LINE__, mode, stream))
#define kankan_fopen_s(file, name, mode) (!(*(file) = kankan_fopen(name, mode)))
#define kankan_freopen_s(file, name, mode, stream) (!(*(file) = kankan_freopen(name, mode, stream)))
#define kankan_scanf_s(...) kankan_scan(__LINE__, __VA_ARGS__)
#define kankan_system(command) kankan_pause(__LINE__)

#ifdef __cplusplus
// A file stream that opens the input under test, or the file for output, whatever it is asked for.
template <class Stream, bool Writes> struct kankan_file : Stream {
  typedef typename Stream::openmode Mode;

  kankan_file() {}
  template <class Name> explicit kankan_file(const Name &name, Mode mode = Mode(), int line = __builtin_LINE()) {
    open(name, mode, line);
  }
  template <class Name> void open(const Name &, Mode mode = Mode(), int line = __builtin_LINE()) {
    bool writes = Writes || ((mode & (Stream::out | Stream::app)) && !(mode & Stream::in));
    Stream::open(kankan_path(line, writes), writes ? Stream::app : Stream::in);
  }
};

// libc++ has a __gcd of its own, which refuses signed numbers.
template <class Number> Number kankan_gcd(Number a, Number b) { return b == 0 ? a : kankan_gcd<Number>(b, a % b); }
#endif
