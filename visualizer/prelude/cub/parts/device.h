// The algorithms that the host calls. cub.cuh says which names bring them in.
#pragma once

#include <cub/parts/device_histogram.h>
#include <cub/parts/device_map.h>
#include <cub/parts/device_reduce.h>
#include <cub/parts/device_scan.h>
#include <cub/parts/device_select.h>
#include <cub/parts/device_sort.h>
#include <thrust/detail/all.h>
