// With no profiler attached, these do nothing on a GPU either.
#pragma once

extern "native" {
__host__ cudaError_t cudaProfilerStart();
__host__ cudaError_t cudaProfilerStop();
}
