// The functions behind habits.h.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "habits.h"
#include "process.h"

#ifdef __wasm__
#include "wasm/formats.h"
#define scanf kankan_scanf
#endif

const char *kankan_path(int line, int writes) {
  kankan_tell(writes ? "writes" : "reads", line, 0, 0);
  return getenv(writes ? "KANKAN_OUTPUT" : "KANKAN_INPUT");
}

void *kankan_open(int line, const char *mode) {
  int writes = mode[0] != 'r';
  return fopen(kankan_path(line, writes), writes ? "a" : "r");
}

// The standard streams already lead where they should.
void *kankan_reopen(int line, const char *mode, void *stream) {
  if (stream == stderr) return stream;
  const char *path = kankan_path(line, mode[0] != 'r');
  if (stream == stdin || stream == stdout) return stream;
  return freopen(path, mode[0] != 'r' ? "a" : "r", stream);
}

int kankan_pause(int line) {
  kankan_tell("pause", line, 0, 0);
  return 0;
}

// scanf_s differs from scanf in that a size follows the target of each %c, %s and %[.
int kankan_scan(int line, const char *format, ...) {
  static int told;
  if (!told++) kankan_tell("scanf_s", line, 0, 0);
  enum { most = 16 };
  void *to[most] = {0};
  int count = 0;
  va_list args;
  va_start(args, format);
  for (const char *at = format; count < most && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLjztI");
    if (!*at) break;
    to[count++] = va_arg(args, void *);
    if (strchr("cs[", *at)) (void)va_arg(args, unsigned);
  }
  va_end(args);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12],
               to[13], to[14], to[15]);
}
