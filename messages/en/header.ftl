### Headers that cannot be included.

header-not-found = cannot find the header `{ $header }`
    .advice = Check its spelling. If it is your own, put it beside this file: in the playground, as a tab named `{ $tab }`.
header-misspelt = Did you mean `<{ $header }>`?
header-unknown = the simulator does not have the header `{ $header }`
    .advice = If it belongs to a library, download the program and build it with nvcc. If it is your own, put it beside this file: in the playground, as a tab named `{ $tab }`.
header-partial = the simulator has only a part of `{ $header }`
header-moved = CUDA 13 does not have `{ $header }`
    .advice = Include `<nvtx3/{ $header }>`, and leave `-lnvToolsExt` out of the build.
header-too-large = `{ $file }` is larger than the limit of { $megabytes } MB
header-too-deep = headers are nested more than { $limit } deep
    .advice = `{ $file }` probably includes itself. Begin it with `#pragma once`.
header-too-many = the program includes more than { $files } files or { $megabytes } MB
    .advice = Begin each header with `#pragma once`.

# $library is one of the noun phrases below.
header-needs-gpu = { $library } needs a real GPU: the simulator does not have `{ $header }`
header-for-thrust = this part of Thrust
header-for-cublas = cuBLAS's multi-GPU interface
header-for-curand = this part of cuRAND
header-for-cufft = cuFFT
header-for-cusparse = cuSPARSE
header-for-cusolver = cuSOLVER
header-for-cudnn = cuDNN
header-for-cutlass = CUTLASS
header-for-nccl = NCCL
header-for-npp = NPP
header-for-nvml = NVML
header-for-nvrtc = NVRTC
header-for-profiling = Profiling
header-for-libcudacxx = this part of libcu++
header-for-tensor-cores = Tensor core code
header-for-narrow-floats = Arithmetic in FP6 or FP4
header-for-graphics = Graphics code

# $purpose is one of the noun phrases below.
header-outside = `{ $header }` is for { $purpose }, which the simulator does not have
header-for-threads = host threads that work together
header-for-sample-helpers = more helpers from NVIDIA's samples
header-for-boost = Boost or Eigen
header-for-blas = a BLAS library
header-for-occupancy = the toolkit's occupancy calculator
header-for-mpi = MPI
header-for-openacc = OpenACC
header-for-opencv = OpenCV
header-for-python = Calling Python
header-for-opencl = OpenCL or HIP
header-for-windows = Windows' own functions
header-for-system = the operating system's services
header-for-simd = the CPU's vector instructions
header-for-standard = this part of the standard library
