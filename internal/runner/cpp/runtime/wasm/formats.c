// The functions behind formats.h.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "formats.h"

enum { longest_conversion = 64 };

// sink is a file, or else a text with some room.
struct sink {
  FILE *file;
  char *text;
  size_t room, count;
};

static void put(struct sink *to, const char *format, ...) {
  va_list values;
  va_start(values, format);
  size_t room = to->count < to->room ? to->room - to->count : 0;
  int count = to->file ? vfprintf(to->file, format, values) : vsnprintf(room ? to->text + to->count : 0, room, format, values);
  va_end(values);
  if (count > 0) to->count += count;
}

static void *next_pointer(va_list *slots) { return (void *)(uintptr_t)va_arg(*slots, long long); }

// Prints the conversion that begins at a %, and returns what follows it.
static const char *convert(struct sink *to, const char *at, va_list *slots) {
  char format[longest_conversion + 16], *end = format;
  for (*end++ = *at++; *at && strchr("-+ #'0123456789.*h", *at) && end < format + longest_conversion; at++) {
    if (*at == '*') end += sprintf(end, "%d", (int)va_arg(*slots, long long));
    else *end++ = *at;
  }
  size_t lengths = strspn(at, "lLjztq");
  char kind = at[lengths];
  if (!kind) return at + lengths;
  int is_wide = lengths && strchr("diouxX", kind);
  sprintf(end, "%s%c", is_wide ? "ll" : "", kind);
  if (kind == '%') put(to, "%%");
  else if (strchr("aAeEfFgG", kind)) put(to, format, va_arg(*slots, double));
  else if (is_wide) put(to, format, va_arg(*slots, long long));
  else put(to, format, (int)va_arg(*slots, long long));
  return at + lengths + 1;
}

int kankan_print(int printer, ...) {
  va_list slots;
  va_start(slots, printer);
  struct sink to = {.file = printer == kankan_to_output ? stdout : 0, .room = INT32_MAX};
  if (printer == kankan_to_file) to.file = next_pointer(&slots);
  else if (printer != kankan_to_output) to.text = next_pointer(&slots);
  if (printer == kankan_to_bounded_text) to.room = va_arg(slots, long long);
  const char *at = next_pointer(&slots);
  do {
    int plain = strcspn(at, "%");
    put(&to, "%.*s", plain, at);
    at += plain;
  } while (*at && *(at = convert(&to, at, &slots)));
  va_end(slots);
  return to.count;
}

// Copies a format of scanf, with each integer that has 64 bits on a judge as a long long.
static const char *widen(const char *format, char *out) {
  char *end = out;
  for (const char *at = format; *at;) {
    if ((*end++ = *at++) != '%') continue;
    for (size_t width = strspn(at, "*0123456789"); width; width--) *end++ = *at++;
    if (*at == '%') *end++ = *at++;
    else if (*at && strchr("lzt", *at) && at[1] && strchr("diouxX", at[1])) *end++ = 'l', *end++ = 'l', at++;
  }
  *end = 0;
  return out;
}

#define SCAN(scan, source) \
  char wide[2 * strlen(format) + 1]; \
  va_list targets; \
  va_start(targets, format); \
  int count = scan(source, widen(format, wide), targets); \
  va_end(targets); \
  return count

int kankan_scanf(const char *format, ...) { SCAN(vfscanf, stdin); }
int kankan_fscanf(void *file, const char *format, ...) { SCAN(vfscanf, file); }
int kankan_sscanf(const char *text, const char *format, ...) { SCAN(vsscanf, text); }
