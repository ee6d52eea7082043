// Evaluates expressions on the device, a case to each thread, and prints a line for each expression:
// its first results, and a digest of them all. With any argument a program prints every result, so
// that two runs whose digests differ can be compared.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>

enum Form : int { kBits, kDecimal, kDigits };

struct Row {
  char label[100];
  Form form;
};

struct Table {
  static constexpr int kRows = 400;
  Row* rows;
  uint64_t* cells;
  int cases;
  int filled;

  __device__ __noinline__ void put(const char* label, Form form, uint64_t bits) {
    const int index = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * blockIdx.x);
    if (index == 0) {
      for (int at = 0; label[at] != 0 && at < 99; ++at) rows[filled].label[at] = label[at];
      rows[filled].form = form;
    }
    cells[filled++ * cases + index] = bits;
  }
};

template <class T>
__host__ __device__ uint64_t bits_of(T value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof value);
  return bits;
}

#define BITS(...) table.put(#__VA_ARGS__, kBits, bits_of(__VA_ARGS__))
#define DECIMAL(...) table.put(#__VA_ARGS__, kDecimal, (long long)(__VA_ARGS__))
// For a result whose last bits are not promised. Zeros, infinities and NaN still show their sign.
#define DIGITS(...) table.put(#__VA_ARGS__, kDigits, bits_of((double)(__VA_ARGS__)))

inline uint64_t show(Form form, uint64_t bits, bool printed) {
  if (form == kDigits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    char text[16] = {};
    snprintf(text, sizeof text, "%.3g", value);
    if (printed) printf(" %s", text);
    uint64_t words[2];
    memcpy(words, text, sizeof words);
    return words[0] * 31 + words[1];
  }
  if (printed) printf(form == kBits ? " %llx" : " %lld", (unsigned long long)bits);
  return bits;
}

// `launch` runs a kernel of `cases` threads on the table that it is given.
template <class Launch>
void sweep(int cases, int shown, Launch launch) {
  Table table = {nullptr, nullptr, cases, 0};
  cudaMalloc(&table.rows, Table::kRows * sizeof(Row));
  cudaMemset(table.rows, 0, Table::kRows * sizeof(Row));
  cudaMalloc(&table.cells, Table::kRows * cases * sizeof(uint64_t));
  launch(table);
  if (const cudaError_t error = cudaDeviceSynchronize()) printf("%s\n", cudaGetErrorName(error));
  uint64_t* cells = new uint64_t[cases];
  for (int at = 0; at < Table::kRows; ++at) {
    Row row = {};
    cudaMemcpy(&row, table.rows + at, sizeof row, cudaMemcpyDeviceToHost);
    if (row.label[0] == 0) break;
    cudaMemcpy(cells, table.cells + at * cases, cases * sizeof *cells, cudaMemcpyDeviceToHost);
    printf("%s:", row.label);
    uint64_t digest = 0;
    for (int index = 0; index < cases; ++index) {
      digest = (digest ^ show(row.form, cells[index], index < shown)) * 0x9e3779b97f4a7c15;
      digest ^= digest >> 32;
    }
    printf(shown < cases ? " #%08x\n" : "\n", (unsigned)digest);
  }
  delete[] cells;
  cudaFree(table.rows);
  cudaFree(table.cells);
}
