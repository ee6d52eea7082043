// The operators between tensors, which would otherwise look like mistakes.
#pragma once

namespace at {
#define __ABSENT_OPERATOR(op) \
  [[unsupported("prelude-tensor-operation")]] Tensor operator op(const Tensor&, const Tensor&);
#define __ABSENT_WITH_NUMBER(op) \
  __ABSENT_OPERATOR(op)          \
  [[unsupported("prelude-tensor-operation")]] Tensor operator op(const Tensor&, Scalar);
#define __ABSENT_ARITHMETIC(op) __ABSENT_OPERATOR(op) __ABSENT_WITH_NUMBER(op## =)
// clang-format off
__ABSENT_ARITHMETIC(+) __ABSENT_ARITHMETIC(-) __ABSENT_ARITHMETIC(*) __ABSENT_ARITHMETIC(/)
__ABSENT_WITH_NUMBER(==) __ABSENT_WITH_NUMBER(!=) __ABSENT_WITH_NUMBER(<) __ABSENT_WITH_NUMBER(>)
__ABSENT_WITH_NUMBER(<=) __ABSENT_WITH_NUMBER(>=) __ABSENT_WITH_NUMBER(%) __ABSENT_WITH_NUMBER(&)
__ABSENT_WITH_NUMBER(|)
    // clang-format on
    [[unsupported("prelude-tensor-operation")]] Tensor operator+(Scalar, const Tensor&);
[[unsupported("prelude-tensor-operation")]] Tensor operator-(Scalar, const Tensor&);
[[unsupported("prelude-tensor-operation")]] Tensor operator/(Scalar, const Tensor&);
[[unsupported("prelude-tensor-operation")]] Tensor operator-(const Tensor&);
[[unsupported("prelude-tensor-operation")]] Tensor operator~(const Tensor&);
[[unsupported("prelude-tensor-operation")]] std::ostream& operator<<(std::ostream&, const Tensor&);
}  // namespace at
