// What every program sees before its first line, as under nvcc: the C library and CUDA itself.
//
// The prelude is C++17 with three additions. Functions in `extern "native"` bind by name to the
// machine's tables. `[[unsupported("why")]]` refuses a use. A function with no execution space
// runs on both sides, but for the free functions of `std` that are not constexpr. A program's own
// macros never apply here, so names need no underscores.
//
// Few programs use much of the runtime, and all would pay to read it. So after `#pragma on_mention
// "HEADER" "NAMES"...`, a header is included only if the program spells one of those names, in
// which `*` stands for any text. It is then read straight after this file.
#pragma once

// clang-format off: each of these builds on those before it
#include <cuda/compiler.h>
#include <c/types.h>
#include <c/limits.h>
#include <c/string.h>
#include <c/stdlib.h>
#include <c/stdio.h>
#include <c/time.h>
#include <c/math.h>
#include <c/absent.h>
#include <assert.h>
#include <std/language.h>
#include <cuda/vector_types.h>
#include <cuda/intrinsics.h>
#include <cuda/runtime_api.h>
#include <cuda/warp.h>
// clang-format on

#pragma on_mention   \
    "std/catching.h" \
    "catch"
#pragma on_mention        \
    "std/thread_locals.h" \
    "thread_local"
#pragma on_mention \
    "std/byte.h"   \
    "byte as_*bytes"
#pragma on_mention \
    "c/at_exit.h"  \
    "atexit"
#pragma on_mention                                                                  \
    "cuda/textures.h"                                                               \
    "cudaTexture* cudaSurface* cudaResource* cudaChannelFormat*"                    \
    "cudaCreateChannelDesc* cudaArray* cuda*Array cuda*ArrayAsync cudaAddressMode*" \
    "cudaFilterMode* cudaReadMode* cudaBoundaryMode* cudaMipmappedArray_t"
#pragma on_mention               \
    "cuda/textures/references.h" \
    "texture surface textureReference cudaBindTexture*"
