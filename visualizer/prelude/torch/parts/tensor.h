// A tensor is a handle: its copies and views share one block of memory.
#pragma once

namespace at {
struct TensorImpl {
  std::vector<int64_t> sizes;
  std::vector<int64_t> strides;
  TensorOptions options;
  std::shared_ptr<char> storage;
  int64_t offset;
};

class Tensor {
 public:
  Tensor() = default;
  explicit Tensor(const TensorImpl& impl) : impl_(std::make_shared<TensorImpl>(impl)) {}
  TensorImpl* unsafeGetTensorImpl() const { return impl_.get(); }
  bool defined() const { return impl_ != nullptr; }
  bool is_same(const Tensor& other) const { return impl_ == other.impl_; }

  IntArrayRef sizes() const { return self().sizes; }
  IntArrayRef strides() const { return self().strides; }
  __host__ int64_t dim() const { return self().sizes.size(); }
  int64_t ndimension() const { return dim(); }
  __host__ int64_t size(int64_t d) const { return self().sizes[maybe_wrap_dim(d, dim())]; }
  __host__ int64_t stride(int64_t d) const { return self().strides[maybe_wrap_dim(d, dim())]; }
  __host__ int64_t numel() const { return defined() ? multiply_integers(sizes()) : 0; }
  int64_t storage_offset() const { return self().offset; }
  int64_t element_size() const { return elementSize(scalar_type()); }
  size_t itemsize() const { return element_size(); }
  size_t nbytes() const { return numel() * element_size(); }
  bool is_same_size(const Tensor& other) const { return sizes().equals(other.sizes()); }
  bool is_contiguous(MemoryFormat = MemoryFormat::Contiguous) const {
    int64_t step = 1;
    for (int64_t d = dim() - 1; d >= 0; step *= size(d--)) {
      if (size(d) != 1 && stride(d) != step) return numel() == 0;
    }
    return true;
  }

  TensorOptions options() const { return self().options; }
  TypeMeta dtype() const { return options().dtype(); }
  ScalarType scalar_type() const { return dtype(); }
  DeprecatedTypeProperties type() const { return {options()}; }
  bool is_floating_point() const { return isFloatingType(scalar_type()); }
  Device device() const { return options().device(); }
  DeviceIndex get_device() const { return device().index(); }
  bool is_cuda() const { return defined() && device().is_cuda(); }
  bool is_cpu() const { return defined() && device().is_cpu(); }
  Layout layout() const { return kStrided; }
  bool is_sparse() const { return false; }
  bool requires_grad() const { return false; }

  __host__ void* data_ptr() const { return self().storage.get() + self().offset * element_size(); }
  template <class T>
  __host__ T* data_ptr() const {
    __REQUIRE("prelude-tensor-wrong-dtype",
              sizeof(T) == element_size() && std::is_integral<T>() != is_floating_point());
    return static_cast<T*>(data_ptr());
  }
  template <class T>
  T* data() const {
    return data_ptr<T>();
  }
  void* mutable_data_ptr() const { return data_ptr(); }
  template <class T>
  T* mutable_data_ptr() const {
    return data_ptr<T>();
  }
  const void* const_data_ptr() const { return data_ptr(); }
  template <class T>
  const T* const_data_ptr() const {
    return data_ptr<T>();
  }

  template <class T, size_t rank>
  TensorAccessor<T, rank> accessor() const {
    __REQUIRE("prelude-tensor-accessor-rank", dim() == rank);
    return {data_ptr<T>(), sizes().data(), strides().data()};
  }
  template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits,
            class Index = int64_t>
  GenericPackedTensorAccessor<T, rank, Traits, Index> packed_accessor() const {
    __REQUIRE("prelude-tensor-accessor-rank", dim() == rank);
    return {data_ptr<T>(), sizes().data(), strides().data()};
  }
  template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits>
  auto packed_accessor32() const {
    return packed_accessor<T, rank, Traits, int32_t>();
  }
  template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits>
  auto packed_accessor64() const {
    return packed_accessor<T, rank, Traits, int64_t>();
  }

  template <class T>
  T item() const {
    return item().to<T>();
  }
  Scalar item() const;
  const Tensor& fill_(Scalar value) const;
  const Tensor& zero_() const;
  const Tensor& copy_(const Tensor& source, bool non_blocking = false) const;

  Tensor new_empty(IntArrayRef sizes, TensorOptions options = {}) const;
  Tensor new_zeros(IntArrayRef sizes, TensorOptions options = {}) const;
  Tensor new_ones(IntArrayRef sizes, TensorOptions options = {}) const;
  Tensor new_full(IntArrayRef sizes, Scalar value, TensorOptions options = {}) const;
  Tensor clone(MemoryFormat = MemoryFormat::Preserve) const;
  Tensor contiguous(MemoryFormat = MemoryFormat::Contiguous) const;
  Tensor to(TensorOptions options, bool non_blocking = false, bool copy = false) const;
  Tensor to(Device device, ScalarType dtype) const {
    return to(TensorOptions(device).dtype(dtype));
  }
  Tensor toType(ScalarType dtype) const { return to(dtype); }
  Tensor type_as(const Tensor& other) const { return to(other.options()); }
  Tensor cpu() const { return to(kCPU); }
  Tensor cuda() const { return to(kCUDA); }
  Tensor detach() const { return Tensor(self()); }
  const Tensor& resize_(IntArrayRef sizes) const;

  Tensor as_strided(IntArrayRef sizes, IntArrayRef strides) const;
  Tensor view(IntArrayRef sizes) const;
  Tensor view_as(const Tensor& other) const { return view(other.sizes()); }
  Tensor reshape(IntArrayRef sizes) const;
  Tensor reshape_as(const Tensor& other) const { return reshape(other.sizes()); }
  Tensor flatten(int64_t first = 0, int64_t last = -1) const;
  Tensor permute(IntArrayRef order) const;
  Tensor transpose(int64_t a, int64_t b) const;
  Tensor t() const { return transpose(0, -1); }
  Tensor unsqueeze(int64_t d) const;
  Tensor squeeze(int64_t d) const;
  Tensor squeeze() const;
  Tensor expand(IntArrayRef sizes) const;
  Tensor expand_as(const Tensor& other) const { return expand(other.sizes()); }
  Tensor narrow(int64_t d, int64_t start, int64_t length) const;
  Tensor slice(int64_t d = 0, int64_t start = 0, int64_t end = INT64_MAX, int64_t step = 1) const;
  Tensor select(int64_t d, int64_t index) const;
  __host__ const Tensor operator[](int64_t index) const { return select(0, index); }

  Tensor sum() const;
  Tensor sum(IntArrayRef dims, bool keepdim = false) const;
  Tensor mean() const;
  Tensor mean(IntArrayRef dims, bool keepdim = false) const;
  Tensor max() const;
  Tensor min() const;
  std::tuple<Tensor, Tensor> max(int64_t d, bool keepdim = false) const;
  std::tuple<Tensor, Tensor> min(int64_t d, bool keepdim = false) const;

#include <torch/absent_members.h>

 private:
  TensorImpl& self() const {
    __REQUIRE("prelude-tensor-undefined", defined());
    return *impl_;
  }

  std::shared_ptr<TensorImpl> impl_;
};
using TensorList = ArrayRef<Tensor>;

inline std::vector<int64_t> contiguous_strides(IntArrayRef sizes) {
  std::vector<int64_t> strides(sizes.size(), 1);
  for (size_t d = sizes.size(); d > 1; --d) strides[d - 2] = strides[d - 1] * sizes[d - 1];
  return strides;
}

inline Tensor empty(IntArrayRef sizes, TensorOptions options = {}) {
  for (const int64_t size : sizes) __REQUIRE("prelude-tensor-negative-size", size >= 0);
  options = options.dtype(options.dtype()).device(options.device());
  const size_t bytes = multiply_integers(sizes) * elementSize(options.dtype());
  std::shared_ptr<char> storage;
  if (options.device().is_cuda()) {
    char* memory = nullptr;
    cudaMalloc(&memory, bytes);
    __REQUIRE("prelude-tensor-no-memory", memory != nullptr || bytes == 0);
    storage.reset(memory, [](char* done) { cudaFree(done); });
  } else {
    storage.reset(static_cast<char*>(malloc(bytes)), [](char* done) { free(done); });
  }
  return Tensor(TensorImpl{sizes.vec(), contiguous_strides(sizes), options, storage, 0});
}
}  // namespace at
