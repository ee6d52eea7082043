// CUDA graphs. The machine keeps each node's work as a command, and holds the rules of capture.
// The edges, and all that is done with them, are here.
#pragma once

#include <cuda/graphs/capture.h>
#include <cuda/graphs/executable.h>
#include <cuda/graphs/nodes.h>
#include <cuda/graphs/structure.h>
