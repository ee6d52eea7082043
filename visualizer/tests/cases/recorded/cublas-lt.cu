// cuBLASLt's product, with its descriptors and epilogues.
// nvcc: -lcublas -lcublasLt
#include <cublasLt.h>
#include <initializer_list>
#include "cublas/typed.h"
cublasLtHandle_t lt;
cublasLtMatmulPreference_t preference;
const cudaDataType FLOAT = CUDA_R_32F;
const int kWorkspace = 1 << 20;
void* workspace;
struct Product {
  cublasLtMatmulDesc_t what;
  cublasLtMatrixLayout_t layouts[4];
  // Each is 8 x 8, or 8 x 4 where n counts its columns.
  Product(cudaDataType type) : a(type, 128, 1), b(type, 128, 2), c(type, 128, 3), d(type, 128, 4), bias(type, 16, 5), aux(type, 128, 6) {
    cublasLtMatmulDescCreate(&what, CUBLAS_COMPUTE_32F, FLOAT);
    for (int i = 0; i < 4; ++i) cublasLtMatrixLayoutCreate(&layouts[i], type, 8, i == 0 ? 8 : 4, 8);
  }
  template <class V> void set(cublasLtMatmulDescAttributes_t which, V value) {
    if (int status = cublasLtMatmulDescSetAttribute(what, which, &value, sizeof value)) printf("set %d -> %d\n", which, status);
  }
  template <class V> void lay(int i, cublasLtMatrixLayoutAttribute_t which, V value) {
    if (int status = cublasLtMatrixLayoutSetAttribute(layouts[i], which, &value, sizeof value)) printf("lay %d -> %d\n", which, status);
  }
  void run(const char* label, float beta = 0, const float* scalars = nullptr) {
    const float alpha = 0.25f;
    cublasLtMatmulHeuristicResult_t best = {};
    int found = 77;
    const int asked = cublasLtMatmulAlgoGetHeuristic(lt, what, layouts[0], layouts[1], layouts[2], layouts[3], preference, 1, &best, &found);
    const int status = cublasLtMatmul(lt, what, scalars ? scalars : &alpha, a.data, layouts[0], b.data, layouts[1], scalars ? scalars + 1 : &beta,
                                      c.data, layouts[2], d.data, layouts[3], asked == 0 ? &best.algo : nullptr, workspace, kWorkspace, 0);
    printf("%s -> %d (%d), %d: %.1f %.1f %.1f\n", label, asked, found, status, d.sum(), bias.sum(), aux.sum());
  }
  Typed a, b, c, d, bias, aux;
};
int main() {
  PROBE(cublasLtCreate(&lt));
  printf("%d %d %s: %s\n", (int)cublasLtGetVersion() / 10000, (int)cublasLtGetCudartVersion() / 1000,
         cublasLtGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED), cublasLtGetStatusString(CUBLAS_STATUS_NOT_SUPPORTED));
  cudaMalloc(&workspace, kWorkspace);
  size_t bytes = kWorkspace, written = 77;
  int word = 77;
  PROBE(cublasLtMatmulPreferenceCreate(&preference));
  PROBE(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes));
  PROBE(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &word, sizeof word));
  PROBE(cublasLtMatmulPreferenceGetAttribute(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, &word, sizeof word, &written));
  printf("  %d in %zu bytes\n", word, written);
  for (cudaDataType type : {FLOAT, CUDA_R_16BF, CUDA_R_16F}) Product(type).run("plain", 2);
  for (int epilogue : {2, 4, 6, 32, 36, 160, 164, 192, 208, 256, 512}) {
    Product p(FLOAT);
    p.set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
    if (epilogue & (4 | 16 | 256 | 512)) p.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, p.bias.data);
    if (epilogue & 128) p.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, p.aux.data);
    if (epilogue & 128) p.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, (int64_t)16);
    if (epilogue == 512) {
      p.set(CUBLASLT_MATMUL_DESC_TRANSB, T);
      p.lay(1, CUBLASLT_MATRIX_LAYOUT_ROWS, (uint64_t)4), p.lay(1, CUBLASLT_MATRIX_LAYOUT_COLS, (uint64_t)8);
    }
    printf("%d ", epilogue), p.run("epilogue", 1);
  }
  { Product p(CUDA_R_16BF); p.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS); p.set(CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, CUDA_R_16BF);
    p.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, p.bias.data); p.set(CUBLASLT_MATMUL_DESC_TRANSA, T); p.run("narrow bias"); }
  { Product p(FLOAT); p.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE); p.run("scalars on the device", 0, (float*)p.bias.data); }
  { Product p(FLOAT); for (int i = 0; i < 4; ++i) p.lay(i, CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_ORDER_ROW); p.run("rows", 1); }
  { Product p(FLOAT);
    for (int i = 0; i < 4; ++i) p.lay(i, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2), p.lay(i, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, (int64_t)64);
    p.run("batch", 1);
    p.lay(0, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 1), p.run("one A for a batch");
    p.lay(0, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 3), p.run("uneven batches"); }
  { Product p(FLOAT); p.set(CUBLASLT_MATMUL_DESC_TRANSB, T); p.run("shapes that do not fit"); }
  { Product p(FLOAT); p.lay(0, CUBLASLT_MATRIX_LAYOUT_LD, (int64_t)4); p.run("short columns"); }
  { Product p(FLOAT); p.lay(0, CUBLASLT_MATRIX_LAYOUT_TYPE, CUDA_R_16F); p.run("mixed inputs"); }
  { Product p(FLOAT); p.set(CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_16F); p.run("wrong scale type"); }
  { Product p(FLOAT); p.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, p.bias.data); p.run("a bias for nothing"); }
  Product p(FLOAT);
  p.set(CUBLASLT_MATMUL_DESC_TRANSA, (int64_t)1), p.set((cublasLtMatmulDescAttributes_t)99, 1), p.lay(0, CUBLASLT_MATRIX_LAYOUT_LD, 8);
  PROBE(cublasLtMatmulDescGetAttribute(p.what, CUBLASLT_MATMUL_DESC_EPILOGUE, &word, sizeof word, &written));
  printf("  %d in %zu bytes\n", word, written);
  PROBE(cublasLtMatrixLayoutGetAttribute(p.layouts[1], CUBLASLT_MATRIX_LAYOUT_COLS, nullptr, 0, &written));
  printf("  %zu bytes\n", written);
  cublasLtMatmulDescOpaque_t what;
  cublasLtMatrixLayoutOpaque_t square;
  cublasLtMatmulPreferenceOpaque_t wishes;
  PROBE(cublasLtMatmulDescInit(&what, CUBLAS_COMPUTE_32F, FLOAT));
  PROBE(cublasLtMatrixLayoutInit(&square, FLOAT, 4, 4, 4));
  PROBE(cublasLtMatmulPreferenceInit(&wishes));
  cublasCreate(&h);
  PROBE(cublasLtMatmul((cublasLtHandle_t)h, &what, s.alpha, p.a.data, &square, p.b.data, &square, s.beta, p.d.data, &square, p.d.data, &square, nullptr, nullptr, 0, 0));
  printf("  %g\n", p.d.sum());
  PROBE(cublasLtMatrixLayoutDestroy(p.layouts[0]));
  PROBE(cublasLtMatmulDescDestroy(p.what));
  PROBE(cublasLtMatmulPreferenceDestroy(preference));
  PROBE(cublasLtDestroy(lt));
}
