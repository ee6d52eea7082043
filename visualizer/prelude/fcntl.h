// Opening a file by descriptor, which is its stream's number less one.
#pragma once

#include <unistd.h>

enum { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT = 0100, O_TRUNC = 01000, O_APPEND = 02000 };

__host__ inline int open(const char* path, int flags, unsigned permissions = 0) {
  const bool exists = access(path, F_OK) == 0;
  if (!exists && (flags & O_CREAT) == 0) return -1;
  const char* mode = (flags & (O_WRONLY | O_RDWR)) == 0 ? "r" : "r+";
  if (!exists || (flags & O_TRUNC) != 0) mode = "w+";
  FILE* file = fopen(path, (flags & O_APPEND) != 0 ? "a+" : mode);
  return file != nullptr ? fileno(file) : -1;
}
