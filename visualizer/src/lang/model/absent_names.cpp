// The lists hold what programs are likely to use, and what lies close to a name of the prelude's.
#include "lang/model/absent_names.h"

#include "lang/name_list.h"

namespace warpwalk::lang::cxx {

bool is_absent_global(std::string_view name) {
  constexpr std::string_view kCuda =
      "__*2_rn __*2_rz __*2_ru __*2_rd __*2_raw __signbit* __finite* __isinf* "
      "__isnan* CUDART_* NV_* nvtx* NVTX_* "
      "tex1D* tex2D* tex3D* texCubemap* surf1D* surf2D* surf3D* surfCubemap* "
      "htanh_approx h2tanh_approx "
      "cublas*_v2 cublas*_64 cublas*Ex cublas*Batched cublas*rotmg CUBLASLT_* CUDA_R_* CUDA_C_* "
      "cublas*tpttr cublas*trttp cublasLtGetProperty cublasLtLogger* cublasLtMatrixTransform* "
      "CUDA_EMULATION_* cudaEmulation* *_VER_BUILD CURAND_2P* curandGet*32 curandGet*64 "
      "curandStateTest* mtgp32_* curandDirectionVectorSet* cublasLtMatmulAlgoInit curand_discrete* "
      "_curand_* "
      "TORCH_* AT_* C10_* __nv_fp8* __nv_cvt_* "
      "rnorm fdivide omp_* ";
  constexpr std::string_view kC =
      "wchar_t char8_t co_await co_yield co_return char16_t char32_t wprintf mbstowcs wcstombs "
      "LDBL_* INT_LEAST* INT_FAST* UINT_LEAST* UINT_FAST* FLT_ROUNDS FLT_EVAL_METHOD "
      "DECIMAL_DIG NAME_MAX M_PIl M_*f CLOCK_*_COARSE CLOCK_BOOTTIME clock_nanosleep strptime "
      "timegm tzset *rand48 *rand48_r seed48 random_r srandom_r initstate arc4random* "
      "quick_exit at_quick_exit qsort_r gcvt getloadavg strsep strcasestr strcoll strerror_r "
      "stpcpy memmem mempcpy memrchr bcopy bcmp ffs ffsl ffsll *_unlocked fopen64 fseeko ftello "
      "fmemopen setlinebuf dprintf getdelim vasprintf vfscanf vscanf vsscanf scalbln* "
      "nexttoward* lgamma_r isgreater* isless* isunordered finitef isinff asinl atan2l sinhl "
      "coshl tanhl sincosl frexpl ldexpl modfl expm1l log1pl exp2l hypotl cbrtl copysignl erfl "
      "erfcl lgammal tgammal rintl truncl lroundl llroundl fmal acoshl asinhl atanhl "
      "exp10l fdiml ilogbl isinfl isnanl llrintl "
      "logbl lrintl nanl nearbyintl nextafterl remainderl remquol scalbnl "
      "roundeven* fmaximum* fminimum* float_t double_t ldiv_t lldiv_t imax*_t "
      "imaxabs imaxdiv strto*max strxfrm strchrnul stpncpy strsignal strdupa memccpy "
      "explicit_bzero toascii reallocarray malloc_* mallinfo* mallopt secure_getenv clearenv "
      "environ mkdtemp mktemp mkstemps tempnam open_memstream flockfile funlockfile fpos_t "
      "fsync ftruncate lseek64 pread* pwrite* dup2 execl* execv* vfork syscall readlink rmdir "
      "symlink getuid geteuid getgid getppid gettid getlogin getpass getitimer setitimer "
      "itimerval itimerspec ITIMER_* useconds_t uid_t gid_t sigset_t fd_set FD_* "
      "program_invocation_* *_ENDIAN BYTE_ORDER htobe* htole* be*toh le*toh HOST_NAME_MAX "
      "LINE_MAX SSIZE_MAX WCHAR_M* *INTMAX_C INTMAX_MIN INTPTR_MIN *_TRUE_MIN *_HAS_SUBNORM "
      "M_*l WEXITSTATUS WIF* EAGAIN EACCES EBUSY EEXIST EINTR EIO ENOSPC EPERM ETIMEDOUT "
      "EOVERFLOW SCN* wcs* wmem* isw* wint_t INTMAX_C UINTMAX_C timer_create timer_t ";
  return is_listed(name, kCuda) || is_listed(name, kC);
}

bool is_absent_from_std(std::string_view name) {
  return is_listed(
      name,
      "weak_ptr includes prev_permutation move_backward quoted destroy* is_standard_layout* "
      "is_function* result_of* wcout wcerr wcin wclog wstring* wostream wistream wofstream "
      "wifstream to_wstring u16string u32string basic_* char_traits *_distribution ranlux* "
      "knuth_b mersenne_twister_engine is_*_constructible* is_*_assignable* is_nothrow_* "
      "is_member_* add_* find_end find_first_of search_n rotate_copy "
      "replace_copy* partition_copy is_heap* sample set_symmetric_difference uninitialized_* "
      "front_inserter ostreambuf_iterator mem_fn dynamic_pointer_cast const_pointer_cast "
      "enable_shared_from_this allocator_traits align launder exception_ptr current_exception "
      "rethrow_exception set_terminate system_error error_code bad_cast get_time stringbuf "
      "filebuf comp_ellint_* cyl_bessel_* legendre riemann_zeta adopt_lock* "
      "try_to_lock* *timed_mutex condition_variable_any cv_status jthread stop_* promise "
      "packaged_task shared_future future_* atomic_* *_semaphore align_val_t aligned_union* "
      "allocate_shared* make_*_for_overwrite construct_at to_address assume_aligned "
      "pointer_traits auto_ptr bad_* nested_exception *_with_nested uncaught_exception* "
      "*new_handler make_error_* make_exception_ptr errc error_* *_category bind1st bind2nd "
      "bind_front binary_function unary_function not1 not2 ptr_fun mem_fun* bit_not cmp_* "
      "in_range in_place* piecewise_construct* make_from_tuple move_if_noexcept shift_left "
      "shift_right *_ordering *_engine ratio_* pico femto centi deci tera peta numpunct* "
      "use_facet *skipws unordered_multimap unordered_multiset *_string_view u8string w*stream "
      "wstreambuf hardware_*_size is_constant_evaluated remove_all_extents* remove_volatile_t "
      "has_virtual_destructor* is_abstract* is_aggregate* is_compound* is_destructible* "
      "is_empty* is_final* is_null_pointer* is_object* is_polymorphic* is_swappable* "
      "is_trivially_* is_union* is_bounded_array* *_iterator iter_*_t copyable movable regular* "
      "semiregular destructible move_constructible assignable_from *_comparable_with ");
}

bool is_absent_from_cccl(std::string_view name) {
  return is_absent_from_std(name) || is_absent_global(name) ||
         is_listed(name, "*_t *_v *l *f is_* extent rank invoke_r proclaims_* ");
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
                   "std::* thrust::* cub::* cuda::* nvtx3::* cooperative_groups::* nvcuda* __* "
                   "CUDA_ERROR_* CU_* cublas* CUBLAS_* curand* CURAND_* ");
}

}  // namespace warpwalk::lang::cxx
