// The ways in to the parts of the runtime that only a real GPU has.
#pragma once

struct [[unsupported("prelude-textures")]] cudaResourceDesc;
struct [[unsupported("prelude-textures")]] cudaTextureDesc;
struct [[unsupported("prelude-textures")]] cudaChannelFormatDesc;
struct [[unsupported("prelude-textures")]] cudaTextureObject_t;
struct [[unsupported("prelude-textures")]] texture;
struct [[unsupported("prelude-surfaces")]] cudaSurfaceObject_t;
struct [[unsupported("prelude-graphs")]] cudaGraph_t;
struct [[unsupported("prelude-graphs")]] cudaGraphExec_t;
struct [[unsupported("prelude-graphs")]] cudaGraphNode_t;
struct [[unsupported("prelude-pools")]] cudaMemPool_t;
struct [[unsupported("prelude-processes")]] cudaIpcMemHandle_t;

[[unsupported("prelude-textures")]] cudaError_t cudaMallocArray(...);
[[unsupported("prelude-graphs")]] cudaError_t cudaStreamBeginCapture(...);
[[unsupported("prelude-cooperative-launch")]] cudaError_t cudaLaunchCooperativeKernel(...);
