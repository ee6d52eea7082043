// Other shapes over the same memory.
#pragma once

namespace at {
inline Tensor Tensor::as_strided(IntArrayRef sizes, IntArrayRef strides) const {
  return Tensor(TensorImpl{sizes.vec(), strides.vec(), options(), self().storage, self().offset});
}

// The strides that give a tensor these sizes without moving it, if any do. Each run of new
// dimensions must cover a run of old ones that lie evenly in memory.
inline std::optional<std::vector<int64_t>> view_strides(const Tensor& tensor, IntArrayRef sizes) {
  std::vector<int64_t> strides = contiguous_strides(sizes);
  if (tensor.is_contiguous()) return strides;
  int64_t old = tensor.dim(), left = 1, step = 1;  // the run has `left` more elements, `step` apart
  for (int64_t d = sizes.size() - 1; d >= 0; --d) {
    while (left % sizes[d] != 0) {
      if (tensor.size(--old) == 1) continue;
      if (left == 1) step = tensor.stride(old);
      if (tensor.stride(old) != step * left) return std::nullopt;
      left *= tensor.size(old);
    }
    strides[d] = step;
    step *= sizes[d];
    left /= sizes[d];
  }
  return strides;
}

// One of the sizes may be -1, for whatever is left.
inline std::vector<int64_t> infer_size(IntArrayRef sizes, int64_t count) {
  std::vector<int64_t> all = sizes.vec();
  const int64_t known = -multiply_integers(sizes);
  if (known > 0) std::replace(all.begin(), all.end(), int64_t(-1), count / known);
  __REQUIRE("prelude-tensor-wrong-count", multiply_integers(all) == count);
  return all;
}

inline Tensor Tensor::view(IntArrayRef sizes) const {
  const std::vector<int64_t> all = infer_size(sizes, numel());
  const auto strides = view_strides(*this, all);
  __REQUIRE("prelude-tensor-view-strides", strides.has_value());
  return as_strided(all, *strides);
}

inline Tensor Tensor::reshape(IntArrayRef sizes) const {
  return (view_strides(*this, infer_size(sizes, numel())) ? *this : clone()).view(sizes);
}

inline Tensor Tensor::flatten(int64_t first, int64_t last) const {
  if (dim() == 0) return view({1});
  std::vector<int64_t> all = sizes().vec();
  first = maybe_wrap_dim(first, dim());
  for (last = maybe_wrap_dim(last, dim()); last > first; --last) {
    all[last - 1] *= all[last];
    all.erase(all.begin() + last);
  }
  return reshape(all);
}

inline Tensor Tensor::permute(IntArrayRef order) const {
  __REQUIRE("prelude-tensor-no-dimension", int64_t(order.size()) == dim());
  const Tensor turned = detach();
  for (int64_t d = 0; d < dim(); ++d) {
    turned.self().sizes[d] = size(order[d]);
    turned.self().strides[d] = stride(order[d]);
  }
  return turned;
}

inline Tensor Tensor::transpose(int64_t a, int64_t b) const {
  std::vector<int64_t> order(dim());
  std::iota(order.begin(), order.end(), 0);
  std::swap(order[maybe_wrap_dim(a, dim())], order[maybe_wrap_dim(b, dim())]);
  return permute(order);
}

inline Tensor Tensor::unsqueeze(int64_t d) const {
  d = maybe_wrap_dim(d, dim() + 1);
  TensorImpl wider = self();
  wider.strides.insert(wider.strides.begin() + d, d < dim() ? size(d) * stride(d) : 1);
  wider.sizes.insert(wider.sizes.begin() + d, 1);
  return Tensor(wider);
}

inline Tensor Tensor::squeeze(int64_t d) const { return size(d) == 1 ? select(d, 0) : *this; }
inline Tensor Tensor::squeeze() const {
  Tensor rest = *this;
  for (int64_t d = dim() - 1; d >= 0; --d) rest = rest.squeeze(d);
  return rest;
}

inline Tensor Tensor::expand(IntArrayRef wanted) const {
  std::vector<int64_t> all = wanted.vec(), steps(wanted.size(), 0);
  const int64_t added = int64_t(wanted.size()) - dim();
  __REQUIRE("prelude-tensor-broadcast", added >= 0);
  for (int64_t d = 0; d < dim(); ++d) {
    if (all[added + d] == -1) all[added + d] = size(d);
    __REQUIRE("prelude-tensor-broadcast", size(d) == all[added + d] || size(d) == 1);
    if (size(d) == all[added + d]) steps[added + d] = stride(d);
  }
  return as_strided(all, steps);
}

inline Tensor Tensor::slice(int64_t d, int64_t start, int64_t end, int64_t step) const {
  d = maybe_wrap_dim(d, dim());
  start = std::clamp<int64_t>(start < 0 ? start + size(d) : start, 0, size(d));
  end = std::clamp<int64_t>(end < 0 ? end + size(d) : end, start, size(d));
  TensorImpl part = self();
  part.offset += start * stride(d);
  part.sizes[d] = ceil_div(end - start, step);
  part.strides[d] *= step;
  return Tensor(part);
}

inline Tensor Tensor::narrow(int64_t d, int64_t start, int64_t length) const {
  if (start < 0) start += size(d);
  __REQUIRE("prelude-tensor-index", start >= 0 && length >= 0 && start + length <= size(d));
  return slice(d, start, start + length);
}

inline Tensor Tensor::select(int64_t d, int64_t index) const {
  d = maybe_wrap_dim(d, dim());
  TensorImpl part = narrow(d, index, 1).self();
  part.sizes.erase(part.sizes.begin() + d);
  part.strides.erase(part.strides.begin() + d);
  return Tensor(part);
}

inline Tensor reshape(const Tensor& tensor, IntArrayRef sizes) { return tensor.reshape(sizes); }
inline Tensor transpose(const Tensor& tensor, int64_t a, int64_t b) {
  return tensor.transpose(a, b);
}
inline Tensor clone(const Tensor& tensor) { return tensor.clone(); }
inline int64_t numel(const Tensor& tensor) { return tensor.numel(); }
}  // namespace at
