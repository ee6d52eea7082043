// What cuBLAS and cuRAND are made of. machine/routines/ is the other half.
//
// A call checks its arguments, and issues a closure: its routine. That runs when the stream reaches
// it, as plain sequential code, and sees device memory only through matrices and natives.
#pragma once

namespace __routine {

using Index = long long;

enum Number : unsigned char { kHalf, kBfloat16, kFloat, kTf32, kDouble, kInt8, kInt32 };

struct Element {
  Number number;
  bool complex;
  unsigned char bytes;
};

// The machine reads this as its `Layout`. Steps are in bytes.
struct Matrix {
  Matrix(const void* data, Element element, Index rows, Index columns, Index leading)
      : data((char*)data),
        rows(rows),
        columns(columns),
        row_step(element.bytes),
        column_step(leading * element.bytes),
        below(rows),
        above(columns),
        element(element) {}

  char* data;
  Index rows, columns, row_step, column_step;
  Index below, above;  // how many diagonals it has on each side of the main one
  Element element;
  bool conjugate = false;
  int member = -1;  // its place in a batch

  Matrix block(Index row, Index column, Index height, Index width) const {
    Matrix part = band(below + column - row, above + row - column);
    part.data += row * row_step + column * column_step;
    part.rows = height, part.columns = width;
    return part;
  }
  Matrix row(Index index) const { return block(index, 0, 1, columns); }
  Matrix column(Index index) const { return block(0, index, rows, 1); }
  Matrix band(Index lower, Index upper) const {
    Matrix part = *this;
    part.below = lower, part.above = upper;
    return part;
  }
  Matrix without_diagonal() const { return below == 0 ? band(-1, above) : band(below, -1); }
  Matrix diagonal() const { return band(0, 0); }
  Matrix transposed() const {
    Matrix turned = band(above, below);
    turned.rows = columns, turned.columns = rows;
    turned.row_step = column_step, turned.column_step = row_step;
    return turned;
  }
  Matrix conjugated(bool really = true) const {
    Matrix other = *this;
    other.conjugate = conjugate != really;
    return other;
  }
  Matrix adjoint() const { return transposed().conjugated(); }
  // The real parts of complex elements, or with 1 the imaginary ones.
  Matrix part(int which) const {
    Matrix reals = *this;
    if (element.complex)
      reals.element = {element.number, false, (unsigned char)(element.bytes / 2)};
    reals.data += which * reals.element.bytes;
    return reals;
  }
};

// To move a value is not yet to use it, so it may be unwritten.
enum Use : unsigned char { kRead, kMove, kWrite, kUpdate };
enum Side : unsigned char { kDevice, kHost, kEither };

}  // namespace __routine

extern "native" {
__host__ cudaError_t __issue_routine(cudaStream_t stream, void (*run)(const void*),
                                     const void* closure, size_t bytes);
// A `rule`, a `what` and a `form` are keys of messages/en/routine.ftl.
__host__ void __refuse_argument(const char* status, const char* rule, const char* name,
                                long long value, long long bound);
__host__ bool __was_destroyed(const void* object, const char* name);
__host__ void __unsupported_option(const char* what, const char* name);
__host__ bool __use_operand(const __routine::Matrix* matrix, __routine::Use use,
                            __routine::Side side, const char* form, const char* name,
                            long long stride);
__host__ void __combine(const __routine::Matrix* to, double alpha, const __routine::Matrix* from,
                        double beta);
}

namespace __routine {

template <class Body>
__host__ void run_closure(const void* body) {
  (*(const Body*)body)();
}

template <class Body>
__host__ bool issue(cudaStream_t stream, const Body& body) {
  return __issue_routine(stream, run_closure<Body>, &body, sizeof body) == cudaSuccess;
}

// to = alpha * from + beta * to, for real elements of any two types.
__host__ inline void combine(const Matrix& to, double alpha, const Matrix& from, double beta) {
  __combine(&to, alpha, &from, beta);
}

}  // namespace __routine
