### Why a name of CUDA's is unsupported. Each follows "the simulator does not support `NAME`:".

absent-clusters = clusters of blocks need a real GPU
absent-modules = it runs source, and cannot load compiled modules or libraries
absent-processes = sharing memory between processes needs a real GPU
absent-graphics = working with OpenGL, Vulkan or Direct3D needs a real GPU
absent-devices = it has only one GPU
absent-migration = its managed memory has one home, and never moves
absent-virtual-memory = mapping virtual memory by hand needs a real GPU
absent-tensor-maps = the tensor memory accelerator needs a real GPU
absent-green-contexts = green contexts need a real GPU
absent-driver = of the driver API, its `cuda.h` has only the common calls on devices, contexts, memory, streams and events
absent-device-graphs = it launches and changes graphs from the host only
absent-launch-by-hand = launch with `<<<...>>>` or `cudaLaunchKernel` in its place
absent-barriers = wait with `__syncthreads` or a group's `sync` in its place
absent-packed-integers = arithmetic on packed bytes and halfwords needs a real GPU
absent-rare = this rare part of CUDA needs NVIDIA's own toolkit
