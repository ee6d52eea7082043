// Anonymous mappings, which are zeroed memory.
#pragma once

enum { PROT_NONE, PROT_READ, PROT_WRITE };
enum { MAP_SHARED = 1, MAP_PRIVATE, MAP_ANONYMOUS = 0x20, MAP_ANON = 0x20, MAP_POPULATE = 0x8000 };
#define MAP_FAILED ((void*)-1)

__host__ inline void* mmap(void* hint, size_t bytes, int protection, int flags, int descriptor,
                           off_t offset) {
  void* memory = (flags & MAP_ANONYMOUS) != 0 ? calloc(bytes, 1) : nullptr;
  return memory != nullptr ? memory : MAP_FAILED;
}
__host__ inline int munmap(void* memory, size_t bytes) { return free(memory), 0; }
__host__ inline int mlock(const void* memory, size_t bytes) { return 0; }
__host__ inline int munlock(const void* memory, size_t bytes) { return 0; }
