// The names themselves, and their declarations, come from the prelude. This adds only the teaching.
#include "lang/assist/built_ins.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "lang/cxx_language.h"
#include "lang/name_list.h"

namespace warpwalk::lang::assist {
namespace {

struct Explanation {
  std::string_view names;  // as is_listed takes them
  text::Id summary;
  std::string_view lesson;
};

// The first that fits.
constexpr auto kExplanations = std::to_array<Explanation>({
    {"threadIdx ", text::Id("builtin-thread-idx"),
     "02-grids-blocks-threads/#finding-your-own-element"},
    {"blockIdx ", text::Id("builtin-block-idx"),
     "02-grids-blocks-threads/#finding-your-own-element"},
    {"blockDim ", text::Id("builtin-block-dim"),
     "02-grids-blocks-threads/#finding-your-own-element"},
    {"gridDim ", text::Id("builtin-grid-dim"),
     "06-grid-stride-loops/#step-by-the-size-of-the-grid"},
    {"warpSize ", text::Id("builtin-warp-size"), "11-warps/#how-a-block-is-cut"},
    {"dim3 ", text::Id("builtin-dim3"), "07-two-dimensions/#two-loops-become-two-dimensions"},
    {"__global__ ", text::Id("builtin-global"), "01-loop-to-kernel/#your-first-kernel"},
    {"__device__ ", text::Id("builtin-device"), "03-host-and-device/#functions-that-kernels-call"},
    {"__host__ ", text::Id("builtin-host"), "03-host-and-device/#functions-that-kernels-call"},
    {"__shared__ ", text::Id("builtin-shared"), "13-shared-memory/#write-wait-read"},
    {"__constant__ ", text::Id("builtin-constant"), "13-shared-memory/#where-data-can-live"},
    {"__managed__ cudaMallocManaged ", text::Id("builtin-managed"), "20-transfers/#unified-memory"},
    {"__launch_bounds__ ", text::Id("builtin-launch-bounds"),
     "21-catching-cublas/#step-5-four-floats-at-a-time"},
    {"__syncthreads* ", text::Id("builtin-syncthreads"), "13-shared-memory/#write-wait-read"},
    {"__syncwarp ", text::Id("builtin-syncwarp"), "11-warps/#together-but-not-promised"},
    {"__activemask ", text::Id("builtin-activemask"), "11-warps/#when-lanes-disagree"},
    {"__ballot_sync __all_sync __any_sync ", text::Id("builtin-vote"),
     "11-warps/#how-a-block-is-cut"},
    {"__shfl_sync ", text::Id("builtin-shuffle"), "17-reduction/#inside-a-warp-shuffles"},
    {"__shfl_down_sync ", text::Id("builtin-shuffle-down"), "17-reduction/#inside-a-warp-shuffles"},
    {"__shfl_up_sync ", text::Id("builtin-shuffle-up"), "17-reduction/#inside-a-warp-shuffles"},
    {"__shfl_xor_sync ", text::Id("builtin-shuffle-xor"), "17-reduction/#inside-a-warp-shuffles"},
    {"__threadfence* ", text::Id("builtin-fence"), "16-races-and-atomics/#what-may-blocks-assume"},
    {"atomicAdd* ", text::Id("builtin-atomic-add"), "16-races-and-atomics/#atomic-operations"},
    {"atomicCAS* ", text::Id("builtin-atomic-cas"), "16-races-and-atomics/#atomic-operations"},
    {"atomic* ", text::Id("builtin-atomic"), "16-races-and-atomics/#atomic-operations"},
    {"float2 float4 int2 int4 uint4 uchar4 double2 ", text::Id("builtin-vector"),
     "21-catching-cublas/#step-5-four-floats-at-a-time"},
    {"cudaMalloc ", text::Id("builtin-malloc"), "03-host-and-device/#six-steps-on-the-host"},
    {"cudaFree ", text::Id("builtin-free"), "03-host-and-device/#six-steps-on-the-host"},
    {"cudaMemcpy ", text::Id("builtin-memcpy"), "03-host-and-device/#six-steps-on-the-host"},
    {"cudaMemcpy*ToDevice cudaMemcpy*ToHost ", text::Id("builtin-direction"),
     "03-host-and-device/#six-steps-on-the-host"},
    {"cudaMemset ", text::Id("builtin-memset"), "03-host-and-device/#counting-the-wrong-thing"},
    {"cudaMemcpyToSymbol ", text::Id("builtin-to-symbol"), "13-shared-memory/#where-data-can-live"},
    {"cudaDeviceSynchronize ", text::Id("builtin-synchronize"),
     "05-catching-errors/#errors-that-arrive-late"},
    {"cudaGetLastError cudaPeekAtLastError ", text::Id("builtin-last-error"),
     "05-catching-errors/#a-launch-returns-nothing"},
    {"cudaError_t cudaSuccess ", text::Id("builtin-error"),
     "05-catching-errors/#every-call-returns-a-code"},
    {"cudaGetErrorString cudaGetErrorName ", text::Id("builtin-error-text"),
     "05-catching-errors/#every-call-returns-a-code"},
    {"cudaGetDeviceProperties cudaDeviceProp cudaDeviceGetAttribute cudaGetDeviceCount ",
     text::Id("builtin-properties"), "04-real-gpu/#ask-the-gpu-about-itself"},
    {"cudaMallocPitch ", text::Id("builtin-pitch"), "08-pitch-and-3d/#finding-a-row"},
    {"cudaMemcpy2D ", text::Id("builtin-memcpy-2d"), "08-pitch-and-3d/#copying-padded-rows"},
    {"cudaMalloc3D cudaMemcpy3D cudaPitchedPtr cudaExtent ", text::Id("builtin-volume"),
     "08-pitch-and-3d/#three-dimensions"},
    {"cudaEventElapsedTime ", text::Id("builtin-elapsed"), "10-timing/#a-launch-does-not-wait"},
    {"cudaEvent* ", text::Id("builtin-event"), "10-timing/#a-launch-does-not-wait"},
    {"cudaMallocHost cudaHostAlloc cudaFreeHost cudaHostRegister ", text::Id("builtin-pinned"),
     "20-transfers/#pinned-memory"},
    {"cudaMemcpyAsync ", text::Id("builtin-memcpy-async"), "20-transfers/#streams"},
    {"cudaStreamSynchronize cudaStreamWaitEvent ", text::Id("builtin-stream-wait"),
     "20-transfers/#now-the-waiting-is-your-job"},
    {"cudaStream* ", text::Id("builtin-stream"), "20-transfers/#streams"},
    {"cudaOccupancy* ", text::Id("builtin-occupancy"), "19-limits/#below-the-roof-waiting"},
    {"cublas* ", text::Id("builtin-cublas"), "24-libraries/#cublas-matrices"},
    {"cub ", text::Id("builtin-cub"), "24-libraries/#cub-sums-scans-and-sorts"},
    {"thrust ", text::Id("builtin-thrust"), "24-libraries/#thrust-whole-arrays"},
});

}  // namespace

std::vector<Name> language_names() {
  std::vector<Name> names;
  for (const std::string_view variable : cxx::kLanguage.index_variables) {
    const std::string type = variable.ends_with("Idx") ? "const uint3 " : "const dim3 ";
    names.push_back(
        {.text = std::string(variable), .declarations = {type + std::string(variable)}});
  }
  for (const char* word : {"__global__", "__device__", "__host__", "__shared__", "__constant__",
                           "__managed__", "__launch_bounds__", "__restrict__", "__forceinline__"})
    names.push_back({.text = word, .kind = NameKind::Keyword});
  return names;
}

void explain(Name& name) {
  const auto found = std::ranges::find_if(
      kExplanations, [&](const Explanation& each) { return is_listed(name.text, each.names); });
  if (name.own || found == kExplanations.end()) return;
  name.summary = msg(found->summary);
  name.lesson = "lessons/" + std::string(found->lesson);
}

}  // namespace warpwalk::lang::assist
