// The functions that make a tensor, or a copy of one.
#pragma once

namespace at {
inline Tensor zeros(IntArrayRef sizes, TensorOptions options = {}) {
  const Tensor made = empty(sizes, options);
  if (made.is_cuda()) cudaMemset(made.data_ptr(), 0, made.nbytes());
  if (made.is_cpu()) memset(made.data_ptr(), 0, made.nbytes());
  return made;
}
inline Tensor ones(IntArrayRef sizes, TensorOptions options = {}) {
  return empty(sizes, options).fill_(1);
}
inline Tensor full(IntArrayRef sizes, Scalar value, TensorOptions options = {}) {
  const TensorOptions natural = value.isFloatingPoint() ? kFloat : kLong;
  return empty(sizes, natural.merge_in(options)).fill_(value);
}

inline Tensor empty_like(const Tensor& other, TensorOptions options = {}) {
  return empty(other.sizes(), other.options().merge_in(options));
}
inline Tensor zeros_like(const Tensor& other, TensorOptions options = {}) {
  return zeros(other.sizes(), other.options().merge_in(options));
}
inline Tensor ones_like(const Tensor& other, TensorOptions options = {}) {
  return empty_like(other, options).fill_(1);
}
inline Tensor full_like(const Tensor& other, Scalar value, TensorOptions options = {}) {
  return empty_like(other, options).fill_(value);
}
inline Tensor empty_like(const Tensor& other, MemoryFormat) { return empty_like(other); }
inline Tensor zeros_like(const Tensor& other, MemoryFormat) { return zeros_like(other); }

inline Tensor Tensor::new_empty(IntArrayRef sizes, TensorOptions changes) const {
  return empty(sizes, options().merge_in(changes));
}
inline Tensor Tensor::new_zeros(IntArrayRef sizes, TensorOptions changes) const {
  return zeros(sizes, options().merge_in(changes));
}
inline Tensor Tensor::new_ones(IntArrayRef sizes, TensorOptions changes) const {
  return new_empty(sizes, changes).fill_(1);
}
inline Tensor Tensor::new_full(IntArrayRef sizes, Scalar value, TensorOptions changes) const {
  return new_empty(sizes, changes).fill_(value);
}

// From 0 up to 1, in steps that every floating type can hold. PyTorch's own numbers differ.
inline double next_random() {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return (state >> 24) / 256.0;
}
inline Tensor rand(IntArrayRef sizes, TensorOptions options = {}) {
  std::vector<double> values(multiply_integers(sizes));
  for (double& value : values) value = next_random();
  return write_values(empty(sizes, options), values);
}
inline Tensor randn(IntArrayRef sizes, TensorOptions options = {}) {
  std::vector<double> values(multiply_integers(sizes));
  for (double& value : values) {
    const double radius = ::sqrt(-2 * ::log(1 - next_random()));
    value = radius * ::cos(2 * M_PI * next_random());
  }
  return write_values(empty(sizes, options), values);
}
inline Tensor randint(int64_t low, int64_t high, IntArrayRef sizes, TensorOptions options = {}) {
  std::vector<double> values(multiply_integers(sizes));
  for (double& value : values) value = low + int64_t(next_random() * (high - low));
  return write_values(empty(sizes, TensorOptions(kLong).merge_in(options)), values);
}
inline Tensor randint(int64_t high, IntArrayRef sizes, TensorOptions options = {}) {
  return randint(0, high, sizes, options);
}
inline Tensor rand_like(const Tensor& other) { return rand(other.sizes(), other.options()); }
inline Tensor randn_like(const Tensor& other) { return randn(other.sizes(), other.options()); }

inline Tensor arange(Scalar start, Scalar end, Scalar step, TensorOptions options = {}) {
  const double count = ::ceil((end.toDouble() - start.toDouble()) / step.toDouble());
  __REQUIRE("prelude-tensor-negative-size", count >= 0);
  std::vector<double> values(count);
  for (size_t i = 0; i < values.size(); ++i) values[i] = start.toDouble() + i * step.toDouble();
  const bool real = start.isFloatingPoint() || end.isFloatingPoint() || step.isFloatingPoint();
  const TensorOptions natural = real ? kFloat : kLong;
  return write_values(empty(values.size(), natural.merge_in(options)), values);
}
inline Tensor arange(Scalar start, Scalar end, TensorOptions options = {}) {
  return arange(start, end, 1, options);
}
inline Tensor arange(Scalar end, TensorOptions options = {}) { return arange(0, end, 1, options); }

template <class T>
Tensor tensor(const std::vector<T>& values, TensorOptions options = {}) {
  const TensorOptions natural = std::is_integral<T>::value ? kLong : kFloat;
  return write_values(empty(values.size(), natural.merge_in(options)), values);
}
template <class T>
Tensor tensor(std::initializer_list<T> values, TensorOptions options = {}) {
  return tensor(std::vector<T>(values), options);
}
inline Tensor tensor(Scalar value, TensorOptions options = {}) { return full({}, value, options); }

// The memory stays its owner's.
inline Tensor from_blob(void* data, IntArrayRef sizes, TensorOptions options = {}) {
  const std::shared_ptr<char> storage(static_cast<char*>(data), [](char*) {});
  options = options.dtype(options.dtype()).device(options.device());
  return Tensor(TensorImpl{sizes.vec(), contiguous_strides(sizes), options, storage, 0});
}

inline Tensor Tensor::clone(MemoryFormat) const { return empty_like(*this).copy_(*this); }
inline Tensor Tensor::contiguous(MemoryFormat) const { return is_contiguous() ? *this : clone(); }
inline Tensor Tensor::to(TensorOptions changes, bool, bool copy) const {
  const TensorOptions wanted = options().merge_in(changes);
  const bool same = wanted.dtype().scalar == scalar_type() && wanted.device() == device();
  return same && !copy ? *this : empty(sizes(), wanted).copy_(*this);
}

inline const Tensor& Tensor::resize_(IntArrayRef sizes) const {
  const Tensor resized = new_empty(sizes);
  const size_t kept = std::min(nbytes(), resized.nbytes());
  if (kept > 0) cudaMemcpy(resized.data_ptr(), data_ptr(), kept, cudaMemcpyDefault);
  self() = resized.self();
  return *this;
}
}  // namespace at
