// Sleeping, which only moves the simulated clock, getopt, descriptors, and facts about the system.
#pragma once

#include <getopt.h>

__host__ inline unsigned sleep(unsigned seconds) {
  __sleep(seconds);
  return 0;
}

__host__ inline int usleep(unsigned microseconds) {
  __sleep(microseconds * 1e-6);
  return 0;
}

[[noreturn]] __host__ inline void _exit(int status) { exit(status); }
__host__ inline int isatty(int descriptor) { return 0; }
__host__ inline int getpid() { return 1000; }

enum { STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO };
enum { F_OK, X_OK, W_OK, R_OK = 4 };
enum {
  _SC_PAGESIZE = 30,
  _SC_PAGE_SIZE = 30,
  _SC_CLK_TCK = 2,
  _SC_NPROCESSORS_CONF = 83,
  _SC_NPROCESSORS_ONLN
};

__host__ inline int getpagesize() { return 4096; }
__host__ inline long sysconf(int name) {
  return name == _SC_PAGESIZE ? getpagesize() : (name == _SC_CLK_TCK ? 100 : 1);
}
__host__ inline int gethostname(char* name, size_t room) {
  return snprintf(name, room, "warpwalk") < (int)room ? 0 : -1;
}
__host__ inline int access(const char* path, int mode) {
  FILE* file = fopen(path, "r");
  return file != nullptr ? fclose(file) : -1;
}
__host__ inline int unlink(const char* path) { return remove(path); }

__host__ inline char* getcwd(char* path, size_t room) {
  return path != nullptr ? strncpy(path, ".", room) : strdup(".");
}

__host__ inline FILE* __stream_of(int descriptor) { return (FILE*)(descriptor + 1L); }
__host__ inline ssize_t read(int descriptor, void* bytes, size_t count) {
  return descriptor < 0 ? -1 : fread(bytes, 1, count, __stream_of(descriptor));
}
__host__ inline ssize_t write(int descriptor, const void* bytes, size_t count) {
  return descriptor < 0 ? -1 : fwrite(bytes, 1, count, __stream_of(descriptor));
}
__host__ inline off_t lseek(int descriptor, off_t offset, int whence) {
  FILE* file = __stream_of(descriptor);
  return descriptor >= 0 && fseek(file, offset, whence) == 0 ? ftell(file) : -1;
}
__host__ inline int close(int descriptor) {
  return descriptor < 0 ? -1 : fclose(__stream_of(descriptor));
}

[[unsupported("prelude-operating-system")]] int chdir(...), fork(...);
