// The size of a file. The simulation has no folders, and any path can name a file.
#pragma once

typedef unsigned mode_t;

struct stat {
  mode_t st_mode;
  off_t st_size;
};

enum { S_IRWXO = 07, S_IXOTH = 01, S_IROTH = 04, S_IRWXG = 070, S_IRWXU = 0700 };
enum { S_IFDIR = 040000, S_IFREG = 0100000, S_IFMT = 0170000 };
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)

__host__ inline int stat(const char* path, struct stat* found) {
  FILE* file = fopen(path, "r");
  if (file == nullptr) return -1;
  fseek(file, 0, SEEK_END);
  *found = {S_IFREG | 0644, ftell(file)};
  return fclose(file);
}

__host__ inline int mkdir(const char* path, mode_t mode) { return 0; }
