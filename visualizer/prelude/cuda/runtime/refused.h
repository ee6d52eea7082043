// The ways in to the parts of the runtime that only a real GPU has.
#pragma once

struct [[unsupported("prelude-graphs")]] cudaGraph_t;
struct [[unsupported("prelude-graphs")]] cudaGraphExec_t;
struct [[unsupported("prelude-graphs")]] cudaGraphNode_t;
struct [[unsupported("prelude-pools")]] cudaMemPool_t;
struct [[unsupported("prelude-processes")]] cudaIpcMemHandle_t;

[[unsupported("prelude-graphs")]] cudaError_t cudaStreamBeginCapture(...);
