// Accesses that nvcc drops, merges or moves out of a loop, beside twins that it must keep.
#define I (blockIdx.x * blockDim.x + threadIdx.x)

struct Matrix { int width; float* cells; };
struct Three { float x, y, z; };
struct __align__(8) Pair { float a, b; };
__device__ float table[64];

__device__ float square(float v) { return v * v; }
__device__ int at(int row, int col) { return row * 2 + col; }
__device__ void put(float* p, float v) { *p = v; }
__device__ float length2(const float4& v) { return v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w; }

__global__ void under_a_test(float* x, float* y) { int i = I; if (x[i] >= 0) y[i] = x[i] + 1; }
__global__ void both_arms(float* x, float* y) { int i = I; y[i] = x[i] > 0 ? x[i] : 0.5f * x[i]; }
__global__ void index_spelt_twice(float* x, float* y, int n) { int i = I; y[i] = x[i * n + 1] * x[1 + n * i]; }
__global__ void index_changed(float* x, float* y) { int i = I; float v = x[i]; i += 64; y[i] = v + x[i]; }
__global__ void through_a_pointer(float* x, float* y) { int i = I; float* p = x + i; y[i] = p[1] * x[i + 1]; }
__global__ void gathered_twice(float* x, float* y, int* where) { int i = I; y[i] = x[where[i]] * x[where[i]]; }
__global__ void around_a_call(float* x, float* y) { int i = I; y[i] = square(x[i]) + expf(x[i]) + x[i]; }
__global__ void index_by_a_call(float* x, float* y) { int i = I; y[i] = x[at(i, 1)] * x[at(i, 1)]; }
__global__ void call_that_stores(float* x, float* y) { int i = I; put(y + i, x[i]); y[i + 64] = x[i]; }
__global__ void in_a_struct(Matrix m, float* y) { int i = I; y[i] = m.cells[i * m.width] * m.cells[i * m.width]; }
__global__ void other_type_between(float* x, int* y) { int i = I; y[i] = x[i]; y[i + 64] = x[i]; }
__global__ void neighbour_between(float* x, float* y) { int i = I; x[i + 64] = x[i]; y[i] = x[i]; }
__global__ void variable_between(float* x, float* y) { int i = I; table[i] = x[i]; y[i] = x[i] + table[63 - i]; }
__global__ void barrier_between(float* x, float* y) { int i = I; float v = x[i]; __syncthreads(); y[i] = v * x[i]; }
__global__ void fence_between(float* x, float* y) { int i = I; float v = x[i]; __threadfence(); y[i] = v * x[i]; }
__global__ void shuffle_between(float* x, float* y) { int i = I; float v = __shfl_xor_sync(~0u, x[i], 1); y[i] = v * x[i]; }
__global__ void atomic_between(float* x, float* y) { int i = I; atomicAdd(y + 64 + i, x[i]); y[i] = x[i]; }
__global__ void is_volatile(volatile float* x, float* y) { int i = I; y[i] = x[i] + x[i]; }
__global__ void store_in_a_branch(float* x, float* y, int n) { int i = I; float v = x[i]; if (n > 0) y[i + 64] = v; y[i] = x[i] + v; }
__global__ void shared_between(float* x, float* y) {
  __shared__ float s[32];
  int i = I, t = threadIdx.x;
  s[t] = x[i];
  y[i] = x[i] + s[t];
  __syncthreads();
  y[i + 64] = s[31 - t] * s[31 - t];
}
__global__ void stored_twice(float* x, float* y) { int i = I; y[i] = x[i]; y[i] *= 2; }
__global__ void stored_around_a_load(float* x, float* y) { int i = I; y[i] = 1; y[i] += x[i]; }

__global__ void two_members(const float4* p, float* y) { int i = I; y[i] = p[i].x + p[i].y; }
__global__ void three_members(const float4* p, float* y) { int i = I; y[i] = p[i].x + p[i].y + p[i].z; }
__global__ void members_apart(const float4* p, float* y) { int i = I; y[i] = p[i].x + p[i].w; }
__global__ void middle_members(const float4* p, float* y) { int i = I; y[i] = p[i].y + p[i].z; }
__global__ void first_and_third(const float4* p, float* y) { int i = I; y[i] = p[i].z + p[i].x; }
__global__ void last_three(const float4* p, float* y) { int i = I; y[i] = p[i].y + p[i].z + p[i].w; }
__global__ void second_and_last(const float4* p, float* y) { int i = I; y[i] = p[i].y + p[i].w; }
__global__ void members_by_reference(const float4* p, float* y) { int i = I; y[i] = length2(p[i]); }
__global__ void members_in_place(float4* p) { int i = I; p[i].x *= 2; p[i].y *= 2; p[i].z *= 2; p[i].w *= 2; }
__global__ void members_stored(float4* p) { int i = I; p[i].x = i; p[i].y = 1; p[i].z = 2; p[i].w = 3; }
__global__ void three_members_stored(float4* p) { int i = I; p[i].x = i; p[i].y = 1; p[i].z = 2; }
__global__ void members_one_by_one(const float4* p, float4* q) { int i = I; q[i].x = p[i].x; q[i].y = p[i].y; q[i].z = p[i].z; q[i].w = p[i].w; }
__global__ void members_promised_apart(const float4* __restrict__ p, float4* __restrict__ q) { int i = I; q[i].x = p[i].x; q[i].y = p[i].y; q[i].z = p[i].z; q[i].w = p[i].w; }
__global__ void members_chosen(const float4* p, float4* q) { int i = I; q[i] = make_float4(p[i].x > 0 ? p[i].x : 0, p[i].y > 0 ? p[i].y : 0, p[i].z > 0 ? p[i].z : 0, p[i].w > 0 ? p[i].w : 0); }
__global__ void member_after_the_whole(const float4* p, float4* q) { int i = I; float4 v = p[i]; v.x += p[i].y; q[i] = v; }
__global__ void unaligned_members(const Three* p, float* y) { int i = I; y[i] = p[i].x + p[i].y + p[i].z; }
__global__ void aligned_pair(const Pair* p, float* y) { int i = I; y[i] = p[i].a * p[i].b; }
__global__ void bytes_of_a_pixel(const uchar4* p, float* y) { int i = I; y[i] = p[i].x + p[i].y + p[i].z; }
__global__ void wide_members(const double2* p, double* y) { int i = I; y[i] = p[i].x * p[i].y; }
__global__ void members_in_shared(const float4* p, float* y) {
  __shared__ float4 s[32];
  int i = I, t = threadIdx.x;
  s[t] = p[i];
  __syncthreads();
  y[i] = s[31 - t].x + s[31 - t].y + s[31 - t].z + s[31 - t].w;
}
__global__ void whole_twice(const float4* p, float4* q) { int i = I; float4 a = p[i], b = p[i]; q[i] = make_float4(a.x + b.y, a.y + b.z, a.z + b.w, a.w + b.x); }

__global__ void same_each_round(float* x, float* y, int n) { int i = I; float sum = 0; for (int k = 0; k < n; k++) sum += x[i] * x[64 + k]; y[i] = sum; }
__global__ void store_each_round(float* x, float* y, int n) { int i = I; for (int k = 0; k < n; k++) y[i + 64 * k] = x[i]; }
__global__ void summed_in_memory(float* x, float* y, int n) { int i = I; for (int k = 0; k < n; k++) y[i] += x[k]; }
__global__ void cleared_then_summed(float* x, float* y, int n) { int i = I; y[i] = 0; for (int k = 0; k < n; k++) y[i] += x[k]; }
__global__ void summed_apart(const float* __restrict__ x, float* __restrict__ y, int n) { int i = I; for (int k = 0; k < n; k++) y[i] += x[k]; }
__global__ void barrier_each_round(float* x, float* y, int n) { int i = I; float sum = 0; for (int k = 0; k < n; k++) { sum += x[i]; __syncthreads(); } y[i] = sum; }
__global__ void after_a_loop(float* x, float* y, int n) { int i = I; float v = x[i]; for (int k = 0; k < n; k++) v = v * v + k; y[i] = v + x[i]; }
__global__ void pointer_walks(float* x, float* y, int n) { int i = I; float sum = 0, *p = x + i; for (int k = 0; k < n; k++, p += 64) sum += *p; y[i] = sum; }
__global__ void patch_of_products(float* x, float* y, int n) {
  int i = I;
  float sums[2][3] = {};
  for (int k = 0; k < n; k++)
    for (int u = 0; u < 2; u++)
      for (int v = 0; v < 3; v++) sums[u][v] += x[i + 64 * u + 8 * k] * x[512 + 8 * (3 * k + v)];
  for (int u = 0; u < 2; u++)
    for (int v = 0; v < 3; v++) y[i + 64 * (3 * u + v)] = sums[u][v];
}
__global__ void patch_stored_as_it_goes(float* x, float* y) {
  int i = I;
  for (int u = 0; u < 2; u++)
    for (int v = 0; v < 3; v++) y[i + 64 * (3 * u + v)] = x[i + 64 * u] * x[512 + v];
}
__global__ void inner_loop_of_any_length(float* x, float* y, int n) {
  int i = I;
  float sum = 0;
  for (int u = 0; u < n; u++)
    for (int v = 0; v < n; v++) sum = sum * u + x[i + 64 * v];
  y[i] = sum;
}

int main() {
  float *x, *y;
  cudaMalloc(&x, 4096), cudaMalloc(&y, 4096), cudaMemset(x, 0, 4096), cudaMemset(y, 0, 4096);
  float4 *p = (float4*)x, *q = (float4*)y;
  under_a_test<<<2, 32>>>(x, y);
  both_arms<<<2, 32>>>(x, y);
  index_spelt_twice<<<2, 32>>>(x, y, 1);
  index_changed<<<2, 32>>>(x, y);
  through_a_pointer<<<2, 32>>>(x, y);
  gathered_twice<<<2, 32>>>(x, y, (int*)x);
  around_a_call<<<2, 32>>>(x, y);
  index_by_a_call<<<2, 32>>>(x, y);
  call_that_stores<<<2, 32>>>(x, y);
  in_a_struct<<<2, 32>>>({1, x}, y);
  other_type_between<<<2, 32>>>(x, (int*)y);
  neighbour_between<<<2, 32>>>(x, y);
  variable_between<<<1, 32>>>(x, y);
  barrier_between<<<2, 32>>>(x, y);
  fence_between<<<2, 32>>>(x, y);
  shuffle_between<<<2, 32>>>(x, y);
  atomic_between<<<2, 32>>>(x, y);
  is_volatile<<<2, 32>>>(x, y);
  store_in_a_branch<<<2, 32>>>(x, y, 1);
  shared_between<<<2, 32>>>(x, y);
  stored_twice<<<2, 32>>>(x, y);
  stored_around_a_load<<<2, 32>>>(x, y);
  two_members<<<2, 32>>>(p, y);
  three_members<<<2, 32>>>(p, y);
  members_apart<<<2, 32>>>(p, y);
  middle_members<<<2, 32>>>(p, y);
  first_and_third<<<2, 32>>>(p, y);
  last_three<<<2, 32>>>(p, y);
  second_and_last<<<2, 32>>>(p, y);
  members_by_reference<<<2, 32>>>(p, y);
  members_in_place<<<2, 32>>>(p);
  members_stored<<<2, 32>>>(q);
  three_members_stored<<<2, 32>>>(q);
  members_one_by_one<<<2, 32>>>(p, q);
  members_promised_apart<<<2, 32>>>(p, q);
  members_chosen<<<2, 32>>>(p, q);
  member_after_the_whole<<<2, 32>>>(p, q);
  unaligned_members<<<2, 32>>>((Three*)x, y);
  aligned_pair<<<2, 32>>>((Pair*)x, y);
  bytes_of_a_pixel<<<2, 32>>>((uchar4*)x, y);
  wide_members<<<2, 32>>>((double2*)x, (double*)y);
  members_in_shared<<<2, 32>>>(p, y);
  whole_twice<<<2, 32>>>(p, q);
  same_each_round<<<2, 32>>>(x, y, 8);
  store_each_round<<<2, 32>>>(x, y, 8);
  summed_in_memory<<<2, 32>>>(x, y, 8);
  cleared_then_summed<<<2, 32>>>(x, y, 8);
  summed_apart<<<2, 32>>>(x, y, 8);
  barrier_each_round<<<2, 32>>>(x, y, 8);
  after_a_loop<<<2, 32>>>(x, y, 8);
  pointer_walks<<<2, 32>>>(x, y, 8);
  patch_of_products<<<2, 32>>>(x, y, 8);
  patch_stored_as_it_goes<<<2, 32>>>(x, y);
  inner_loop_of_any_length<<<2, 32>>>(x, y, 8);
  cudaFree(x), cudaFree(y);
}
