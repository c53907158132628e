// Linked into every program, ahead of the C library, whose functions of the same names it replaces.
#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

extern "C" {

void gaam_touched(void* address, size_t bytes);
/** Gives the block to free now, if any: the runner keeps some back, to catch their use. */
void* gaam_freed(void* address, size_t bytes, bool may_keep);
void gaam_deeper(int function);
[[noreturn]] void gaam_thrown(const char* type);
void* gaam_sbrk(intptr_t bytes);
void gaam_exit();
bool gaam_is_stepping();
/** The descriptor of a file that a checker is given, or else that of the input. */
int gaam_open(const char* name);
unsigned gaam_seed();
[[noreturn]] void gaam_abort(const char* format, const char* detail);
[[noreturn]] void gaam_assertion(const char* condition, const char* file, int line);

void* __real_malloc(size_t bytes);
void __real_free(void* address);
void* __real_realloc(void* address, size_t bytes);
[[noreturn]] void __real_exit(int status);

static bool is_watched;

__attribute__((constructor(1))) static void start() {
  is_watched = gaam_is_stepping();
  // Output belongs to the step that made it, so none may wait in a buffer.
  setvbuf(stdout, nullptr, is_watched ? _IONBF : _IOFBF, 0);
  // Calls of these are added after linking, so they must already be in use.
  gaam_touched(nullptr, 0);
  gaam_deeper(-1);
}

void* sbrk(intptr_t bytes) { return gaam_sbrk(bytes); }

// A request can be too large even to reach `sbrk`.
void* __wrap_malloc(size_t bytes) {
  void* address = __real_malloc(bytes);
  return address ? address : gaam_sbrk(-1);
}

void __wrap_free(void* address) {
  if (address && is_watched) address = gaam_freed(address, malloc_usable_size(address), true);
  __real_free(address);
}

void* __wrap_realloc(void* address, size_t bytes) {
  if (address && is_watched) gaam_freed(address, malloc_usable_size(address), false);
  return __real_realloc(address, bytes);
}

void __wrap_exit(int status) {
  gaam_exit();
  __real_exit(status);
}

void* __cxa_allocate_exception(size_t bytes) { return malloc(bytes); }
void __cxa_free_exception(void*) {}
void __cxa_throw(void*, const char* const* type, void (*)(void*)) { gaam_thrown(type[1]); }
void __cxa_rethrow() { gaam_thrown(""); }

clock_t clock() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void abort() { gaam_abort(nullptr, nullptr); }

void __assert_fail(const char* condition, const char* file, int line, const char*) {
  gaam_assertion(condition, file, line);
}

// Programs written on Windows end with `system("pause")`.
int system(const char*) { return 0; }

// Whatever file a program names, it reads the given input and writes the output.
FILE* __wrap_freopen(const char*, const char*, FILE* stream) { return stream; }

FILE* __wrap_fopen(const char* name, const char* mode) {
  if (mode[0] == 'r') return fdopen(gaam_open(name), "r");
  FILE* stream = fdopen(1, "w");
  setvbuf(stream, nullptr, _IONBF, 0);
  return stream;
}

// The additive generator that glibc documents, so that `rand` gives what it gives on a judge.
static uint32_t history[31];
static int oldest = -1;

int __wrap_rand();

void __wrap_srand(unsigned seed) {
  int32_t word = seed ? seed : 1;
  for (int i = 0; i < 31; i++) {
    history[i] = word;
    word = (16807LL * word % 2147483647 + 2147483647) % 2147483647;
  }
  oldest = 3;
  for (int i = 0; i < 310; i++) __wrap_rand();
}

int __wrap_rand() {
  if (oldest < 0) __wrap_srand(1 + gaam_seed());
  uint32_t next = history[oldest] += history[(oldest + 28) % 31];
  oldest = (oldest + 1) % 31;
  return next >> 1;
}

long __wrap_random() { return __wrap_rand(); }
void __wrap_srandom(unsigned seed) { __wrap_srand(seed); }
}

namespace std {
inline namespace __2 {

// Where the library would have thrown, had it exceptions.
[[noreturn]] void __libcpp_verbose_abort(const char* format, ...) noexcept {
  va_list rest;
  va_start(rest, format);
  gaam_abort(format, strstr(format, "%s") ? va_arg(rest, const char*) : nullptr);
}

}  // namespace __2
}  // namespace std
