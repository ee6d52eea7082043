// DRAM: streaming through 1 GiB, and reaching into it at random.
#include "measure.cuh"

constexpr int GIB_BITS = 30;
constexpr int PIECE_BITS = 6;  // DRAM is read 64 bytes at a time
constexpr unsigned VECTORS = GIB / sizeof(float4);
constexpr unsigned SCATTERED = 1 << 24;

__global__ void stream_in(const float4* in) { keep(absorb(0, in[thread_index()])); }

__global__ void stream_out(float4* out) { out[thread_index()] = {float(thread_index())}; }

__global__ void stream_through(const float4* in, float4* out) {
  out[thread_index()] = in[thread_index()];
}

// Reads every piece once, four lanes to a piece.
__global__ void gather_pieces(const float4* in) {
  const unsigned piece = scatter(thread_index() / 4, GIB_BITS - PIECE_BITS);
  keep(absorb(0, in[piece * 4 + thread_index() % 4]));
}

__global__ void gather_words(const float* in) { keep(in[scatter(thread_index(), GIB_BITS - 2)]); }

__global__ void scatter_words(float* out) {
  out[scatter(thread_index(), GIB_BITS - 2)] = threadIdx.x;
}

int main(int argc, char** argv) {
  const bool profile = asked_to_profile(argc, argv);
  require_gpu(size_t(2) * GIB);
  const Buffer a(GIB), b(GIB);

  const auto measure = [&](const char* name, double work, const char* unit, auto launch) {
    if (profile) {
      announce(name, work);
      launch();
      finish();
    } else {
      report(name, work / median_ns(launch), unit);
    }
  };
  const int streaming = VECTORS / BLOCK, scattered = SCATTERED / BLOCK;
  if (!profile) {
    measure("dram-read", GIB, "GB/s", [&] { stream_in<<<streaming, BLOCK>>>(a.data<float4>()); });
    measure("dram-write", GIB, "GB/s", [&] { stream_out<<<streaming, BLOCK>>>(a.data<float4>()); });
    measure("dram-copy", 2.0 * GIB, "GB/s",
            [&] { stream_through<<<streaming, BLOCK>>>(a.data<float4>(), b.data<float4>()); });
  }
  measure("dram-random-pieces", GIB >> PIECE_BITS, "pieces/ns",
          [&] { gather_pieces<<<streaming, BLOCK>>>(a.data<float4>()); });
  measure("dram-random-loads", SCATTERED, "loads/ns",
          [&] { gather_words<<<scattered, BLOCK>>>(a.data<float>()); });
  measure("dram-random-stores", SCATTERED, "stores/ns",
          [&] { scatter_words<<<scattered, BLOCK>>>(a.data<float>()); });
}
