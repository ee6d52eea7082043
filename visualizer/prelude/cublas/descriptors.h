// cuBLASLt's descriptors. Each is a table of attributes, which have 4 or 8 bytes, or 1.
#pragma once

#include <cublas/call.h>

// clang-format off
enum cublasLtOrder_t {
  CUBLASLT_ORDER_COL, CUBLASLT_ORDER_ROW, CUBLASLT_ORDER_COL32, CUBLASLT_ORDER_COL4_4R2_8C,
  CUBLASLT_ORDER_COL32_2R_4R4
};
enum cublasLtBatchMode_t { CUBLASLT_BATCH_MODE_STRIDED, CUBLASLT_BATCH_MODE_POINTER_ARRAY };
enum cublasLtPointerMode_t {
  CUBLASLT_POINTER_MODE_HOST, CUBLASLT_POINTER_MODE_DEVICE, CUBLASLT_POINTER_MODE_DEVICE_VECTOR,
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO,
  CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST
};
enum cublasLtEpilogue_t {
  CUBLASLT_EPILOGUE_DEFAULT = 1, CUBLASLT_EPILOGUE_BIAS = 4,
  CUBLASLT_EPILOGUE_RELU = 2, CUBLASLT_EPILOGUE_RELU_BIAS = 6,
  CUBLASLT_EPILOGUE_RELU_AUX = 130, CUBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
  CUBLASLT_EPILOGUE_DRELU = 136, CUBLASLT_EPILOGUE_DRELU_BGRAD = 152,
  CUBLASLT_EPILOGUE_GELU = 32, CUBLASLT_EPILOGUE_GELU_BIAS = 36,
  CUBLASLT_EPILOGUE_GELU_AUX = 160, CUBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  CUBLASLT_EPILOGUE_DGELU = 192, CUBLASLT_EPILOGUE_DGELU_BGRAD = 208,
  CUBLASLT_EPILOGUE_BGRADA = 256, CUBLASLT_EPILOGUE_BGRADB = 512
};

// Each has a name, a number, a size, and the value that it starts with.
#define __LAYOUT_ATTRIBUTES(X, P) \
  X(P##TYPE, 0, 4, 0) X(P##ORDER, 1, 4, 0) X(P##ROWS, 2, 8, 0) X(P##COLS, 3, 8, 0) \
  X(P##LD, 4, 8, 0) X(P##BATCH_COUNT, 5, 4, 1) X(P##STRIDED_BATCH_OFFSET, 6, 8, 0) \
  X(P##BATCH_MODE, 8, 4, 0)
#define __MATMUL_ATTRIBUTES(X, P) \
  X(P##COMPUTE_TYPE, 0, 4, 0) X(P##SCALE_TYPE, 1, 4, 0) X(P##POINTER_MODE, 2, 4, 0) \
  X(P##TRANSA, 3, 4, 0) X(P##TRANSB, 4, 4, 0) X(P##TRANSC, 5, 4, 0) X(P##EPILOGUE, 7, 4, 1) \
  X(P##BIAS_POINTER, 8, 8, 0) X(P##BIAS_BATCH_STRIDE, 10, 8, 0) \
  X(P##EPILOGUE_AUX_POINTER, 11, 8, 0) X(P##EPILOGUE_AUX_LD, 12, 8, 0) \
  X(P##EPILOGUE_AUX_BATCH_STRIDE, 13, 8, 0) X(P##SM_COUNT_TARGET, 15, 4, 0) \
  X(P##EPILOGUE_AUX_DATA_TYPE, 22, 4, -1) X(P##FAST_ACCUM, 25, 1, 0) X(P##BIAS_DATA_TYPE, 26, 4, -1)
#define __PREFERENCES(X, P) \
  X(P##SEARCH_MODE, 0, 4, 0) X(P##MAX_WORKSPACE_BYTES, 1, 8, 0) \
  X(P##REDUCTION_SCHEME_MASK, 3, 4, 7) X(P##MIN_ALIGNMENT_A_BYTES, 5, 4, 256) \
  X(P##MIN_ALIGNMENT_B_BYTES, 6, 4, 256) X(P##MIN_ALIGNMENT_C_BYTES, 7, 4, 256) \
  X(P##MIN_ALIGNMENT_D_BYTES, 8, 4, 256) X(P##MAX_WAVES_COUNT, 9, 4, 0) X(P##IMPL_MASK, 12, 8, -1)
// clang-format on

namespace __cublas {

struct Descriptor {
  static constexpr unsigned kAttributes = 27;
  long long values[kAttributes];
  unsigned char sizes[kAttributes];

  long long operator[](int attribute) const { return values[attribute]; }
};

// A null buffer asks only for the size.
__host__ inline Status access(Descriptor* descriptor, unsigned attribute, const void* from,
                              void* to, size_t bytes, size_t* size) {
  cublasContext none;
  Call call(&none);
  if (!call.descriptor("descriptor", descriptor)) return call.status;
  const size_t own = attribute < Descriptor::kAttributes ? descriptor->sizes[attribute] : 0;
  if (!call.require(own != 0, 0, "choice", "attr", attribute)) return call.status;
  if (size != nullptr) *size = own;
  if (bytes == 0 && size != nullptr) return call.status;
  if (!call.pointer("buf", from != nullptr ? from : to) ||
      !call.require(bytes == own, 0, "attribute", "", bytes, own))
    return call.status;
  long long& value = descriptor->values[attribute];
  if (to != nullptr) memcpy(to, &value, own);
  if (from != nullptr)
    value = own == 8 ? *(const long long*)from : own == 4 ? *(const int*)from : *(const char*)from;
  return call.status;
}

}  // namespace __cublas

// clang-format off
#define __ATTRIBUTE_NAME(name, number, size, value) name = number,
#define __ATTRIBUTE_START(name, number, size, value) made.values[name] = value, made.sizes[name] = size;
#define __DESCRIPTOR(Name, Attribute, attributes, prefix) \
  enum Attribute { attributes(__ATTRIBUTE_NAME, prefix) }; \
  typedef struct Name##Opaque_t : __cublas::Descriptor { \
    static Name##Opaque_t fresh() { \
      Name##Opaque_t made{}; \
      attributes(__ATTRIBUTE_START, prefix) \
      return made; } \
  }* Name##_t; \
  __host__ inline cublasStatus_t Name##Destroy(Name##_t descriptor) { \
    delete descriptor; \
    return CUBLAS_STATUS_SUCCESS; } \
  __host__ inline cublasStatus_t Name##SetAttribute(Name##_t descriptor, Attribute attribute, \
                                                    const void* value, size_t bytes) { \
    return __cublas::access(descriptor, attribute, value, nullptr, bytes, nullptr); } \
  __host__ inline cublasStatus_t Name##GetAttribute(Name##_t descriptor, Attribute attribute, \
                                                    void* value, size_t bytes, size_t* written) { \
    return __cublas::access(descriptor, attribute, nullptr, value, bytes, written); }
__DESCRIPTOR(cublasLtMatrixLayout, cublasLtMatrixLayoutAttribute_t, __LAYOUT_ATTRIBUTES, CUBLASLT_MATRIX_LAYOUT_)
__DESCRIPTOR(cublasLtMatmulDesc, cublasLtMatmulDescAttributes_t, __MATMUL_ATTRIBUTES, CUBLASLT_MATMUL_DESC_)
__DESCRIPTOR(cublasLtMatmulPreference, cublasLtMatmulPreferenceAttributes_t, __PREFERENCES, CUBLASLT_MATMUL_PREF_)
// clang-format on

__host__ inline cublasStatus_t cublasLtMatrixLayoutInit(cublasLtMatrixLayout_t layout,
                                                        cudaDataType type, uint64_t rows,
                                                        uint64_t columns, int64_t leading) {
  *layout = layout->fresh();
  layout->values[CUBLASLT_MATRIX_LAYOUT_TYPE] = type;
  layout->values[CUBLASLT_MATRIX_LAYOUT_ROWS] = rows;
  layout->values[CUBLASLT_MATRIX_LAYOUT_COLS] = columns;
  layout->values[CUBLASLT_MATRIX_LAYOUT_LD] = leading;
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t* layout,
                                                          cudaDataType type, uint64_t rows,
                                                          uint64_t columns, int64_t leading) {
  return cublasLtMatrixLayoutInit(*layout = new cublasLtMatrixLayoutOpaque_t, type, rows, columns,
                                  leading);
}

__host__ inline cublasStatus_t cublasLtMatmulDescInit(cublasLtMatmulDesc_t what,
                                                      cublasComputeType_t compute,
                                                      cudaDataType scale) {
  *what = what->fresh();
  what->values[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE] = compute;
  what->values[CUBLASLT_MATMUL_DESC_SCALE_TYPE] = scale;
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t* what,
                                                        cublasComputeType_t compute,
                                                        cudaDataType scale) {
  return cublasLtMatmulDescInit(*what = new cublasLtMatmulDescOpaque_t, compute, scale);
}

__host__ inline cublasStatus_t cublasLtMatmulPreferenceInit(cublasLtMatmulPreference_t preference) {
  *preference = preference->fresh();
  return CUBLAS_STATUS_SUCCESS;
}
__host__ inline cublasStatus_t cublasLtMatmulPreferenceCreate(
    cublasLtMatmulPreference_t* preference) {
  return cublasLtMatmulPreferenceInit(*preference = new cublasLtMatmulPreferenceOpaque_t);
}
