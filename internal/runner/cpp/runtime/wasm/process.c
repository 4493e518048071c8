// process.h in WebAssembly, which has no signals: web/src/cpp/process.js catches the traps.
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../process.h"

void (*kankan_last_words)(void);

__attribute__((import_module("kankan"), import_name("tell"))) void tell(const char *what, int length, long long a, long long b, long long c);

void kankan_tell(const char *what, long long a, long long b, long long c) { tell(what, strlen(what), a, b, c); }

long kankan_setting(const char *name) {
  const char *text = getenv(name);
  return text ? atol(text) : 0;
}

__attribute__((export_name("kankan_last_words"))) void say_last_words(void) {
  void (*last_words)(void) = kankan_last_words;
  kankan_last_words = 0;
  if (last_words) last_words();
}

void kankan_die(const char *why) {
  kankan_tell(why, 0, 0, 0);
  say_last_words();
  _exit(70);
}

void kankan_keep_time(void) {
  static clock_t limit;
  if (!limit) limit = (clock_t)kankan_setting("KANKAN_MILLISECONDS") * (CLOCKS_PER_SEC / 1000);
  if (clock() > limit) kankan_die("time");
}

enum { page_bytes = 1 << 16 };

// A program that gets this far has passed every judge's limit. Before it, the device is to blame.
static const size_t judges_memory = kankan_stack_bytes + (640u << 20);

__attribute__((noreturn)) static void run_out(size_t wanted) {
  unsigned long long total = (unsigned long long)__builtin_wasm_memory_size(0) * page_bytes + wanted;
  kankan_die(total > judges_memory ? "heap" : "browser-heap");
}

// New pages are zeros already, and cost nothing until they are touched.
void *kankan_zeros(size_t bytes) {
  void *at = sbrk((bytes + page_bytes - 1) / page_bytes * page_bytes);
  if (at == (void *)-1) run_out(bytes);
  return at;
}

void abort(void) { kankan_die("abort"); }

void __ubsan_handle_type_mismatch_minimal_abort(void) { kankan_die("memory"); }

// operator new and delete. A block has zeros at both ends, as v[-1] and v[size] mostly find on a judge.
enum { block_margin = 16 };

void *_Znwm(size_t bytes) {
  char *block = bytes < (size_t)-1 / 2 ? malloc(bytes + 2 * block_margin) : 0;
  if (!block) run_out(bytes);
  memset(block, 0, block_margin);
  memset(block + block_margin + bytes, 0, block_margin);
  return block + block_margin;
}

void _ZdlPv(void *at) {
  if (at) free((char *)at - block_margin);
}

// The forms that return null, which libc++ would otherwise pair with its own allocator.
void *_ZnwmRKSt9nothrow_t(size_t bytes, const void *tag) { return (void)tag, _Znwm(bytes); }
void *_ZnamRKSt9nothrow_t(size_t bytes, const void *tag) { return (void)tag, _Znwm(bytes); }
