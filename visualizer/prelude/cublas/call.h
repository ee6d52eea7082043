// One call of cuBLAS: its checks on arguments, its operands and scalars, and its routine.
#pragma once

#include <cublas/algebra.h>
#include <cublas/types.h>

extern "native" {
__host__ void __report_overlap(const char* output, const char* input);
}

namespace __cublas {

using Status = cublasStatus_t;
using Handle = cublasHandle_t;
using Op = cublasOperation_t;
using Fill = cublasFillMode_t;
using Diag = cublasDiagType_t;
using Hand = cublasSideMode_t;

// It has no bytes if the simulator lacks the type.
inline Element element_of(cudaDataType type) {
  switch (type) {
    case CUDA_R_16F:
      return {kHalf, false, 2};
    case CUDA_R_16BF:
      return {kBfloat16, false, 2};
    case CUDA_R_32F:
      return {kFloat, false, 4};
    case CUDA_R_64F:
      return {kDouble, false, 8};
    case CUDA_R_8I:
      return {kInt8, false, 1};
    case CUDA_R_32I:
      return {kInt32, false, 4};
    case CUDA_C_8I:
      return {kInt8, true, 2};
    case CUDA_C_32F:
      return {kFloat, true, 8};
    case CUDA_C_64F:
      return {kDouble, true, 16};
    default:
      return {kInt8, false, 0};
  }
}

inline Matrix apply(Op op, const Matrix& a) {
  return op == CUBLAS_OP_N ? a : a.transposed().conjugated(op == CUBLAS_OP_C);
}

// Where the members of a batch are: so many elements apart, or in an array of pointers.
struct Batch {
  Index stride = 0;
  bool listed = false;
};
constexpr Batch kListed{0, true};

// An array that the program passed. A routine declares how it uses one, to get its matrix.
struct Operand {
  Matrix layout;
  const char* form;
  const char* name;
  Index stride = 1;  // its leading dimension or its increment
  Side side = kDevice;

  // One that is at fault has no elements.
  __host__ Matrix use(Use how) const {
    return __use_operand(&layout, how, side, form, name, stride) ? layout
                                                                 : layout.block(0, 0, 0, 0);
  }
  __host__ Matrix read() const { return use(kRead); }
  // As a factor of a product, and as what the product is added to. Neither is read to no effect.
  __host__ Matrix read(Scalar alpha) const { return alpha.is_zero() ? layout : read(); }
  __host__ Matrix update(Scalar beta = 1) const { return use(beta.is_zero() ? kWrite : kUpdate); }
  __host__ Matrix write() const { return use(kWrite); }

  Operand with(const Matrix& part) const { return {part, form, name, stride, side}; }
  Operand triangle(Fill fill) const {
    return with(fill == CUBLAS_FILL_MODE_LOWER ? layout.band(layout.below, 0)
                                               : layout.band(0, layout.above));
  }
  // The triangle of an operand whose diagonal need not be stored.
  __host__ Matrix read_triangle(bool unit) const {
    const Matrix stored = with(unit ? layout.without_diagonal() : layout).read();
    return stored.band(layout.below, layout.above);
  }
  __host__ Operand member(Batch batch, int index) const {
    Matrix one = layout;
    one.member = index;
    one.data += index * batch.stride * layout.element.bytes;
    if (!batch.listed) return with(one);
    // A pointer travels as a double, whose bits a copy keeps.
    const Index to_far_end = (1 - layout.rows) * min(layout.row_step, 0LL);
    const Operand entry{Matrix((void**)(layout.data - to_far_end) + index, widest(false), 1, 1, 1),
                        "pointers", name};
    const Matrix pointer = entry.read();
    combine(Matrix(&one.data, widest(false), 1, 1, 1), 1, pointer, 0);
    one.data += to_far_end;
    if (pointer.rows == 0) one.rows = one.columns = 0;
    return with(one);
  }
};

// A scalar argument. On the host it is read by the call, and on the device by the routine.
struct Coefficient {
  Operand operand;
  Scalar known;

  __host__ Scalar get() const {
    return operand.side == kDevice ? element_at(operand.read(), 0, 0) : known;
  }
};

// Only the first wrong argument counts. `number` is its place in the manual's list, and the
// library prints that under `label`, if it has one.
class Call {
 public:
  __host__ Call(Handle handle, cudaDataType type = CUDA_R_32F, const char* label = nullptr)
      : element(element_of(type)), label_(label) {
    if (__was_destroyed(handle, "handle")) status = CUBLAS_STATUS_NOT_INITIALIZED;
    if (handle != nullptr && status == CUBLAS_STATUS_SUCCESS) context = *handle;
    require(handle != nullptr, 0, "handle", "handle", 0, 0, CUBLAS_STATUS_NOT_INITIALIZED);
  }

  Status status = CUBLAS_STATUS_SUCCESS;
  cublasContext context;
  Element element;

  __host__ bool require(bool holds, int number, const char* rule, const char* name, Index value = 0,
                        Index bound = 0, Status failure = CUBLAS_STATUS_INVALID_VALUE) {
    if (holds || status != CUBLAS_STATUS_SUCCESS) return status == CUBLAS_STATUS_SUCCESS;
    status = failure;
    if (label_ != nullptr && number != 0)
      printf(" ** On entry to %s parameter number %d had an illegal value\n", label_, number);
    __refuse_argument(context.keeps_status ? "" : cublasGetStatusName(status), rule, name, value,
                      bound);
    return false;
  }
  __host__ bool pointer(const char* name, const void* value) {
    return require(value != nullptr, 0, "null", name);
  }
  __host__ bool descriptor(const char* name, const void* value) {
    if (status == CUBLAS_STATUS_SUCCESS && __was_destroyed(value, name))
      status = CUBLAS_STATUS_INVALID_VALUE;
    return pointer(name, value);
  }
  __host__ bool choice(int number, const char* name, int value, int choices) {
    return require(value >= 0 && value < choices, number, "choice", name, value);
  }
  __host__ void size(int number, const char* name, Index value) {
    require(value >= 0, number, "least", name, value);
  }
  __host__ void leading(int number, const char* name, Index value, Index rows) {
    require(value >= max(rows, 1LL), number, "leading", name, value, max(rows, 1LL));
  }
  __host__ void increment(int number, const char* name, Index value) {
    require(value != 0, number, "increment", name);
  }
  __host__ void types(bool agree) {
    require(agree, 0, "types", "", 0, 0, CUBLAS_STATUS_NOT_SUPPORTED);
  }

  // What is `rows` x `columns` once `op` is applied to it.
  Operand matrix(const char* name, const void* data, Index rows, Index columns, Index leading,
                 Op op = CUBLAS_OP_N) const {
    const bool turned = op != CUBLAS_OP_N;
    return {Matrix(data, element, turned ? columns : rows, turned ? rows : columns, leading),
            "matrix", name, leading};
  }
  // With a negative increment, it starts at the far end.
  Operand vector(const char* name, const void* data, Index length, Index increment) const {
    Matrix column(data, element, length, 1, 0);
    column.row_step *= increment;
    if (increment < 0) column.data -= (length - 1) * column.row_step;
    return {column, "vector", name, increment};
  }
  Operand scalar(const char* name, const void* data, Element type, Index count = 1) const {
    return {Matrix(data, type, count, 1, 0), "scalar", name, 1, on_device() ? kDevice : kHost};
  }
  __host__ Coefficient coefficient(const char* name, const void* data, Element type) {
    const Operand operand = scalar(name, data, type);
    const bool readable = pointer(name, data) && !on_device();
    return {operand, readable ? element_at(operand.read(), 0, 0) : Scalar()};
  }
  __host__ Coefficient coefficient(const char* name, const void* data) {
    return coefficient(name, data, element);
  }
  Element real() const { return Matrix(nullptr, element, 0, 0, 0).part(0).element; }
  bool on_device() const { return context.pointers == CUBLAS_POINTER_MODE_DEVICE; }

  template <class Body>
  __host__ Status run(bool has_work, const Body& body) {
    if (status != CUBLAS_STATUS_SUCCESS || !has_work) return status;
    return issue(context.stream, body) ? status : CUBLAS_STATUS_EXECUTION_FAILED;
  }
  // For a routine with a result, which the host waits for if it is the host's.
  template <class Body>
  __host__ Status compute(const Body& body) {
    const Status issued = run(true, body);
    if (issued != CUBLAS_STATUS_SUCCESS || on_device()) return issued;
    const cudaError_t error = cudaStreamSynchronize(context.stream);
    if (error == cudaErrorStreamCaptureUnsupported) return CUBLAS_STATUS_INTERNAL_ERROR;
    return error == cudaSuccess ? status : CUBLAS_STATUS_MAPPING_ERROR;
  }

 private:
  const char* label_;
};

}  // namespace __cublas

// A family of functions is a macro that takes its name, its type, the type of that type's parts,
// the type's code, and its name in capitals.
#define __CUBLAS_REAL(family, name, label)                   \
  family(cublasS##name, float, float, CUDA_R_32F, "S" label) \
      family(cublasD##name, double, double, CUDA_R_64F, "D" label)
#define __CUBLAS_COMPLEX(family, name, label)                    \
  family(cublasC##name, cuComplex, float, CUDA_C_32F, "C" label) \
      family(cublasZ##name, cuDoubleComplex, double, CUDA_C_64F, "Z" label)
#define __CUBLAS_ALL(family, name, label) \
  __CUBLAS_REAL(family, name, label) __CUBLAS_COMPLEX(family, name, label)
#define __CUBLAS_CALL(name, ...) \
  __host__ inline cublasStatus_t name(cublasHandle_t handle, __VA_ARGS__)
