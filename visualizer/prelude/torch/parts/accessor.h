// Accessors, which index a tensor as `a[i][j]`. A packed one owns its sizes, so a kernel can take
// it.
#pragma once

namespace at {
template <class T>
struct DefaultPtrTraits {
  using PtrType = T*;
};
template <class T>
struct RestrictPtrTraits {
  using PtrType = T*;
};

template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
class TensorAccessor {
 public:
  __host__ __device__ TensorAccessor(T* data, const Index* sizes, const Index* strides)
      : data_(data), sizes_(sizes), strides_(strides) {}
  __host__ __device__ T* data() const { return data_; }
  __host__ __device__ Index size(Index dim) const { return sizes_[dim]; }
  __host__ __device__ Index stride(Index dim) const { return strides_[dim]; }
  __host__ __device__ std::conditional_t<rank == 1, T&, TensorAccessor<T, rank - 1, Traits, Index>>
  operator[](Index i) const {
    if constexpr (rank == 1) {
      return data_[i * strides_[0]];
    } else {
      return {data_ + i * strides_[0], sizes_ + 1, strides_ + 1};
    }
  }

 private:
  T* data_;
  const Index* sizes_;
  const Index* strides_;
};

template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
class GenericPackedTensorAccessor {
 public:
  GenericPackedTensorAccessor(T* data, const int64_t* sizes, const int64_t* strides) : data_(data) {
    std::copy(sizes, sizes + rank, sizes_);
    std::copy(strides, strides + rank, strides_);
  }
  __host__ __device__ T* data() const { return data_; }
  __host__ __device__ Index size(Index dim) const { return sizes_[dim]; }
  __host__ __device__ Index stride(Index dim) const { return strides_[dim]; }
  __device__ std::conditional_t<rank == 1, T&, TensorAccessor<T, rank - 1, Traits, Index>>
  operator[](Index i) const {
    return TensorAccessor<T, rank, Traits, Index>(data_, sizes_, strides_)[i];
  }

 private:
  T* data_;
  Index sizes_[rank];
  Index strides_[rank];
};

template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, rank, Traits, int32_t>;
template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, rank, Traits, int64_t>;
template <class T, size_t rank, template <class> class Traits = DefaultPtrTraits,
          class Index = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, rank, Traits, Index>;
}  // namespace at
