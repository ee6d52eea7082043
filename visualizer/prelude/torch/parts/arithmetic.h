// What a wrapper commonly does around its launch: it adds up partial results, scales them, or looks
// for the largest. All of it is worked out in double.
#pragma once

namespace at {
// Gives `reduce` the elements of each line along dimension `d`.
template <class Reduce>
Tensor reduce_lines(const Tensor& tensor, int64_t d, bool keepdim, ScalarType dtype,
                    Reduce reduce) {
  const Tensor lines = tensor.unsqueeze(-1).transpose(maybe_wrap_dim(d, tensor.dim()), -1);
  const Tensor result = tensor.new_empty(lines.sizes().slice(0, tensor.dim()), dtype);
  const std::vector<double> values = read_values<double>(lines);
  std::vector<double> results(result.numel());
  const double* line = values.data();
  for (double& each : results) {
    each = reduce(line, line + tensor.size(d));
    line += tensor.size(d);
  }
  write_values(result, results);
  return keepdim ? result : result.squeeze(d);
}

inline Tensor Tensor::sum(IntArrayRef dims, bool keepdim) const {
  const auto add = [](const double* first, const double* end) {
    return std::accumulate(first, end, 0.0);
  };
  Tensor total = *this;
  for (const int64_t d : dims) total = reduce_lines(total, d, true, kDouble, add);
  for (int64_t d = dim() - 1; d >= 0 && !keepdim; --d) {
    if (std::count(dims.begin(), dims.end(), d) + std::count(dims.begin(), dims.end(), d - dim()) >
        0) {
      total = total.squeeze(d);
    }
  }
  return total.to(is_floating_point() ? scalar_type() : kLong);
}
inline Tensor Tensor::sum() const { return flatten().sum({0}); }

// `Before` says which of two values wins.
template <class Before>
std::tuple<Tensor, Tensor> extreme(const Tensor& tensor, int64_t d, bool keepdim, Before before) {
  __REQUIRE("prelude-tensor-index", tensor.size(d) > 0);
  const auto place = [&](const double* first, const double* end) {
    return std::min_element(first, end, before) - first;
  };
  const auto value = [&](const double* first, const double* end) {
    return first[place(first, end)];
  };
  return {reduce_lines(tensor, d, keepdim, tensor.scalar_type(), value),
          reduce_lines(tensor, d, keepdim, kLong, place)};
}
inline std::tuple<Tensor, Tensor> Tensor::max(int64_t d, bool keepdim) const {
  return extreme(*this, d, keepdim, std::greater<double>());
}
inline std::tuple<Tensor, Tensor> Tensor::min(int64_t d, bool keepdim) const {
  return extreme(*this, d, keepdim, std::less<double>());
}
inline Tensor Tensor::max() const { return std::get<0>(flatten().max(0)); }
inline Tensor Tensor::min() const { return std::get<0>(flatten().min(0)); }

// Integers become floats if the number is one, or if `real` says so.
template <class Operation>
Tensor combine(const Tensor& tensor, Scalar number, bool real, Operation operation) {
  std::vector<double> values = read_values<double>(tensor);
  for (double& value : values) value = operation(value, number.toDouble());
  const bool widens = !tensor.is_floating_point() && (real || number.isFloatingPoint());
  return write_values(empty_like(tensor, widens ? kFloat : tensor.scalar_type()), values);
}
inline Tensor operator+(const Tensor& a, Scalar b) {
  return combine(a, b, false, std::plus<double>());
}
inline Tensor operator-(const Tensor& a, Scalar b) {
  return combine(a, b, false, std::minus<double>());
}
inline Tensor operator*(const Tensor& a, Scalar b) {
  return combine(a, b, false, std::multiplies<double>());
}
inline Tensor operator*(Scalar a, const Tensor& b) {
  return combine(b, a, false, std::multiplies<double>());
}
inline Tensor operator/(const Tensor& a, Scalar b) {
  return combine(a, b, true, std::divides<double>());
}

inline Tensor Tensor::mean(IntArrayRef dims, bool keepdim) const {
  const Tensor total = sum(dims, keepdim);
  return combine(total, double(numel()) / total.numel(), true, std::divides<double>());
}
inline Tensor Tensor::mean() const { return flatten().mean({0}); }

inline Tensor sum(const Tensor& all) { return all.sum(); }
inline Tensor sum(const Tensor& all, IntArrayRef dims, bool keepdim = false) {
  return all.sum(dims, keepdim);
}
inline Tensor mean(const Tensor& all) { return all.mean(); }
inline Tensor mean(const Tensor& all, IntArrayRef dims, bool keepdim = false) {
  return all.mean(dims, keepdim);
}
inline Tensor max(const Tensor& all) { return all.max(); }
inline Tensor min(const Tensor& all) { return all.min(); }
inline std::tuple<Tensor, Tensor> max(const Tensor& all, int64_t d, bool keepdim = false) {
  return all.max(d, keepdim);
}
inline std::tuple<Tensor, Tensor> min(const Tensor& all, int64_t d, bool keepdim = false) {
  return all.min(d, keepdim);
}
}  // namespace at
