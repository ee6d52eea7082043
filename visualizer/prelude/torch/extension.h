// What a PyTorch extension sees, whichever of PyTorch's headers it includes.
//
// The parts are plain C++17, because `warpwalk harness` prints those definitions that a file uses,
// for nvcc to build without PyTorch. It takes whole lines, so no two definitions share one: see
// lang/nvcc/pytorch_stand_in.cpp.
#pragma once

// A rule that PyTorch enforces with an exception. It is printed as an `assert`.
#define __REQUIRE(message, ...) ((__VA_ARGS__) ? (void)0 : __throw(message))

// clang-format off: each of these builds on those before it
#include <torch/parts/basics.h>
#include <torch/parts/half.h>
#include <torch/parts/scalar_type.h>
#include <torch/parts/options.h>
#include <torch/parts/array_ref.h>
#include <torch/parts/accessor.h>
#include <torch/parts/tensor.h>
#include <torch/parts/elements.h>
#include <torch/parts/factories.h>
#include <torch/parts/views.h>
#include <torch/parts/arithmetic.h>
#include <torch/parts/dispatch.h>
#include <torch/parts/cuda.h>
#include <torch/parts/bindings.h>
#include <torch/absent.h>
// clang-format on
