// The inner loops of every product. Each sum takes its terms in order, with no fused multiply-add,
// so the result depends neither on the blocking nor on the processor.
#include <array>
#include <cstring>
#include <type_traits>
#include <vector>

#include "machine/clock.h"
#include "machine/commands/processor.h"
#include "machine/routines/matrix.h"
#include "machine/routines/routines.h"

namespace warpwalk::machine::routines {
namespace {

constexpr size_t kStrip = 4;  // rows of A, or columns of B, that lie side by side once packed
// A step takes about as long as this many bytes of multiply-adds, or this many elements packed.
constexpr uint64_t kProductBytesPerStep = 512;
constexpr uint64_t kPackedPerStep = 6;

template <class T>
struct Tile {
  using Strip __attribute__((vector_size(kStrip * sizeof(T)))) = T;
  // Its sums fill half of the 16 vector registers.
  static constexpr size_t kStrips = std::is_same_v<T, float> ? 2 : 1;
  static constexpr size_t kRows = kStrips * kStrip;

  // Adds the product of kStrips strips of A and one of B to the kRows x kStrip sums at `c`.
  static void multiply(const T* a, const T* b, size_t depth, uint8_t* c, size_t column_step) {
    std::array<std::array<Strip, kStrips>, kStrip> sums;
#pragma GCC unroll 4
    for (size_t j = 0; j < kStrip; ++j) std::memcpy(&sums[j], c + j * column_step, sizeof sums[j]);
    for (size_t k = 0; k < depth; ++k) {
#pragma GCC unroll 2
      for (size_t s = 0; s < kStrips; ++s) {
        Strip column;
        std::memcpy(&column, a + (s * depth + k) * kStrip, sizeof column);
#pragma GCC unroll 4
        for (size_t j = 0; j < kStrip; ++j) sums[j][s] += column * b[k * kStrip + j];
      }
    }
#pragma GCC unroll 4
    for (size_t j = 0; j < kStrip; ++j) std::memcpy(c + j * column_step, &sums[j], sizeof sums[j]);
  }
};

// Lays a matrix out as strips of rows, each column by column, with zeros for what it lacks.
template <class T>
std::vector<T> pack(Matrix from, size_t rows, size_t depth, double factor) {
  std::vector<T> packed(rows * depth);
  // It is read in the order of memory.
  const bool across = from.columns > 1 && (from.rows == 1 || from.row_step > from.column_step);
  if (across) from.transpose();
  std::array<double, Matrix::kRun> run{};
  for (int64_t column = 0; column < from.columns; ++column) {
    const auto [begin, end] = from.rows_of(column);
    for (int64_t row = begin; row < end; row += Matrix::kRun) {
      const auto count = static_cast<size_t>(std::min<int64_t>(end - row, Matrix::kRun));
      from.load(row, column, {run.data(), count});
      for (size_t place = 0; place < count; ++place) {
        const auto i = static_cast<size_t>(across ? column : row + place);
        const auto k = static_cast<size_t>(across ? row + place : column);
        packed[(i / kStrip * depth + k) * kStrip + i % kStrip] =
            static_cast<T>(factor * run[place]);
      }
    }
  }
  return packed;
}

template <class T>
void add_product(const Matrix& sums, const Matrix& a, const Matrix& b_transposed, double sign) {
  const auto rows = static_cast<size_t>(sums.rows);
  const auto columns = static_cast<size_t>(sums.columns);
  const auto depth = static_cast<size_t>(a.columns);
  const std::vector<T> left = pack<T>(a, rows, depth, sign);
  const std::vector<T> right = pack<T>(b_transposed, columns, depth, 1);
  // A block of A stays in the second cache while each strip of B, in the first, goes past it.
  constexpr size_t kBlockRows = 128;
  for (size_t block = 0; block < rows; block += kBlockRows) {
    for (size_t j = 0; j < columns; j += kStrip) {
      for (size_t i = block; i < std::min(rows, block + kBlockRows); i += Tile<T>::kRows) {
        Tile<T>::multiply(&left[i * depth], &right[j * depth], depth,
                          sums.at(static_cast<int64_t>(i), static_cast<int64_t>(j)),
                          static_cast<size_t>(sums.column_step));
      }
    }
  }
}

}  // namespace

// (sums, sign, A, B): sums += sign * A * B. The sums are dense floats or doubles, and are padded to
// whole tiles. The prelude keeps each call short, so that a run can pause between two.
void multiply(NativeCall& call) {
  const Matrix sums(call, 0);
  const Matrix a(call, 2);
  Matrix b(call, 3);
  b.transpose();
  if (a.rows == 0 || a.rows > sums.rows || b.rows > sums.columns || a.columns != b.columns) return;
  const auto add = sums.number == Number::Double ? add_product<double> : add_product<float>;
  if (!call.world().sampled) {  // or nobody will see the result
    add(sums, a, b, call.get<double>(1));
    const uint64_t padded = sums.rows * sums.columns * a.columns;
    call.spend(padded * sums.bytes / kProductBytesPerStep +
               (sums.rows + sums.columns) * a.columns / kPackedPerStep);
  }
  const bool on_tensor_cores = a.number != Number::Float && a.number != Number::Double;
  if (RoutineUnderWay* routine = call.world().commands->routine()) {
    routine->arithmetic_seconds +=
        static_cast<double>(a.rows * b.rows * a.columns) /
        (on_tensor_cores ? clock_model::kTensorProductsPerSecond : clock_model::kProductsPerSecond);
  }
}

}  // namespace warpwalk::machine::routines
