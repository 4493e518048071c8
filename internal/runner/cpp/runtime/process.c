// Gives the program a judge's stack and limits, and tells the runner how it died.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "process.h"

void (*kankan_last_words)(void);

static char *append_number(char *out, long long number) {
  char digits[20];
  int count = 0;
  unsigned long long rest = number < 0 ? 0ULL - number : 0ULL + number;
  do digits[count++] = '0' + rest % 10;
  while (rest /= 10);
  *out++ = ' ';
  if (number < 0) *out++ = '-';
  while (count) *out++ = digits[--count];
  return out;
}

void kankan_tell(const char *what, long long a, long long b, long long c) {
  char line[128] = "\001kankan ";
  char *end = line + strlen(strcat(line, what));
  end = append_number(append_number(append_number(end, a), b), c);
  *end++ = '\n';
  if (write(2, line, end - line) < 0) return;
}

long kankan_setting(const char *name) {
  const char *text = getenv(name);
  return text ? atol(text) : 0;
}

void kankan_die(const char *why) {
  void (*last_words)(void) = kankan_last_words;
  kankan_last_words = 0;
  kankan_tell(why, 0, 0, 0);
  if (last_words) last_words();
  _exit(70);
}

static void on_abort(int number) {
  (void)number;
  kankan_die("abort");
}

#if defined _WIN32
#include <windows.h>

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
  switch (exception->ExceptionRecord->ExceptionCode) {
  case EXCEPTION_STACK_OVERFLOW: kankan_die("stack");
  case EXCEPTION_ACCESS_VIOLATION: kankan_die("memory");
  case EXCEPTION_INT_DIVIDE_BY_ZERO: kankan_die("division");
  case EXCEPTION_ILLEGAL_INSTRUCTION: kankan_die("trap");
  }
  return EXCEPTION_CONTINUE_SEARCH;
}

static DWORD WINAPI keep_time(void *unused) {
  (void)unused;
  for (long limit = kankan_setting("KANKAN_MILLISECONDS");;) {
    Sleep(50);
    FILETIME created, ended, kernel, user;
    if (!GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user)) return 0;
    unsigned long long high = 0ULL + kernel.dwHighDateTime + user.dwHighDateTime;
    unsigned long long ticks = (high << 32) + kernel.dwLowDateTime + user.dwLowDateTime;
    if (ticks / 10000 > (unsigned long long)limit) kankan_die("time");
  }
}

__attribute__((constructor(101))) static void start(void) {
  // The handler needs some stack after an overflow. Old MinGW does not declare this function.
  typedef BOOL(WINAPI * Guarantee)(ULONG *);
  Guarantee guarantee = (Guarantee)GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee");
  ULONG spare_bytes = 1 << 17;
  if (guarantee) guarantee(&spare_bytes);
  AddVectoredExceptionHandler(1, on_exception);
  signal(SIGABRT, on_abort);
  _set_error_mode(_OUT_TO_STDERR); // a failed assert must not open a dialog
  if (kankan_setting("KANKAN_MILLISECONDS")) CreateThread(0, 1 << 16, keep_time, 0, STACK_SIZE_PARAM_IS_A_RESERVATION, 0);
}

#else
#include <sys/resource.h>
#include <sys/time.h>

static char *stack_start;

static void on_signal(int number, siginfo_t *info, void *context) {
  (void)context;
  if (number == SIGPROF) kankan_die("time");
  if (number == SIGXFSZ) kankan_die("flood");
  if (number == SIGFPE) kankan_die("division");
  if (number == SIGILL || number == SIGTRAP) kankan_die("trap");
  size_t below_start = (size_t)stack_start - (size_t)info->si_addr;
  int past_the_stack = below_start > (4 << 20) && below_start < (size_t)kankan_stack_bytes * 4;
  kankan_die(past_the_stack ? "stack" : "memory");
}

static void set_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit)) return;
  limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  setrlimit(resource, &limit);
}

__attribute__((constructor(101))) static void start(void) {
  stack_start = __builtin_frame_address(0);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, 64 << 20); // debug.MaxOutput
#ifdef __linux__
  set_limit(RLIMIT_STACK, kankan_stack_bytes);
  set_limit(RLIMIT_DATA, (rlim_t)3 << 29); // a queue that grows for ever must not take the machine with it
#endif

  // The spare stack is not on the heap, whose layout must stay that of an ordinary build.
  static char spare_stack[1 << 17];
  stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  sigaltstack(&spare, 0);
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK};
  action.sa_sigaction = on_signal;
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF, SIGXFSZ};
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, 0);
  signal(SIGABRT, on_abort);

  // Processor time, so that a busy machine causes no time-out.
  long limit = kankan_setting("KANKAN_MILLISECONDS");
  struct itimerval timer = {.it_value = {limit / 1000, limit % 1000 * 1000}};
  setitimer(ITIMER_PROF, &timer, 0);
}
#endif
