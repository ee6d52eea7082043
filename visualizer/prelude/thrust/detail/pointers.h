// Pointers whose type says that they lead to the device, and the proxy through which the host reads
// and writes an element there.
#pragma once

#include <thrust/detail/adaptor.h>
#include <thrust/detail/errors.h>

namespace thrust {

template <class T>
class device_ptr;

// On the host, each read and each write is a copy that waits for the default stream.
template <class T>
class device_reference {
 public:
  typedef std::remove_cv_t<T> value_type;
  typedef device_ptr<T> pointer;

  explicit device_reference(const device_ptr<T>& place) : place_(place.get()) {}
  device_reference(const device_reference&) = default;
  template <class U, std::enable_if_t<__is_convertible(U*, T*), int> = 0>
  device_reference(const device_reference<U>& other) : place_(other.address()) {}

  T* address() const { return place_; }
  device_ptr<T> operator&() const { return device_ptr<T>(place_); }

  operator value_type() const {
    if (__on_device()) {
      return *place_;
    } else {
      return detail::read_from_device<value_type>(place_);
    }
  }
  const device_reference& operator=(const value_type& value) const {
    if (__on_device()) {
      *place_ = value;
    } else {
      detail::copy_bytes(place_, std::addressof(value), sizeof(T), cudaMemcpyHostToDevice);
    }
    return *this;
  }
  const device_reference& operator=(const device_reference& other) const {
    return *this = other.value();
  }
  template <class U>
  const device_reference& operator=(const device_reference<U>& other) const {
    return *this = (value_type)other.value();
  }

#define __UPDATE_THROUGH_COPY(op)                               \
  template <class U>                                            \
  const device_reference& operator op(const U& operand) const { \
    value_type changed = value();                               \
    changed op operand;                                         \
    return *this = changed;                                     \
  }
  // clang-format off
  __UPDATE_THROUGH_COPY(+=) __UPDATE_THROUGH_COPY(-=) __UPDATE_THROUGH_COPY(*=) __UPDATE_THROUGH_COPY(/=)
  __UPDATE_THROUGH_COPY(%=) __UPDATE_THROUGH_COPY(&=) __UPDATE_THROUGH_COPY(|=) __UPDATE_THROUGH_COPY(^=)
  __UPDATE_THROUGH_COPY(<<=) __UPDATE_THROUGH_COPY(>>=)
  const device_reference& operator++() const { return *this += 1; }
  const device_reference& operator--() const { return *this -= 1; }
  value_type operator++(int) const { const value_type old = value(); return *this = old + 1, old; }
  value_type operator--(int) const { const value_type old = value(); return *this = old - 1, old; }
  // clang-format on

  value_type value() const { return operator value_type(); }
  void swap(const device_reference& other) const {
    const value_type mine = value();
    *this = other;
    other = mine;
  }

 private:
  T* place_;
};

template <class T>
void swap(device_reference<T> a, device_reference<T> b) {
  a.swap(b);
}

namespace detail {

// clang-format off
template <class T> struct pointee { typedef T type; };
template <> struct pointee<void> { typedef char type; };
template <> struct pointee<const void> { typedef const char type; };
// clang-format on

struct pointer_tag {};

template <class Self, class T, class Reference>
class pointer_base : public adaptor<Self, T*, T, Reference, in_device_memory>, public pointer_tag {
 public:
  typedef T element_type;
  typedef T* raw_pointer;

  T* get() const { return this->base_; }
  // As a vector's iterator, whose base is a pointer such as this.
  Self base() const { return this->self(); }
  template <class Other>
  ptrdiff_t distance_to(const Other& other) const {
    return other.get() - this->base_;
  }
  T* operator->() const { return this->base_; }
  typename pointee<T>::type& raw(ptrdiff_t index) const { return this->base_[index]; }
  explicit operator bool() const { return this->base_ != nullptr; }
  friend bool operator==(const Self& pointer, std::nullptr_t) { return pointer.get() == nullptr; }
  friend bool operator!=(const Self& pointer, std::nullptr_t) { return pointer.get() != nullptr; }
};

template <class T>
constexpr bool is_pointer_class = __is_base_of(pointer_tag, T);

}  // namespace detail

// Each also serves as its vector's iterator.
#define __POINTER_CONSTRUCTORS(Self)                                                      \
  Self() {}                                                                               \
  Self(std::nullptr_t) {}                                                                 \
  template <class U>                                                                      \
  explicit Self(U* address) {                                                             \
    this->base_ = static_cast<T*>(address);                                               \
  }                                                                                       \
  template <class Other,                                                                  \
            std::enable_if_t<__is_convertible(typename Other::raw_pointer, T*), int> = 0> \
  Self(const Other& other) {                                                              \
    this->base_ = other.get();                                                            \
  }

template <class T>
class device_ptr
    : public detail::pointer_base<device_ptr<T>, T,
                                  device_reference<typename detail::pointee<T>::type>> {
 public:
  __POINTER_CONSTRUCTORS(device_ptr)
  typename device_ptr::reference operator[](ptrdiff_t index) const {
    return typename device_ptr::reference(*this + index);
  }
};

// To managed or pinned memory, which both sides reach directly.
template <class T>
class universal_ptr
    : public detail::pointer_base<universal_ptr<T>, T, typename detail::pointee<T>::type&> {
 public:
  __POINTER_CONSTRUCTORS(universal_ptr)
  typename universal_ptr::reference operator[](ptrdiff_t index) const { return this->base_[index]; }
};

// clang-format off
template <class T> T* raw_pointer_cast(T* pointer) { return pointer; }
template <class Pointer> typename Pointer::raw_pointer raw_pointer_cast(const Pointer& pointer) { return pointer.get(); }
template <class T> device_ptr<T> device_pointer_cast(T* address) { return device_ptr<T>(address); }
template <class T> device_ptr<T> device_pointer_cast(const device_ptr<T>& pointer) { return pointer; }

template <class Stream, class T, std::enable_if_t<std::is_class_v<Stream>, int> = 0>
__host__ auto operator<<(Stream& stream, const device_reference<T>& element) -> decltype(stream.flush()) { return stream << element.value(); }
template <class Stream, class Pointer, std::enable_if_t<detail::is_pointer_class<Pointer>, int> = 0>
__host__ auto operator<<(Stream& stream, const Pointer& pointer) -> decltype(stream.flush()) { return stream << (const void*)pointer.get(); }
// clang-format on

}  // namespace thrust

template <class T>
thrust::device_ptr<T> __deduce_device_ptr(T* address);
