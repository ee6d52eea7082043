// cuBLASLt's product, which its descriptors describe, and the epilogues that follow it.
#pragma once

#include <cublas/descriptors.h>
#include <cublas_v2.h>

typedef struct cublasLtContext {
  cublasContext plain;  // a handle of cuBLAS serves as one of these
}* cublasLtHandle_t;

struct cublasLtMatmulAlgo_t {
  uint64_t data[8];
};

struct cublasLtMatmulHeuristicResult_t {
  cublasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  cublasStatus_t state;
  float wavesCount;
  int reserved[4];
};

namespace __cublas {

// One of the four matrices. Its operand is column by column, so `op` undoes an order by rows.
struct Described {
  __host__ Described(const char* name, const void* data, const cublasLtMatrixLayoutOpaque_t& layout,
                     Op op = CUBLAS_OP_N)
      : type((cudaDataType)layout[CUBLASLT_MATRIX_LAYOUT_TYPE]),
        by_rows(layout[CUBLASLT_MATRIX_LAYOUT_ORDER] == CUBLASLT_ORDER_ROW),
        op(op),
        count(layout[CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT]),
        batch{layout[CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET],
              layout[CUBLASLT_MATRIX_LAYOUT_BATCH_MODE] == CUBLASLT_BATCH_MODE_POINTER_ARRAY},
        operand{Matrix(data, element_of(type),
                       layout[by_rows ? CUBLASLT_MATRIX_LAYOUT_COLS : CUBLASLT_MATRIX_LAYOUT_ROWS],
                       layout[by_rows ? CUBLASLT_MATRIX_LAYOUT_ROWS : CUBLASLT_MATRIX_LAYOUT_COLS],
                       layout[CUBLASLT_MATRIX_LAYOUT_LD]),
                by_rows ? "rows" : "matrix", name, layout[CUBLASLT_MATRIX_LAYOUT_LD]} {
    if (layout[CUBLASLT_MATRIX_LAYOUT_ORDER] > CUBLASLT_ORDER_ROW)
      __unsupported_option("order", "");
    if (operand.layout.element.bytes == 0) __unsupported_option("type", "");
  }

  Matrix turned(const Matrix& stored) const {
    return apply(op, by_rows ? stored.transposed() : stored);
  }
  Matrix shape() const { return turned(operand.layout); }
  __host__ Matrix use(Use how, int index) const {
    return turned(operand.member(batch, index).use(how));
  }

  cudaDataType type;
  bool by_rows;
  Op op;
  int count;
  Batch batch;
  Operand operand;
};

// The approximation by tanh, or its slope.
inline float gelu(float x, bool slope) {
  const float scale = 0.7978845608f, cubic = 0.044715f, t = tanhf(scale * (x + cubic * x * x * x));
  return slope ? 0.5f * (1 + t + x * (1 - t * t) * scale * (1 + 3 * cubic * x * x))
               : 0.5f * x * (1 + t);
}

__host__ inline void sum_rows(const Matrix& sums, const Matrix& of) {
  const Scalar one = 1;
  multiply(sums, 1, of, broadcast(one, of.transposed().column(0)), 0);
}

class Matmul {
 public:
  __host__ Matmul(Call& call, const cublasLtMatmulDescOpaque_t& what, const Described& A,
                  const Described& B, const Described& C, const Described& D)
      : a_(A),
        b_(B),
        c_(C),
        d_(D),
        epilogue_(what[CUBLASLT_MATMUL_DESC_EPILOGUE]),
        bias_(d_.operand),
        aux_(d_.operand),
        bias_batch_{what[CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE]},
        aux_batch_{what[CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE]} {
    const Matrix a = a_.shape(), b = b_.shape(), c = c_.shape(), d = d_.shape();
    const auto agree = [&](const char* name, Index one, Index other) {
      call.require(one == other, 0, "match", name, one, other);
    };
    agree("k", a.columns, b.rows), agree("m", a.rows, d.rows), agree("n", b.columns, d.columns);
    agree("m", c.rows, d.rows), agree("n", c.columns, d.columns);
    const Described* const all[] = {&a_, &b_, &c_, &d_};
    for (const Described* each : all) {
      agree("BATCH_COUNT", each->count, d_.count);
      call.leading(0, "ld", each->operand.stride, each->operand.layout.rows);
    }
    const Precision types{a_.type, b_.type, d_.type,
                          (cublasComputeType_t)what[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE]};
    const bool fits = types.is_offered() && c_.type == d_.type &&
                      types.scale() == what[CUBLASLT_MATMUL_DESC_SCALE_TYPE];
    call.require(fits, 0, "types", "");
    call.element = element_of(types.scale());
    a_.operand.layout.element = b_.operand.layout.element =
        types.input(CUBLAS_DEFAULT_MATH, d.rows, d.columns);

    const auto element = [&](cublasLtMatmulDescAttributes_t type) {
      return what[type] < 0 ? d.element : element_of((cudaDataType)what[type]);
    };
    const Index length = epilogue_ == CUBLASLT_EPILOGUE_BGRADB ? d.columns : d.rows,
                leading = what[CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD];
    bias_ = {Matrix((void*)what[CUBLASLT_MATMUL_DESC_BIAS_POINTER],
                    element(CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE), length, 1, 0),
             "bias", "bias"};
    aux_ = {
        Matrix((void*)what[CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER],
               element(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE), d.rows, d.columns, leading),
        "matrix", "aux", leading};
    if (has(kAux) && !has(kGelu | kGeluSlope)) __unsupported_option("mask", "");
    if (has(kAux)) call.leading(0, "EPILOGUE_AUX_LD", leading, d.rows);
  }

  __host__ Status run(Call& call, const void* alpha, const void* beta) const {
    const bool biased =
        has(kBias | kBiasSlope | CUBLASLT_EPILOGUE_BGRADA | CUBLASLT_EPILOGUE_BGRADB);
    call.require(biased || bias_.layout.data == nullptr, 0, "bias", "");
    const Coefficient factor = call.coefficient("alpha", alpha),
                      kept = call.coefficient("beta", beta);
    const Matmul product = *this;
    return call.run(d_.count > 0, [=] {
      for (int index = 0; index < product.d_.count; ++index)
        product.compute(factor.get(), kept.get(), index);
    });
  }

 private:
  // The bits of an epilogue.
  enum { kRelu = 2, kBias = 4, kBiasSlope = 16, kGelu = 32, kGeluSlope = 64, kAux = 128 };
  bool has(int bits) const { return (epilogue_ & bits) != 0; }

  __host__ void compute(Scalar alpha, Scalar beta, int index) const {
    const Matrix a = a_.use(kRead, index), b = b_.use(kRead, index), shape = d_.shape();
    const Workspace result(shape.element.number < kFloat ? element_of(CUDA_R_32F) : shape.element,
                           shape.rows, shape.columns);
    if (!beta.is_zero()) add(result, 1, c_.use(kRead, index), 0);
    multiply(result, alpha, a, b, beta);

    const Operand bias = bias_.member(bias_batch_, index), aux = aux_.member(aux_batch_, index);
    if (has(kBias)) {
      Matrix repeated = bias.read();
      repeated.columns = repeated.above = result.columns;
      add(result, 1, repeated, 1);
    }
    if (has(kGelu) && has(kAux)) add(aux.write(), 1, result, 0);
    if (has(kRelu | kGelu | kGeluSlope)) activate(result, has(kGeluSlope) ? aux.read() : result);
    if (has(kBiasSlope)) sum_rows(bias.write(), result);
    if (has(CUBLASLT_EPILOGUE_BGRADA)) sum_rows(bias.write(), exact(a));
    if (has(CUBLASLT_EPILOGUE_BGRADB)) sum_rows(bias.write(), exact(b).transposed());
    add(d_.use(kWrite, index), 1, result, 0);
  }

  static Matrix exact(Matrix input) {
    if (input.element.number == kTf32) input.element.number = kFloat;
    return input;
  }

  __host__ void activate(const Matrix& result, const Matrix& inputs) const {
    const bool relu = has(kRelu), slope = has(kGeluSlope);
    for (Index j = 0; j < result.columns; ++j) {
      const Workspace outputs(result.column(j), widest(false)),
          arguments(inputs.column(j), widest(false));
      double *y = (double*)outputs.data, *x = (double*)arguments.data;
      for (Index i = 0; i < result.rows; ++i)
        y[i] = relu ? fmax(x[i], 0.0) : slope ? y[i] * gelu(x[i], true) : gelu(x[i], false);
      add(result.column(j), 1, outputs, 0);
    }
  }

  Described a_, b_, c_, d_;
  int epilogue_;
  Operand bias_, aux_;
  Batch bias_batch_, aux_batch_;
};

// Calls `finish` with the product that the descriptors describe, unless there are none.
template <class Finish>
__host__ Status describe(cublasLtHandle_t handle, cublasLtMatmulDesc_t what, const void* A,
                         cublasLtMatrixLayout_t a, const void* B, cublasLtMatrixLayout_t b,
                         const void* C, cublasLtMatrixLayout_t c, void* D, cublasLtMatrixLayout_t d,
                         Finish finish) {
  Call call((Handle)handle);
  if (c == nullptr) c = d;
  call.descriptor("computeDesc", what), call.descriptor("Adesc", a), call.descriptor("Bdesc", b);
  if (!call.descriptor("Ddesc", d) || !call.descriptor("Cdesc", c)) return call.status;
  const auto op = [&](cublasLtMatmulDescAttributes_t which) { return (Op)(*what)[which]; };
  const Matmul product(call, *what, {"A", A, *a, op(CUBLASLT_MATMUL_DESC_TRANSA)},
                       {"B", B, *b, op(CUBLASLT_MATMUL_DESC_TRANSB)},
                       {"C", C, *c, op(CUBLASLT_MATMUL_DESC_TRANSC)}, {"D", D, *d});
  return call.status == CUBLAS_STATUS_SUCCESS ? finish(call, product) : call.status;
}

}  // namespace __cublas

__host__ inline cublasStatus_t cublasLtCreate(cublasLtHandle_t* handle) {
  return cublasCreate((cublasHandle_t*)handle);
}
__host__ inline cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle) {
  return cublasDestroy((cublasHandle_t)handle);
}
__host__ inline size_t cublasLtGetVersion() { return CUBLAS_VERSION; }
__host__ inline size_t cublasLtGetCudartVersion() { return CUDART_VERSION; }
__host__ inline const char* cublasLtGetStatusName(cublasStatus_t status) {
  return cublasGetStatusName(status);
}
__host__ inline const char* cublasLtGetStatusString(cublasStatus_t status) {
  return cublasGetStatusString(status);
}

// There is one algorithm, and it needs no workspace.
__host__ inline cublasStatus_t cublasLtMatmulAlgoGetHeuristic(
    cublasLtHandle_t handle, cublasLtMatmulDesc_t what, cublasLtMatrixLayout_t Adesc,
    cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
    cublasLtMatmulPreference_t preference, int wanted, cublasLtMatmulHeuristicResult_t* results,
    int* found) {
  return __cublas::describe(
      handle, what, nullptr, Adesc, nullptr, Bdesc, nullptr, Cdesc, nullptr, Ddesc,
      [&](__cublas::Call& call, const __cublas::Matmul&) {
        call.pointer("preference", preference);
        if (call.require(wanted > 0, 0, "least", "requestedAlgoCount", wanted, 1))
          *results = {{}, 0, CUBLAS_STATUS_SUCCESS, 1}, *found = 1;
        return call.status;
      });
}

__host__ inline cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t what,
                                              const void* alpha, const void* A,
                                              cublasLtMatrixLayout_t Adesc, const void* B,
                                              cublasLtMatrixLayout_t Bdesc, const void* beta,
                                              const void* C, cublasLtMatrixLayout_t Cdesc, void* D,
                                              cublasLtMatrixLayout_t Ddesc,
                                              const cublasLtMatmulAlgo_t* algo, void* workspace,
                                              size_t workspace_bytes, cudaStream_t stream) {
  return __cublas::describe(handle, what, A, Adesc, B, Bdesc, C, Cdesc, D, Ddesc,
                            [&](__cublas::Call& call, const __cublas::Matmul& product) {
                              const long long mode = (*what)[CUBLASLT_MATMUL_DESC_POINTER_MODE];
                              if (mode > CUBLASLT_POINTER_MODE_DEVICE)
                                __unsupported_option("vectors", "");
                              call.context = {stream, (cublasPointerMode_t)mode};
                              return product.run(call, alpha, beta);
                            });
}
