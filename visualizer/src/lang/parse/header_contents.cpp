// A list that is not exhaustive holds the names that programs commonly use, and those that would
// pass for a misspelling of one of the prelude's: `write` is one letter from `fwrite`.
#include "lang/parse/header_contents.h"

#include <array>

#include "lang/name_list.h"

namespace warpwalk::lang::cxx {
namespace {

struct HeaderFamily {
  std::string_view paths;
  HeaderContents contents;
};

constexpr bool kExhaustive = true;

// The first row that matches a path counts.
constexpr auto kHeaderFamilies = std::to_array<HeaderFamily>({
    {"thrust/* cub/* cuda/* nv/* ",
     {"thrust cub cuda nv THRUST_* CUB_* CubDebug* CCCL_* _CCCL* _LIBCUDACXX_* NV_* ",
      "*_vector device_* *_iterator sort stable_* reduce *_scan *_by_key *_if *_n transform "
      "transform_* fill copy count find for_each generate sequence tabulate gather scatter unique "
      "remove replace reverse partition merge equal *_element *_product plus minus multiplies "
      "maximum minimum negate less greater tuple make_* get pair complex host device seq "
      "raw_pointer_cast Block* Warp* Device* Sum Max Min atomic barrier pipeline ",
      kExhaustive}},
    // The numerical libraries share cuComplex.h and library_types.h.
    {"cublas* nvblas.h cusparse* cusolver* cufft.h cufftXt.h ",
     {"cublas* CUBLAS* cusparse* CUSPARSE* cusolver* CUSOLVER* cufft* CUFFT* *Info_t "
      "cu*Complex make_cu* cuC* cudaDataType* cudaEmulation* CUDA_R_* CUDA_C_* "
      "libraryPropertyType* *_VERSION PATCH_LEVEL half half2 *_half *_half2 *nv_bfloat16 "
      "*nv_bfloat162 ",
      "", kExhaustive}},
    {"curand* ", {"curand* CURAND* _curand* skipahead* mtgp32* MTGP* ", "", kExhaustive}},
    {"cute/* cutlass/* ",
     {"cute cutlass CUTE_* CUTLASS_* ", "Tensor Layout Shape Stride Int make_* "}},
    {"cudnn* ", {"cudnn* CUDNN* ", "", kExhaustive}},
    {"nccl* ", {"nccl* pnccl* NCCL* ", "", kExhaustive}},
    {"npp* ", {"npp* Npp* NPP* ", "", kExhaustive}},
    {"nvml.h ", {"nvml* NVML* ", "", kExhaustive}},
    {"nvrtc.h ", {"nvrtc* NVRTC* ", "", kExhaustive}},
    {"nvtx3/* ", {"nvtx* NVTX* ", "", kExhaustive}},
    {"mma.h ", {"nvcuda ", "wmma ", kExhaustive}},
    {"mpi.h ", {"MPI* PMPI_* OMPI_* OPEN_MPI ", "", kExhaustive}},
    {"openacc.h ", {"acc_* ", "", kExhaustive}},
    {"cblas.h ", {"cblas_* Cblas* CBLAS_* openblas_* blasint ", "", kExhaustive}},
    {"boost/* ", {"boost BOOST_* ", "", kExhaustive}},
    {"Eigen/* ", {"Eigen EIGEN_* ", "Matrix* Vector* Array* Map ", kExhaustive}},
    {"opencv* ",
     {"cv* Cv* CV_* Ipl* IPL_* uchar schar ushort MIN MAX ",
      "Mat* Vec* Size* Point* Rect* Scalar imread imwrite imshow resize split merge line circle "
      "norm mean sum add ",
      kExhaustive}},
    {"GL/* GLFW/* ", {"GL_* GLFW* glfw* glut* glew* GLint GLuint GLfloat "}},
    {"pthread.h ",
     {"pthread_* PTHREAD_* sched_* SCHED_* cpu_set_t CPU_* getcpu clone setns unshare ", "",
      kExhaustive}},
    {"*mmintrin.h x86*intrin.h mm_malloc.h ", {"_mm* _MM* __m* __rdtsc* _rdtsc _popcnt* "}},
    {"windows.h Windows.h conio.h tchar.h io.h direct.h process.h intrin.h ",
     {"Sleep getch getche _getch* _kbhit _t* BOOL BYTE WORD DWORD INT UINT LONG ULONG CHAR FLOAT "
      "DOUBLE VOID CONST TRUE FALSE SIZE_T HANDLE "}},
    {"err.h error.h ", {"err errx error warn warnx "}},
    // POSIX's headers include one another freely.
    {"*.h csignal ",
     {"open creat close read write pread pwrite lseek fcntl ioctl flock fallocate fchmod *stat "
      "*dir DIR glob mmap munmap mlock poll select pipe kill signal raise wait sigwait sigreturn "
      "socket bind listen accept connect send recv uname dlopen dlclose dlerror tcflush sem_* "
      "SIG* O_* S_I* "}},
    {"any atomic barrier bit execution filesystem format future latch *mutex numbers ranges regex "
     "span valarray variant ",
     {"any any_cast atomic atomic_* barrier execution filesystem format future async promise latch "
      "mutex *_mutex lock *_lock lock_guard numbers ranges views regex regex_* smatch span "
      "valarray variant visit get_if "}},
});

}  // namespace

HeaderContents contents_of_header(std::string_view path) {
  for (const HeaderFamily& family : kHeaderFamilies) {
    if (is_listed(path, family.paths)) return family.contents;
  }
  return {};
}

}  // namespace warpwalk::lang::cxx
