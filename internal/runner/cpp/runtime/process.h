// What the runtime needs from the system that it runs on.
#pragma once

// build.go asks the linkers of macOS and Windows for the same.
enum { kankan_stack_bytes = 256 << 20 };

// Sends one message to the runner, through the error stream. It is safe in a signal handler.
void kankan_tell(const char *what, long long a, long long b, long long c);

// Returns a number from the environment, or 0.
long kankan_setting(const char *name);

// Tells why the program cannot go on, and ends it.
__attribute__((noreturn)) void kankan_die(const char *why);

#ifdef __wasm__
// Ends a program whose time is up. Elsewhere a timer does.
void kankan_keep_time(void);
// Returns zeros that are never freed.
void *kankan_zeros(__SIZE_TYPE__ bytes);
#else
#define kankan_keep_time() ((void)0)
#define kankan_zeros(bytes) calloc(bytes, 1)
#endif

// If it is set, kankan_die calls this first.
extern void (*kankan_last_words)(void);
