#include <chrono>
#include <complex>
#include <iostream>
#include <string_view>

using namespace std::literals;

__host__ __device__ constexpr size_t operator""_KiB(unsigned long long count) { return count << 10; }
constexpr double operator""_percent(long double share) { return share / 100; }

float* __device__ second(float* values) { return values + 1; }

int main() {
  char buffer[2_KiB];
  std::cout << sizeof buffer << ' ' << 12.5_percent << ' ' << 0x10_KiB << '\n';
  std::cout << (2s + 500ms).count() << ' ' << (1.5min).count() << ' ' << 1.0 + 2i << '\n';
  std::cout << ("a\0b"s + "c").size() << ' ' << "view"sv.substr(1) << '\n';
}
// out: 2048 0.125 16384
// out: 2500 1.5 (1,2)
// out: 4 iew
