// printf and scanf as on a judge, where every argument has 64 bits of its own and %ld means all of them.
// habits/wasm.go puts these names into the source.
#pragma once
#pragma GCC system_header

typedef unsigned long long kankan_size_t;

#ifdef __cplusplus
extern "C" {
#endif
enum kankan_printer { kankan_to_output, kankan_to_file, kankan_to_text, kankan_to_bounded_text };
int kankan_print(int printer, ...);
__attribute__((format(scanf, 1, 2))) int kankan_scanf(const char *format, ...);
__attribute__((format(scanf, 2, 3))) int kankan_fscanf(void *file, const char *format, ...);
__attribute__((format(scanf, 2, 3))) int kankan_sscanf(const char *text, const char *format, ...);
#ifdef __cplusplus
}
#define KANKAN_SLOT static inline
#else
#define KANKAN_SLOT static inline __attribute__((overloadable))
#endif

// An int leaves the upper half of its register zero.
KANKAN_SLOT long long kankan_slot(int value) { return (unsigned)value; }
KANKAN_SLOT long long kankan_slot(unsigned value) { return value; }
KANKAN_SLOT long long kankan_slot(long value) { return value; }
KANKAN_SLOT long long kankan_slot(unsigned long value) { return value; }
KANKAN_SLOT long long kankan_slot(long long value) { return value; }
KANKAN_SLOT long long kankan_slot(unsigned long long value) { return value; }
KANKAN_SLOT long long kankan_slot(const volatile void *value) { return (unsigned long)value; }
KANKAN_SLOT double kankan_slot(double value) { return value; }
KANKAN_SLOT double kankan_slot(long double value) { return value; }
#undef KANKAN_SLOT

#ifdef __cplusplus
// Multiplying by this widens the library's sizes, and leaves any other number as it is.
struct kankan_widening {};
constexpr kankan_widening kankan_wide{};
template <class T> constexpr T operator*(T value, kankan_widening) { return value; }
constexpr kankan_size_t operator*(unsigned long size, kankan_widening) { return size; }

template <class... T> int kankan_printf(T... values) { return kankan_print(kankan_to_output, kankan_slot(values)...); }
template <class... T> int kankan_fprintf(T... values) { return kankan_print(kankan_to_file, kankan_slot(values)...); }
template <class... T> int kankan_sprintf(T... values) { return kankan_print(kankan_to_text, kankan_slot(values)...); }
template <class... T> int kankan_snprintf(T... values) { return kankan_print(kankan_to_bounded_text, kankan_slot(values)...); }
#else
// A macro cannot call itself, so each scan of the list takes one more argument.
#define KANKAN_SCAN(...) KANKAN_SCAN4(KANKAN_SCAN4(KANKAN_SCAN4(KANKAN_SCAN4(KANKAN_SCAN4(KANKAN_SCAN4(__VA_ARGS__))))))
#define KANKAN_SCAN4(...) KANKAN_SCAN1(KANKAN_SCAN1(KANKAN_SCAN1(KANKAN_SCAN1(__VA_ARGS__))))
#define KANKAN_SCAN1(...) __VA_ARGS__
#define KANKAN_CALL ()
#define KANKAN_AGAIN() KANKAN_SLOTS
#define KANKAN_SLOTS(first, ...) kankan_slot(first) __VA_OPT__(, KANKAN_AGAIN KANKAN_CALL(__VA_ARGS__))
#define kankan_printf(...) kankan_print(kankan_to_output, KANKAN_SCAN(KANKAN_SLOTS(__VA_ARGS__)))
#define kankan_fprintf(...) kankan_print(kankan_to_file, KANKAN_SCAN(KANKAN_SLOTS(__VA_ARGS__)))
#define kankan_sprintf(...) kankan_print(kankan_to_text, KANKAN_SCAN(KANKAN_SLOTS(__VA_ARGS__)))
#define kankan_snprintf(...) kankan_print(kankan_to_bounded_text, KANKAN_SCAN(KANKAN_SLOTS(__VA_ARGS__)))
#endif
