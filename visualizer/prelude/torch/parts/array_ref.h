// A view of a list that something else owns, such as a tensor's sizes.
#pragma once

namespace at {
template <class T>
class ArrayRef {
 public:
  ArrayRef() = default;
  ArrayRef(const T& one) : first_(&one), count_(1) {}
  ArrayRef(const T* first, size_t count) : first_(first), count_(count) {}
  ArrayRef(const std::initializer_list<T>& list) : ArrayRef(list.begin(), list.size()) {}
  ArrayRef(const std::vector<T>& list) : ArrayRef(list.data(), list.size()) {}
  template <size_t count>
  ArrayRef(const std::array<T, count>& list) : ArrayRef(list.data(), count) {}
  const T* begin() const { return first_; }
  const T* end() const { return first_ + count_; }
  const T* data() const { return first_; }
  size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }
  T at(size_t index) const {
    __REQUIRE("prelude-tensor-no-dimension", count_ > index);
    return first_[index];
  }
  T front() const { return at(0); }
  T back() const { return at(count_ - 1); }
  ArrayRef slice(size_t start, size_t count) const { return ArrayRef(first_ + start, count); }
  ArrayRef slice(size_t start) const { return slice(start, count_ - start); }
  std::vector<T> vec() const { return std::vector<T>(begin(), end()); }
  bool equals(ArrayRef other) const {
    return count_ == other.count_ && std::equal(begin(), end(), other.begin());
  }
  T operator[](size_t index) const { return at(index); }
  friend bool operator==(ArrayRef a, ArrayRef b) { return a.equals(b); }
  friend bool operator!=(ArrayRef a, ArrayRef b) { return !a.equals(b); }

 private:
  const T* first_ = nullptr;
  size_t count_ = 0;
};
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;

inline std::ostream& operator<<(std::ostream& out, IntArrayRef list) {
  out << '[';
  for (size_t i = 0; i < list.size(); ++i) out << (i > 0 ? ", " : "") << list[i];
  return out << ']';
}

inline int64_t multiply_integers(IntArrayRef list) {
  int64_t product = 1;
  for (const int64_t each : list) product *= each;
  return product;
}

// A negative dimension counts from the end.
inline int64_t maybe_wrap_dim(int64_t dim, int64_t rank) {
  __REQUIRE("prelude-tensor-no-dimension", -rank <= dim && dim < rank);
  return dim < 0 ? dim + rank : dim;
}
}  // namespace at
