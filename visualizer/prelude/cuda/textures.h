// Textures and surfaces, and the arrays behind them. cuda_runtime.h says which names bring this in.
#pragma once

#include <cuda/textures/arrays.h>
#include <cuda/textures/fetches.h>
#include <cuda/textures/formats.h>
#include <cuda/textures/objects.h>
#include <cuda/textures/surfaces.h>
