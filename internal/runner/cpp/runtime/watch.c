// Records the trace of an instrumented program, and knows where it is. See docs/traces.md.
// It needs no signals, no exceptions and no return addresses: process.h is all that it asks of the system.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "process.h"
#include "watch.h"

enum {
  most_ids = 1 << 12,     // of variables and of sites; the instrumenter makes no more
  most_locals = 1 << 17,  // the trace is cut before a recursion has this many
  most_dimensions = 6,    // of an array whose size is known only as it runs
  buffer_bytes = 1 << 18, // half of it is always free for the next value
  steps_a_poll = 1 << 16,
  calls_told = 64,
#ifdef __wasm__
  most_frames = 1 << 21, // the browser needs some hundreds of bytes for each
  farthest_index = 1 << 20,
#else
  most_frames = 1 << 23, // a recursion this deep has overflowed a judge's stack
#endif
};

struct variable {
  const char *at;
  kankan_type *type;
  int id, level;
  int is_new, was_too_large;
  uint64_t hash;
  struct variable *hidden; // the same variable in an outer call
  kankan_type dimensions[most_dimensions];
};

struct frame {
  int caller;        // the point that made the call
  int first_local;   // its own start here
  int first_watched; // a lambda may also change its caller's
};

struct reading {
  int writes; // into the trace, and not into the hash
  long room;  // for numbers or bytes; negative once the value is too large
  int depth, behind_pointer;
  int indirect, unsettled; // see put_object
  uint64_t hash;
};

struct block {
  const void *at;
  size_t bytes;
};

// All state lies between two margins, out of the reach of the program's stray writes.
static struct {
  char margin_before[1 << 16];
  int started, tracing, muted, may_have_changed;
  int point, depth, steps_to_poll;
  int now_reading; // the ID of a variable
  int last_id, local_count;
  size_t side;
  long lines_left, bytes_left;
  clock_t late;
  unsigned late_steps;
  struct { int is_open, depth, point; } outermost; // of the points that are reached once it is late
  uintptr_t stack_start;
  FILE *file;
  struct frame *frames;
  struct variable *locals, *globals, *visible[most_ids];
  struct block *blocks;
  struct reading reading;
  char skipped[most_ids], told[most_ids];
  char *end, *whole_lines, buffer[buffer_bytes + 8 * 4096];
  char margin_after[1 << 16];
} my;

#include "values.c"

#include "memory.c"

static void flush(void) {
  if (my.file) fwrite(my.buffer, 1, my.whole_lines - my.buffer, my.file);
  my.end = my.whole_lines = my.buffer;
}

static void cut(void) {
  write_text("x\n");
  my.whole_lines = my.end;
  my.tracing = 0;
  flush();
}

static void end_line(void) {
  write_char('\n');
  my.bytes_left -= my.end - my.whole_lines;
  if (my.bytes_left < 0) return my.end = my.whole_lines, cut();
  my.whole_lines = my.end;
  if (--my.lines_left <= 0) cut();
  else if (my.end > my.buffer + buffer_bytes / 2) flush();
}

static void write_event(char letter, int id) {
  if (!my.tracing) return;
  write_char(letter);
  if (id) write_char(' '), write_number(id);
  end_line();
}

static void report(struct variable *v) {
  my.now_reading = v->id;
  uint64_t hash = hash_of(v->at, v->type);
  if (v->is_new || hash != v->hash) {
    write_text("= "), write_number(v->id), write_char(' ');
    int too_large = !write_value(v->at, v->type);
    if (too_large) write_text("None");
    if (too_large && v->was_too_large && !v->is_new) my.end = my.whole_lines;
    else end_line();
    v->hash = hash, v->is_new = 0, v->was_too_large = too_large;
  }
  my.now_reading = 0;
}

static void report_changes(void) {
  const struct variable *first_watched = my.locals + my.frames[my.depth].first_watched;
  for (int id = 1; id <= my.last_id && my.tracing; id++) {
    struct variable *v = my.visible[id];
    if (!v || (v->level && v < first_watched)) continue;
    if (my.may_have_changed || v->is_new || is_number(v->type)) report(v);
  }
  my.may_have_changed = 0;
}

static void forget_above(int level) {
  while (my.local_count > my.frames[my.depth].first_local && my.locals[my.local_count - 1].level > level) {
    struct variable *v = &my.locals[--my.local_count];
    my.visible[v->id] = v->hidden;
    if (v->hidden) v->hidden->is_new = 1;
  }
}

static void last_words(void) {
  // A dangling reference was read, which the program itself may never do. The runner tries again without it.
  if (my.now_reading) kankan_tell("unreadable", my.now_reading, 0, 0);
  int is_looping = my.outermost.is_open && my.outermost.point;
  int depth = is_looping && my.outermost.depth < my.depth ? my.outermost.depth : my.depth;
  kankan_tell("at", is_looping ? my.outermost.point : my.point, 0, 0);
  for (int told = 0, last = 0; depth > 0 && told < calls_told; depth--)
    if (my.frames[depth].caller && my.frames[depth].caller != last) kankan_tell("at", last = my.frames[depth].caller, 0, 0), told++;
  flush();
}

__attribute__((destructor)) static void finish(void) {
  my.tracing = 0;
  kankan_tell("exit", my.point, 0, 0);
  if (my.started) flush();
}

static void start(void) {
  my.started = 1;
  my.end = my.whole_lines = my.buffer;
  my.stack_start = (uintptr_t)__builtin_frame_address(0);
  my.frames = kankan_zeros(most_frames * sizeof *my.frames);
  my.locals = kankan_zeros(most_locals * sizeof *my.locals);
  my.globals = kankan_zeros(most_ids * sizeof *my.globals);
  my.blocks = kankan_zeros(block_slots * sizeof *my.blocks);
  if (!my.frames || !my.locals || !my.globals || !my.blocks) kankan_die("abort");
  my.side = kankan_setting("KANKAN_SIDE");
  my.lines_left = kankan_setting("KANKAN_LINES");
  my.bytes_left = kankan_setting("KANKAN_BYTES");
  my.late = (clock_t)(kankan_setting("KANKAN_MILLISECONDS") * 0.5 * CLOCKS_PER_SEC / 1000);
  for (char *rest = getenv("KANKAN_SKIP"); rest && *rest;) my.skipped[strtol(rest, &rest, 10) % most_ids] = 1;
  const char *path = getenv("KANKAN_TRACE");
  if (path && (my.file = fopen(path, "wb"))) setvbuf(my.file, 0, _IONBF, 0);
  my.tracing = my.file != 0;
  kankan_last_words = last_words;
}

// In the second half of its time, a run notes the outermost point that it still reaches.
// That is the turn of the loop that does not end, whichever of its lines the time runs out on.
static void watch_the_time(int point) {
  if (!my.outermost.is_open) {
    my.steps_to_poll = my.tracing ? steps_a_poll / 64 : steps_a_poll;
    my.outermost.is_open = my.late && clock() > my.late;
    return;
  }
  my.steps_to_poll = 0;
  if (++my.late_steps % (steps_a_poll / 64) == 0) kankan_keep_time();
  int is_outer = my.depth < my.outermost.depth || (my.depth == my.outermost.depth && point < my.outermost.point);
  if (is_outer || !my.outermost.point) my.outermost.depth = my.depth, my.outermost.point = point;
}

static int is_recording(void) { return my.tracing && !my.muted; }

static void record(char letter, int point, int level, int writes) {
  forget_above(level);
  report_changes();
  write_event(letter, point);
  my.may_have_changed = writes;
}

void kankan_step(int point, int level, int writes) {
  my.point = point;
  if (--my.steps_to_poll < 0) watch_the_time(point);
  if (is_recording()) record('s', point, level, writes);
}

void kankan_turned(int point, int level, int writes) {
  my.point = point;
  if (is_recording()) record('e', point, level, writes);
}

// A block is about to end. It has `level` variables in scope, which are read for the last time.
void kankan_close(int level) {
  if (!is_recording()) return;
  forget_above(level);
  report_changes();
}

void kankan_mute(int change) { my.muted += change; }

void kankan_touch(void) { my.may_have_changed = 1; }

int kankan_enter(int point, enum kankan_role role) {
  if (!my.started) start();
  if (is_recording()) report_changes(), write_event('c', point);
  uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  int is_out_of_stack = here < my.stack_start && my.stack_start - here > kankan_stack_bytes - (1 << 20);
  if (is_out_of_stack || my.depth + 1 == most_frames) my.outermost.is_open = 0, kankan_die("stack");
  int caller = my.depth ? my.point : 0;
  int first_watched = role == kankan_lambda ? my.frames[my.depth].first_watched : my.local_count;
  my.frames[++my.depth] = (struct frame){caller, my.local_count, first_watched};
  my.point = point;
  return 0;
}

void kankan_leave(int *unused) {
  (void)unused;
  if (is_recording()) {
    // The caller's values belong after the line that ends the call.
    int count = my.local_count, first = my.frames[my.depth].first_local;
    for (int i = first; i < count; i++) my.visible[my.locals[i].id] = 0;
    my.local_count = first;
    report_changes();
    write_event('r', 0);
    my.local_count = count;
    forget_above(0);
    my.may_have_changed = 1;
  }
  // After main, the point stays at its return, which may have given a failing exit code.
  if (my.frames[my.depth].caller) my.point = my.frames[my.depth].caller;
  my.depth--;
}

// Returns the record to fill in, or null if there is nothing to do.
static struct variable *declare(int id, int level, const volatile void *at, const kankan_type *type) {
  if (!my.started) start();
  while (type->kind == kankan_array || type->kind == kankan_pointer) type = type->item;
  if (!is_recording() || my.skipped[id] || type->kind == kankan_opaque) return 0;
  struct variable *v = my.visible[id];
  // A static, and the counter of a loop, are declared again and again.
  if (v && v->at == (const char *)at && (!level || v >= my.locals + my.frames[my.depth].first_local)) return 0;
  if (level) forget_above(level - 1);
  if (my.local_count == most_locals) return cut(), (struct variable *)0;
  v = level ? &my.locals[my.local_count++] : &my.globals[id];
  v->at = (const char *)at, v->id = id, v->level = level, v->is_new = 1;
  v->hidden = my.visible[id];
  if (id > my.last_id) my.last_id = id;
  return my.visible[id] = v;
}

int kankan_variable(int id, int level, const volatile void *at, kankan_type *type) {
  struct variable *v = declare(id, level, at, type);
  if (v) v->type = type;
  return 0;
}

int kankan_grid(int id, int level, const volatile void *at, kankan_type *item, int rank, ...) {
  struct variable *v = rank <= most_dimensions ? declare(id, level, at, item) : 0;
  if (!v) return 0;
  va_list sizes;
  va_start(sizes, rank);
  for (int i = 0; i < rank; i++)
    v->dimensions[i] = (kankan_type){kankan_array, va_arg(sizes, size_t), i + 1 < rank ? &v->dimensions[i + 1] : item};
  va_end(sizes);
  v->type = v->dimensions;
  return 0;
}

void kankan_fault(int site, long long index, long long size) {
  if (!my.told[site]) kankan_tell("fault", site, index, size);
  my.told[site] = 1;
#ifdef __wasm__
  // All of the memory can be read here, where a process would have been ended.
  if (index < -farthest_index || index > size + farthest_index) kankan_die("memory");
#endif
}

void kankan_halt(int site) {
  kankan_fault(site, 0, 0);
  kankan_tell("halt", site, 0, 0);
  kankan_die("trap");
}
