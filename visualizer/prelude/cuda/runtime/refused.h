// The ways in to the parts of the runtime that only a real GPU has.
#pragma once

struct [[unsupported("textures need a real GPU")]] cudaResourceDesc;
struct [[unsupported("textures need a real GPU")]] cudaTextureDesc;
struct [[unsupported("textures need a real GPU")]] cudaChannelFormatDesc;
struct [[unsupported("textures need a real GPU")]] cudaTextureObject_t;
struct [[unsupported("textures need a real GPU")]] texture;
struct [[unsupported("surfaces need a real GPU")]] cudaSurfaceObject_t;
struct [[unsupported("CUDA graphs need a real GPU")]] cudaGraph_t;
struct [[unsupported("CUDA graphs need a real GPU")]] cudaGraphExec_t;
struct [[unsupported("CUDA graphs need a real GPU")]] cudaGraphNode_t;
struct [[unsupported("memory pools need a real GPU")]] cudaMemPool_t;
struct [[unsupported("sharing memory between processes needs a real GPU")]] cudaIpcMemHandle_t;

[[unsupported("textures need a real GPU")]] cudaError_t cudaMallocArray(...);
[[unsupported("CUDA graphs need a real GPU")]] cudaError_t cudaStreamBeginCapture(...);
[[unsupported("cooperative launches need a real GPU")]] cudaError_t cudaLaunchCooperativeKernel(
    ...);
