// Reading and writing a tensor's elements, which the host does on a copy of them.
#pragma once

namespace at {
// Where element `index`, counted row by row, lies from the first.
inline int64_t element_offset(const Tensor& tensor, int64_t index) {
  int64_t offset = 0;
  for (int64_t d = tensor.dim() - 1; d >= 0; index /= tensor.size(d--)) {
    offset += index % tensor.size(d) * tensor.stride(d);
  }
  return offset;
}

// A host copy of the memory from a tensor's first element to its last.
inline std::vector<char> download(const Tensor& tensor) {
  if (tensor.numel() == 0) return {};
  std::vector<char> bytes((element_offset(tensor, tensor.numel() - 1) + 1) * tensor.element_size());
  cudaMemcpy(bytes.data(), tensor.data_ptr(), bytes.size(), cudaMemcpyDefault);
  return bytes;
}

template <class Value>
std::vector<Value> read_values(const Tensor& tensor) {
  std::vector<Value> values(tensor.numel());
  const std::vector<char> bytes = download(tensor);
  const bool in_order = tensor.is_contiguous();
  with_type(tensor.scalar_type(), [&](auto zero) {
    const auto* elements = reinterpret_cast<const decltype(zero)*>(bytes.data());
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = Value(elements[in_order ? i : element_offset(tensor, i)]);
    }
  });
  return values;
}

// Fills a contiguous tensor.
template <class Value>
Tensor write_values(const Tensor& tensor, const std::vector<Value>& values) {
  std::vector<char> bytes(tensor.nbytes());
  with_type(tensor.scalar_type(), [&](auto zero) {
    auto* element = reinterpret_cast<decltype(zero)*>(bytes.data());
    for (const Value value : values) *element++ = decltype(zero)(value);
  });
  cudaMemcpy(tensor.data_ptr(), bytes.data(), bytes.size(), cudaMemcpyDefault);
  return tensor;
}

inline Scalar Tensor::item() const {
  __REQUIRE("prelude-tensor-item", numel() == 1);
  if (is_floating_point()) return read_values<double>(*this)[0];
  return read_values<int64_t>(*this)[0];
}

inline const Tensor& Tensor::copy_(const Tensor& source, bool) const {
  Tensor from = source.expand(sizes());
  if (from.scalar_type() != scalar_type() || !from.is_contiguous()) {
    const Tensor staged = empty(sizes(), scalar_type());
    from = from.is_floating_point() ? write_values(staged, read_values<double>(from))
                                    : write_values(staged, read_values<int64_t>(from));
  }
  const bool in_order = is_contiguous();
  const int64_t size = element_size();
  for (int64_t i = 0; i < (in_order ? 1 : numel()) && numel() > 0; ++i) {
    cudaMemcpy(static_cast<char*>(data_ptr()) + element_offset(*this, i) * size,
               static_cast<char*>(from.data_ptr()) + i * size, in_order ? nbytes() : size,
               cudaMemcpyDefault);
  }
  return *this;
}

inline const Tensor& Tensor::fill_(Scalar value) const {
  if (!is_contiguous()) return copy_(empty(sizes(), scalar_type()).fill_(value));
  if (value.isFloatingPoint()) write_values(*this, std::vector<double>(numel(), value.toDouble()));
  if (!value.isFloatingPoint()) write_values(*this, std::vector<int64_t>(numel(), value.toLong()));
  return *this;
}

inline const Tensor& Tensor::zero_() const { return fill_(0); }
}  // namespace at
