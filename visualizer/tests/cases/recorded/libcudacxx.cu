// The common parts of libcu++, in a kernel, and NVTX's C++ wrapper.
#include <cstdio>
#include <cuda/bit>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/chrono>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/numbers>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda/stream_ref>
#include <cuda/warp>
#include <nv/target>
#include <nvtx3/nvtx3.hpp>

namespace cs = cuda::std;

#define SHOW(...) printf("%s: %g\n", #__VA_ARGS__, (double)(__VA_ARGS__))

__host__ __device__ int side() {
  NV_IF_TARGET(NV_IS_HOST, (return 1;))
  NV_DISPATCH_TARGET(NV_PROVIDES_SM_100, (return 100;), NV_PROVIDES_SM_80, (int a = 70, b = 10; return a + b;),
                     NV_ANY_TARGET, (return 0;))
}

__device__ cs::optional<int> half_of(int x) {
  if (x % 2 != 0) return cs::nullopt;
  return x / 2;
}

__device__ float corner(cs::mdspan<const float, cs::dims<2>> grid) {
  return grid(grid.extent(0) - 1, grid.extent(1) - 1);
}

__global__ void views(cs::span<float> items) {
  cs::iota(items.begin(), items.end(), 0.0f);
  SHOW(items.size_bytes() + items.subspan(2, 3).back() + items.last(2)[0]);
  cs::mdspan grid(items.data(), 3, 4);
  SHOW(grid(1, 2) + corner(grid) * 100);
  SHOW(grid.size() + grid.stride(0) * 100 + grid.rank() * 1000);
  cs::mdspan<float, cs::extents<int, 2, cs::dynamic_extent, 2>, cs::layout_left> box(items.data(), 3);
  SHOW(box(1, 2, 0) + box.extent(1) * 100 + box.rank_dynamic() * 1000);
  const auto column = cs::submdspan(grid, cs::full_extent, 1);
  const auto inner = cs::submdspan(grid, cs::pair{1, 3}, cs::tuple{1, 4});
  SHOW(column[2] + inner(1, 1) * 100 + inner.extent(1) * 10000);
  cs::layout_stride::mapping<cs::dims<2>> skipping(cs::dims<2>(2, 2), cs::array<size_t, 2>{6, 2});
  SHOW(cs::mdspan(items.data(), skipping)(1, 1) + skipping.required_span_size() * 100);
  const cs::mdspan<float, cs::dims<1>> row(cs::submdspan(grid, 2, cs::full_extent));
  const auto sparse = cs::submdspan(row, cs::strided_slice{1, 3, 2});
  SHOW(sparse(1) + sparse.extent(0) * 100 + cs::mdspan(items.data(), cs::array{2, 6})(1, 0) * 1000);
}

__global__ void values(cs::array<int, 4> given) {
  cs::swap(given[0], given.back());
  SHOW(cs::accumulate(given.begin(), given.end(), 0, cs::plus<>()) + given.front() * 100);
  cs::span all(given);
  SHOW(all.size() + cs::get<1>(given));
  auto [number, fraction] = cs::make_tuple(3, 0.25);
  SHOW(cs::apply([](int a, double b, int c) { return a * b + c; }, cs::tuple_cat(cs::tie(number, fraction), cs::make_tuple(5))));
  SHOW(cs::make_pair(1, 2) < cs::make_pair(1, 3));
  SHOW(half_of(3).value_or(-1) + *half_of(8));
  SHOW(cs::max(2, 3) + cs::min<float>(0.5f, 1) + cuda::maximum<>()(1, 2.5) + cuda::minimum<int>()(4, 9));
  SHOW(cs::numeric_limits<cs::uint16_t>::max() + cs::is_same_v<cs::make_unsigned_t<int>, unsigned>);
  SHOW(cs::sqrt(16.0f) + cs::abs(-2) + cs::numbers::pi_v<float>);
  SHOW(cs::popcount(0xF1u) + cs::countl_zero(1ull << 40) * 100 + cs::countr_zero(cs::uint8_t(0)) * 10000);
  SHOW(cs::bit_ceil(33u) + cs::bit_floor(33u) + cs::bit_width(255u) + cs::rotl(0x80000001u, 2));
  SHOW(cs::bit_cast<int>(1.0f) >> 23);
  SHOW(cuda::ceil_div(7, 2) + cuda::round_up(7, 4) * 10 + cs::gcd(12, 18) * 100);
  const cs::complex<double> z(3, 4);
  SHOW(cs::abs(z) + (z * cs::conj(z) / 5.0).real());
  SHOW(cs::asin(z).real() + cs::acosh(-z).imag() * 10 + cs::atan(z).imag() * 100);
  SHOW(cs::max({1, 5, 2}) + cs::distance(given.begin(), given.end()) * 10 + cs::tuple_size_v<decltype(given)> * 100);
  SHOW(cuda::bitfield_extract(0xABCDu, 4, 8) + cuda::bitfield_insert(0xFFu, 1u, 4, 4) * 1000);
  SHOW(cuda::bit_reverse(0x30000000u) + cuda::bitmask<unsigned>(4, 3) * 100);
  const auto began = cs::chrono::system_clock::now();
  SHOW(cs::chrono::system_clock::now() - began < cs::chrono::seconds(1));
  SHOW(side());
}

struct Wide {
  short number;
  double half;
};

__global__ void shuffles() {
  const Wide mine{(short)threadIdx.x, threadIdx.x * 0.5};
  const auto above = cuda::device::warp_shuffle_down<8>(mine, 3);
  const int below = cuda::device::warp_shuffle_up(mine.number + 0, 2);
  const Wide across = cuda::device::warp_shuffle_xor(mine, 16), third = cuda::device::warp_shuffle_idx(mine, 3);
  if (threadIdx.x == 4 || threadIdx.x == 5) printf("%g %d %d %d %g\n", above.data.half, above.pred, below, across.number, third.half);
}

struct Course {
  static constexpr const char* name = "course";
};

int main() {
  NVTX3_FUNC_RANGE();
  nvtx3::scoped_range range{"probe", nvtx3::rgb{127, 255, 0}, nvtx3::payload{3}};
  nvtx3::scoped_range_in<Course> inner(std::string("inner"));
  nvtx3::end_range(nvtx3::start_range(nvtx3::event_attributes{nvtx3::category{1}, "work"}));
  nvtx3::mark("launch");
  SHOW(side());
  float* items;
  cudaMalloc(&items, 12 * sizeof(float));
  const cuda::stream_ref stream(cudaStreamPerThread);
  views<<<1, 1, 0, stream.get()>>>({items, 12});
  values<<<1, 1, 0, stream.get()>>>({1, 2, 3, 4});
  shuffles<<<1, 32, 0, stream.get()>>>();
  stream.wait();
  cudaFree(items);
}
