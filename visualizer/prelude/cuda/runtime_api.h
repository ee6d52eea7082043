// The CUDA runtime's interface. Its natives are in src/machine/runtime.
#pragma once

// clang-format off: each of these builds on those before it
#include <cuda/runtime/errors.h>
#include <cuda/runtime/streams.h>
#include <cuda/runtime/device.h>
#include <cuda/runtime/properties.h>
#include <cuda/runtime/kernels.h>
#include <cuda/runtime/allocation.h>
#include <cuda/runtime/copies.h>
#include <cuda/runtime/refused.h>
// clang-format on
