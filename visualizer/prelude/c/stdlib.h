// <stdlib.h>.
#pragma once

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647

extern "native" {
void* malloc(size_t bytes);
void free(void* memory);
__host__ void* calloc(size_t count, size_t size);
__host__ void* realloc(void* memory, size_t bytes);
__host__ int rand();
__host__ void srand(unsigned seed);
__host__ double drand48();
__host__ long lrand48();
__host__ void srand48(long seed);
__host__ long strtol(const char* text, char** end, int base);
__host__ long long strtoll(const char* text, char** end, int base);
__host__ unsigned long strtoul(const char* text, char** end, int base);
__host__ unsigned long long strtoull(const char* text, char** end, int base);
__host__ float strtof(const char* text, char** end);
__host__ double strtod(const char* text, char** end);
[[noreturn]] __host__ void exit(int status);
[[noreturn]] __host__ void abort();
__host__ int system(const char* command);
__host__ int setenv(const char* name, const char* value, int overwrite);
__host__ long __read_environment(const char* name, char* value, size_t room);
}

[[unsupported("prelude-alloca")]] void* alloca(size_t bytes);

__host__ inline long random() { return rand(); }
__host__ inline void srandom(unsigned seed) { srand(seed); }
__host__ inline int rand_r(unsigned* seed) {
  int result = 0;
  for (int part = 0; part < 3; ++part) {
    *seed = *seed * 1103515245 + 12345;
    result = result << 10 ^ (*seed >> 16 & (part == 0 ? 2047 : 1023));
  }
  return result;
}

struct div_t {
  int quot, rem;
};
__host__ inline div_t div(int dividend, int divisor) {
  return {dividend / divisor, dividend % divisor};
}

__host__ inline int atoi(const char* text) { return (int)strtol(text, nullptr, 10); }
__host__ inline long atol(const char* text) { return strtol(text, nullptr, 10); }
__host__ inline long long atoll(const char* text) { return strtoll(text, nullptr, 10); }
__host__ inline double atof(const char* text) { return strtod(text, nullptr); }
__host__ inline long double strtold(const char* text, char** end) { return strtod(text, end); }

// Every allocation starts on a boundary wider than any that a program can ask for.
__host__ inline void* aligned_alloc(size_t alignment, size_t bytes) { return malloc(bytes); }
__host__ inline void* memalign(size_t alignment, size_t bytes) { return malloc(bytes); }
__host__ inline int posix_memalign(void** memory, size_t alignment, size_t bytes) {
  *memory = malloc(bytes);
  return *memory == nullptr ? 12 : 0;
}

__host__ inline char* strndup(const char* text, size_t longest) {
  const size_t length = strnlen(text, longest);
  return (char*)memcpy(calloc(length + 1, 1), text, length);
}

// Values take turns in one buffer, so the last several stay valid together.
__host__ inline char* getenv(const char* name) {
  static char values[16384];
  static size_t used = 0;
  const long length = __read_environment(name, nullptr, 0);
  if (length < 0 || length >= (long)sizeof values) return nullptr;
  if (used + length >= sizeof values) used = 0;
  char* value = values + used;
  used += __read_environment(name, value, length + 1) + 1;
  return value;
}

// A merge sort, like glibc's, so equal elements end up in the same order.
__host__ inline void __merge_sort(char* items, size_t count, size_t size,
                                  int (*compare)(const void*, const void*), char* spare) {
  if (count < 2) return;
  char* middle = items + count / 2 * size;
  char* end = items + count * size;
  __merge_sort(items, count / 2, size, compare, spare);
  __merge_sort(middle, count - count / 2, size, compare, spare);
  char* left = items;
  char* right = middle;
  char* out = spare;
  for (; left < middle; out += size) {
    if (right == end || compare(left, right) <= 0) {
      memcpy(out, left, size);
      left += size;
    } else {
      memcpy(out, right, size);
      right += size;
    }
  }
  memcpy(items, spare, out - spare);
}

__host__ inline void qsort(void* items, size_t count, size_t size,
                           int (*compare)(const void*, const void*)) {
  char* spare = (char*)malloc(count * size);
  __merge_sort((char*)items, count, size, compare, spare);
  free(spare);
}

__host__ inline void* bsearch(const void* key, const void* items, size_t count, size_t size,
                              int (*compare)(const void*, const void*)) {
  for (size_t low = 0, high = count; low < high;) {
    const size_t middle = (low + high) / 2;
    char* item = (char*)items + middle * size;
    const int order = compare(key, item);
    if (order == 0) return item;
    if (order < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return nullptr;
}

namespace std {
using ::atoi, ::atol, ::atoll, ::atof, ::strtol, ::strtoll, ::strtoul, ::strtoull, ::strtof;
using ::malloc, ::free, ::calloc, ::realloc, ::aligned_alloc, ::rand, ::srand, ::exit, ::abort;
using ::strtod, ::system, ::getenv, ::qsort, ::bsearch, ::div, ::div_t;
}  // namespace std
