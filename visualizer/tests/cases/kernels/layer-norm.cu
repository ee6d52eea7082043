#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace cg = cooperative_groups;
__global__ void rms_norm(float* out, const float* in, const float* weight, int N, int C, float eps) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  int row = blockIdx.x * warp.meta_group_size() + warp.meta_group_rank();
  if (row >= N) return;
  float sum = 0;
  for (int i = warp.thread_rank(); i < C; i += warp.size()) sum += in[row * C + i] * in[row * C + i];
  float scale = rsqrtf(cg::reduce(warp, sum, cg::plus<float>()) / C + eps);
  for (int i = warp.thread_rank(); i < C; i += warp.size()) out[row * C + i] = scale * in[row * C + i] * weight[i];
}
