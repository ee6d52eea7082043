// host_vector, which is a std::vector, and the vectors whose elements kernels make and move.
#pragma once

#include <thrust/detail/algorithms/copying.h>
#include <thrust/detail/algorithms/reductions.h>
#include <thrust/detail/allocators.h>
#include <thrust/detail/iterators.h>

#include <vector>

extern "native" {
__host__ void __name_storage(const void* owner, ...);
}

namespace thrust {

struct no_init_t {};
struct default_init_t {};
constexpr no_init_t no_init = {};
constexpr default_init_t default_init = {};

namespace detail {

// clang-format off
template <class Pointer, class T> struct rebind { typedef device_ptr<T> type; };
template <class U, class T> struct rebind<universal_ptr<U>, T> { typedef universal_ptr<T> type; };
template <class It> using if_iterator = enable_if_t<is_iterator<It>::value, int>;
// clang-format on

// Gives std::vector the raw pointers that it wants from an allocator of pinned memory.
template <class Allocator>
struct raw_allocator : Allocator {
  typedef typename Allocator::value_type T;
  typedef decltype(declval<Allocator&>().allocate(0)) Storage;

  raw_allocator(const Allocator& allocator = Allocator()) : Allocator(allocator) {}
  __host__ T* allocate(size_t count) {
    return thrust::raw_pointer_cast(Allocator::allocate(count));
  }
  __host__ void deallocate(T* storage, size_t count) {
    Allocator::deallocate(Storage(storage), count);
  }
};

}  // namespace detail

// With another allocator, it is each of the vectors that both sides reach.
template <class T, class Allocator = device_allocator<T>>
class device_vector {
  typedef decltype(std::declval<Allocator&>().allocate(0)) Storage;

 public:
  typedef T value_type;
  typedef Allocator allocator_type;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  typedef typename detail::rebind<Storage, T>::type pointer, iterator;
  typedef typename detail::rebind<Storage, const T>::type const_pointer, const_iterator;
  typedef typename pointer::reference reference;
  typedef typename const_pointer::reference const_reference;
  typedef thrust::reverse_iterator<iterator> reverse_iterator;
  typedef thrust::reverse_iterator<const_iterator> const_reverse_iterator;

  __host__ device_vector() {}
  __host__ explicit device_vector(const Allocator& allocator) : allocator_(allocator) {}
  __host__ explicit device_vector(size_t count, const Allocator& allocator = Allocator())
      : allocator_(allocator) {
    resize(count);
  }
  __host__ device_vector(size_t count, const T& value, const Allocator& allocator = Allocator())
      : allocator_(allocator) {
    resize(count, value);
  }
  __host__ device_vector(size_t count, no_init_t) { resize(count, no_init); }
  __host__ device_vector(size_t count, default_init_t) { resize(count, default_init); }
  template <class It, detail::if_iterator<It> = 0>
  __host__ device_vector(It first, It last, const Allocator& allocator = Allocator())
      : allocator_(allocator) {
    assign(first, last);
  }
  __host__ device_vector(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
  __host__ device_vector(const device_vector& other) : allocator_(other.allocator_) {
    *this = other;
  }
  __host__ device_vector(device_vector&& other) : allocator_(other.allocator_) { swap(other); }
  template <class U, class Other>
  __host__ device_vector(const device_vector<U, Other>& other) {
    assign(other.begin(), other.end());
  }
  template <class U, class Other>
  __host__ device_vector(const std::vector<U, Other>& other) {
    assign(other.begin(), other.end());
  }
  __host__ ~device_vector() {
    clear();
    release();
  }

  __host__ device_vector& operator=(const device_vector& other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  __host__ device_vector& operator=(device_vector&& other) {
    device_vector taken(std::move(other));
    swap(taken);
    return *this;
  }
  template <class U, class Other>
  __host__ device_vector& operator=(const device_vector<U, Other>& other) {
    return assign(other.begin(), other.end()), *this;
  }
  template <class U, class Other>
  __host__ device_vector& operator=(const std::vector<U, Other>& other) {
    return assign(other.begin(), other.end()), *this;
  }
  __host__ device_vector& operator=(std::initializer_list<T> values) {
    return assign(values.begin(), values.end()), *this;
  }

  // clang-format off
  __host__ size_t size() const { return size_; }
  __host__ size_t capacity() const { return capacity_; }
  __host__ size_t max_size() const { return LONG_MAX / sizeof(T); }
  __host__ bool empty() const { return size_ == 0; }
  __host__ Allocator get_allocator() const { return allocator_; }

  __host__ pointer data() { return pointer(data_); }
  __host__ const_pointer data() const { return const_pointer(data_); }
  __host__ iterator begin() { return iterator(data_); }
  __host__ iterator end() { return iterator(data_ + size_); }
  __host__ const_iterator begin() const { return const_iterator(data_); }
  __host__ const_iterator end() const { return const_iterator(data_ + size_); }
  __host__ const_iterator cbegin() const { return begin(); }
  __host__ const_iterator cend() const { return end(); }
  __host__ reverse_iterator rbegin() { return reverse_iterator(end()); }
  __host__ reverse_iterator rend() { return reverse_iterator(begin()); }
  __host__ const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
  __host__ const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
  __host__ const_reverse_iterator crbegin() const { return rbegin(); }
  __host__ const_reverse_iterator crend() const { return rend(); }
  __host__ reference operator[](size_t index) { return element<reference>(place_of(index)); }
  __host__ const_reference operator[](size_t index) const { return element<const_reference>(place_of(index)); }
  __host__ reference front() { return (*this)[0]; }
  __host__ reference back() { return (*this)[size_ - 1]; }
  __host__ const_reference front() const { return (*this)[0]; }
  __host__ const_reference back() const { return (*this)[size_ - 1]; }

  __host__ void clear() { truncate(0); }
  __host__ void pop_back() { size_ == 0 ? std::__no_element() : truncate(size_ - 1); }
  __host__ void push_back(const T& value) { insert(end(), value); }
  __host__ void reserve(size_t capacity) { if (capacity > capacity_) move_to(capacity); }
  __host__ void shrink_to_fit() { if (size_ < capacity_) move_to(size_); }
  // clang-format on

  __host__ void resize(size_t count, no_init_t) {
    if (count <= size_) return truncate(count);
    make_room(count);
    size_ = count;
  }
  __host__ void resize(size_t count, default_init_t) {
    __is_trivial(T) ? resize(count, no_init) : resize(count);
  }
  __host__ void resize(size_t count) {
    const size_t old = size_;
    resize(count, no_init);
    if (count <= old) return;
    T* added = data_ + old;
    if constexpr (__is_trivial(T)) {
      detail::check(cudaMemset(added, 0, (count - old) * sizeof(T)));
      detail::check(cudaStreamSynchronize(0));
    } else {
      detail::parallel().each(count - old, [=] __device__(long i) { new (added + i) T(); });
    }
  }
  __host__ void resize(size_t count, T value) {
    const size_t old = size_;
    resize(count, no_init);
    if (count > old) thrust::uninitialized_fill_n(begin() + old, count - old, value);
  }

  __host__ void assign(size_t count, T value) {
    clear();
    resize(count, value);
  }
  template <class It, detail::if_iterator<It> = 0>
  __host__ void assign(It first, It last) {
    const size_t count = std::distance(first, last);
    if (count > capacity_) clear();
    __is_trivially_copyable(T) ? resize(count, no_init) : make_objects(count);
    thrust::copy_n(first, count, begin());
  }

  __host__ iterator insert(const_iterator place, T value) {
    const iterator gap = open_gap(place, 1);
    thrust::copy_n(&value, 1, gap);
    return gap;
  }
  __host__ void insert(const_iterator place, size_t count, T value) {
    thrust::fill_n(open_gap(place, count), count, value);
  }
  template <class It, detail::if_iterator<It> = 0>
  __host__ void insert(const_iterator place, It first, It last) {
    const device_vector added(first, last, allocator_);  // they may be this vector's own
    thrust::copy(added.begin(), added.end(), open_gap(place, added.size()));
  }

  __host__ iterator erase(const_iterator place) { return erase(place, place + 1); }
  __host__ iterator erase(const_iterator first, const_iterator last) {
    const iterator gap = begin() + (first - cbegin());
    const device_vector tail(last, cend(), allocator_);
    truncate(thrust::copy(tail.begin(), tail.end(), gap) - begin());
    return gap;
  }

  __host__ void swap(device_vector& other) {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    if constexpr (sizeof(Allocator) > 1) std::swap(allocator_, other.allocator_);
    name_storage();
    other.name_storage();
  }

 private:
  __host__ void name_storage() { __name_storage(this, (T(*)[])data_, sizeof *this); }

  // Programs write `&v[v.size()]` for the end, so that index is judged only when it is used.
  __host__ T* place_of(size_t index) const {
    if (index > size_) std::__no_element(index, size_, data_ + index);
    return data_ + index;
  }

  // clang-format off
  template <class Reference, std::enable_if_t<std::is_reference_v<Reference>, int> = 0>
  static Reference element(T* place) { return *place; }
  template <class Reference, std::enable_if_t<!std::is_reference_v<Reference>, int> = 0>
  static Reference element(T* place) { return Reference(pointer(place)); }
  // clang-format on

  __host__ void make_objects(size_t count) {
    if constexpr (!__is_trivially_copyable(T)) resize(count);
  }

  __host__ void truncate(size_t count) {
    detail::destroy_on_device(data_ + count, size_ - count);
    size_ = count;
  }

  __host__ void release() {
    if (data_ != nullptr) allocator_.deallocate(Storage(data_), capacity_);
  }

  __host__ void make_room(size_t count) {
    if (count > capacity_) move_to(count > 2 * capacity_ ? count : 2 * capacity_);
  }

  __host__ void move_to(size_t capacity) {
    T* moved = capacity == 0 ? nullptr : thrust::raw_pointer_cast(allocator_.allocate(capacity));
    if constexpr (__is_trivially_copyable(T)) {
      thrust::copy_n(begin(), size_, iterator(moved));
    } else {
      thrust::uninitialized_copy_n(begin(), size_, iterator(moved));
      detail::destroy_on_device(data_, size_);
    }
    release();
    data_ = moved;
    capacity_ = capacity;
    name_storage();
  }

  __host__ iterator open_gap(const_iterator place, size_t count) {
    const size_t index = place - cbegin();
    const device_vector tail(place, cend(), allocator_);
    __is_trivially_copyable(T) ? resize(size_ + count, no_init) : make_objects(size_ + count);
    thrust::copy(tail.begin(), tail.end(), begin() + index + count);
    return begin() + index;
  }

  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
  Allocator allocator_;
};

template <class T, class Allocator = universal_allocator<T>>
using universal_vector = device_vector<T, Allocator>;
template <class T>
using universal_host_pinned_vector = device_vector<T, universal_host_pinned_allocator<T>>;

template <class T, class Allocator = std::allocator<T>>
class host_vector : public std::vector<T, detail::raw_allocator<Allocator>> {
  typedef std::vector<T, detail::raw_allocator<Allocator>> Base;

 public:
  __host__ host_vector() {}
  __host__ explicit host_vector(const Allocator& allocator) : Base(allocator) {}
  __host__ explicit host_vector(size_t count, const Allocator& allocator = Allocator())
      : Base(count, allocator) {}
  __host__ host_vector(size_t count, const T& value, const Allocator& allocator = Allocator())
      : Base(count, value, allocator) {}
  __host__ host_vector(size_t count, no_init_t) : Base(count) {}
  __host__ host_vector(size_t count, default_init_t) : Base(count) {}
  __host__ host_vector(std::initializer_list<T> values) : Base(values) {}
  template <class It, detail::if_iterator<It> = 0>
  __host__ host_vector(It first, It last) {
    assign(first, last);
  }
  template <class U, class Other>
  __host__ host_vector(const device_vector<U, Other>& other) {
    assign(other.begin(), other.end());
  }
  template <class U, class Other>
  __host__ host_vector(const std::vector<U, Other>& other) : Base(other.begin(), other.end()) {}

  template <class U, class Other>
  __host__ host_vector& operator=(const device_vector<U, Other>& other) {
    return assign(other.begin(), other.end()), *this;
  }

  __host__ void assign(size_t count, const T& value) { Base::assign(count, value); }
  template <class It, detail::if_iterator<It> = 0>
  __host__ void assign(It first, It last) {
    if constexpr (detail::memories_of<It> < detail::in_device_memory) {
      Base::assign(first, last);
    } else {
      this->resize(last - first);
      thrust::copy(first, last, this->begin());
    }
  }
};

namespace detail {

template <class T, class Allocator>
using vector_base = device_vector<T, Allocator>;

template <class A, class B>
__host__ bool same_elements(const A& a, const B& b) {
  return a.size() == b.size() &&
         host_vector<typename A::value_type>(a) == host_vector<typename A::value_type>(b);
}

}  // namespace detail

// clang-format off
#define __COMPARED_ACROSS(A, B) \
  template <class T, class X, class U, class Y> __host__ bool operator==(const A<T, X>& a, const B<U, Y>& b) { return detail::same_elements(a, b); } \
  template <class T, class X, class U, class Y> __host__ bool operator!=(const A<T, X>& a, const B<U, Y>& b) { return !(a == b); }
__COMPARED_ACROSS(device_vector, device_vector) __COMPARED_ACROSS(device_vector, std::vector) __COMPARED_ACROSS(std::vector, device_vector)
#define __COMPARED_ON_HOST(A, B) \
  template <class T> __host__ bool operator==(const A<T>& a, const B<T>& b) { return detail::same_elements(a, b); } \
  template <class T> __host__ bool operator!=(const A<T>& a, const B<T>& b) { return !(a == b); }
__COMPARED_ON_HOST(host_vector, std::vector) __COMPARED_ON_HOST(std::vector, host_vector)
    // clang-format on

    namespace system::cuda {
  template <class T, class Allocator = device_allocator<T>>
  using vector = device_vector<T, Allocator>;
  using thrust::universal_vector;
}  // namespace system::cuda

}  // namespace thrust
