// The lists hold what programs are likely to use, and what lies close to a name of the prelude's.
#include "lang/model/absent_names.h"

#include "lang/name_list.h"

namespace warpwalk::lang::cxx {

bool is_absent_global(std::string_view name) {
  constexpr std::string_view kCuda =
      "__*2_rn __*2_rz __*2_ru __*2_rd __v*2 __v*4 __vi* __*2_raw __signbit* __finite* __isinf* "
      "__isnan* CUDART_* NV_* nvtx* NVTX_* "
      "tex1D* tex2D* tex3D* texCubemap* surf1D* surf2D* surf3D* surfCubemap* *4_16a *4_32a "
      "cudaLaunchKernelEx* cudaLaunchAttribute* cudaMemcpy3DPeer* cudaMemPool* "
      "cudaMemAllocation* cudaDeviceGetP2PAttribute cudaDeviceP2PAttr cudaErrorCdp* "
      "cudaDevAttrMpsEnabled cudaDevAttrGpuPci* cudaMemLocationTypeNone htanh_approx h2tanh_approx "
      "cublas*_v2 cublas*_64 cublas*Ex cublas*Batched cublas*rotmg CUBLASLT_* CUDA_R_* CUDA_C_* "
      "TORCH_* AT_* C10_* __nv_fp8* __nv_cvt_* "
      "rnorm fdivide omp_* ";
  constexpr std::string_view kC =
      "wchar_t char16_t char32_t wprintf mbstowcs wcstombs LDBL_*  INT_LEAST* INT_FAST* "
      "UINT_LEAST* UINT_FAST* FLT_ROUNDS FLT_EVAL_METHOD DECIMAL_DIG NAME_MAX M_PIl M_*f "
      "CLOCK_*_COARSE CLOCK_BOOTTIME clock_nanosleep strptime timegm tzset *rand48 *rand48_r "
      "seed48 "
      "random_r srandom_r initstate arc4random* quick_exit at_quick_exit qsort_r gcvt getloadavg "
      "strsep strcasestr strcoll strerror_r stpcpy memmem mempcpy memrchr bcopy bcmp ffs ffsl "
      "ffsll "
      "*_unlocked fopen64 fseeko ftello fmemopen setlinebuf dprintf getdelim vasprintf vfscanf "
      "vscanf "
      "vsscanf scalbln* nexttoward* lgamma_r isgreater* isless* isunordered finitef isinff "
      "asinl atan2l sinhl coshl tanhl sincosl frexpl ldexpl modfl expm1l log1pl exp2l hypotl cbrtl "
      "copysignl erfl erfcl lgammal tgammal rintl truncl lroundl llroundl fmal ";
  return is_listed(name, kCuda) || is_listed(name, kC);
}

bool is_absent_from_std(std::string_view name) {
  return is_listed(
      name,
      "weak_ptr seed_seq generate_canonical includes prev_permutation move_backward *move_iterator "
      "quoted destroy* is_standard_layout* is_invocable* is_function* result_of* invoke_result "
      "wcout wcerr wcin wclog wstring* wostream wistream wofstream wifstream to_wstring u16string "
      "u32string basic_* char_traits locale *_distribution ranlux* knuth_b mersenne_twister_engine "
      "is_*_constructible* is_*_assignable* is_nothrow_* is_member_* add_* aligned_storage* "
      "find_end find_first_of search_n rotate_copy replace_copy* remove_copy* "
      "partition_copy partial_sort_copy is_partitioned is_heap* sample set_symmetric_difference "
      "transform_*_scan uninitialized_* front_inserter ostreambuf_iterator mem_fn "
      "dynamic_pointer_cast const_pointer_cast enable_shared_from_this allocator_traits align "
      "launder "
      "exception_ptr current_exception rethrow_exception set_terminate system_error error_code "
      "bad_cast get_time stringbuf filebuf _5 _6 _7 _8 _9  "
      "comp_ellint_* cyl_bessel_* legendre riemann_zeta ");
}

bool is_standard_member(std::string_view name) {
  return is_listed(name,
                   "at assign insert erase emplace* swap merge splice extract resize reserve "
                   "c*begin c*end rbegin rend rfind unget putback readsome sync imbue getloc "
                   "exceptions tellg tellp seekg seekp param* stddev lambda owner_before "
                   "*_iterator *_type *pointer *reference *_exponent* has_* is_* round_* radix "
                   "signaling_NaN bucket* *load_factor rehash key_comp value_comp ");
}

bool is_reserved(std::string_view name) {
  const auto begins_word = [&](std::string_view prefix) {
    return name.size() > prefix.size() && name.starts_with(prefix) && name[prefix.size()] >= 'A' &&
           name[prefix.size()] <= 'Z';
  };
  return begins_word("cuda") || begins_word("cu") ||
         is_listed(name,
                   "std::* thrust::* cuda::* nvtx3::* cooperative_groups::* nvcuda* __* "
                   "CUDA_ERROR_* CU_* cublas* CUBLAS_* curand* CURAND_* ");
}

}  // namespace warpwalk::lang::cxx
