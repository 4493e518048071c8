// What instrumented C and C++ call. Like habits.h, it includes no standard header.
//
// A "level" counts the variables that a function has in scope. Each call that names one
// first forgets the variables above it, so a scope needs no guard, and goto and case may jump past declarations.
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ kankan_size;

enum kankan_kind { kankan_opaque, kankan_signed, kankan_unsigned, kankan_real, kankan_array, kankan_pointer, kankan_record, kankan_walked };

// How to read a value.
typedef struct kankan_type {
  enum kankan_kind kind;
  kankan_size size;
  struct kankan_type *item;   // of an array or a pointer, or the first field of a record
  void (*walk)(const void *); // of a walked type: it calls the functions under "Values"
  const char *name;           // these three are of a field
  kankan_size offset;
  struct kankan_type *next;
  int flat; // learnt on the first reading: it is small, and its bytes are all there is to it
} kankan_type;

// Points. "writes" says that more than plain numbers may change before the next point.
enum kankan_role { kankan_function, kankan_lambda };
int kankan_enter(int point, enum kankan_role role);
void kankan_leave(int *unused);
void kankan_step(int point, int level, int writes);
void kankan_turned(int point, int level, int writes);
void kankan_close(int level);
void kankan_mute(int change);
void kankan_touch(void);

// Variables. A global or static one has level 0. The sizes are those of the array, of its rows, and so on.
int kankan_variable(int id, int level, const volatile void *at, kankan_type *type);
int kankan_grid(int id, int level, const volatile void *at, kankan_type *item, int rank, ...);

// Blocks of the heap, so that pointers to them can be followed.
void *kankan_block(void *at, kankan_size bytes);
void *kankan_malloc(kankan_size bytes);
void *kankan_calloc(kankan_size count, kankan_size each);
void *kankan_realloc(void *at, kankan_size bytes);
void kankan_free(void *at);

// Faults. A site is a place in the source where one is looked for.
void kankan_fault(int site, long long index, long long size);
__attribute__((noreturn)) void kankan_halt(int site);

// A negative size is unknown. With a slack of 1, the index may be one past the end.
static inline long long kankan_index(long long index, long long size, int slack, int site) {
  if (__builtin_expect(size >= 0 && (unsigned long long)index >= (unsigned long long)(size + slack), 0)) kankan_fault(site, index, size);
  return index;
}

// Values. kankan_begin and kankan_put return 0 once the value is too large to go on.
int kankan_begin(char bracket, kankan_size count);
void kankan_end(char bracket);
int kankan_put(const void *at, kankan_type *type);
void kankan_mark(const char *name);
void kankan_list(const void *at, kankan_size count, kankan_type *item);
int kankan_rows(kankan_size rows, kankan_size columns);
void kankan_text(const char *at, kankan_size count);

#ifdef __cplusplus
}
#include "types.hpp"
#include "checks.hpp"
#endif
