// A header that the simulator lacks is no obstacle to a program that uses nothing from it.
// no-note: removed-call
#include <compare>
#include <cpuid.h>
#include <cstdalign>
#include <cudnn.h>
#include <endian.h>
#include <fnmatch.h>
#include <libgen.h>
#include <net/if.h>
#include <nvtx3/nvToolsExt.h>
#include <poll.h>
#include <pthread.h>
#include <regex.h>
#include <smmintrin.h>
#include <spawn.h>

int main() { puts("ran"); }  // out: ran
