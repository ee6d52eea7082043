// The libraries that only a real build has.
#include "lang/preprocess/absent_headers.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <string>

#include "lang/edit_distance.h"
#include "lang/name_list.h"
#include "lang/preprocess/paths.h"

namespace warpwalk::lang::preprocessing {
namespace {

using text::Id;

struct Library {
  Id name;
  std::string_view headers;  // as is_listed takes them
};

constexpr auto kNeedingGpu = std::to_array<Library>({
    {Id("header-for-thrust"), "thrust/* "},
    {Id("header-for-cublas"), "cublas* nvblas.h "},
    {Id("header-for-curand"), "curand* "},
    {Id("header-for-cufft"), "cufft* cudalibxt.h "},
    {Id("header-for-cusparse"), "cusparse* "},
    {Id("header-for-cusolver"), "cusolver* "},
    {Id("header-for-cudnn"), "cudnn* "},
    {Id("header-for-cutlass"), "cutlass/* cute/* "},
    {Id("header-for-nccl"), "nccl* "},
    {Id("header-for-npp"), "npp* "},
    {Id("header-for-nvml"), "nvml.h "},
    {Id("header-for-nvrtc"), "nvrtc.h nvJitLink.h nvvm.h nvPTXCompiler.h nvFatbin.h "},
    {Id("header-for-profiling"), "nvtx3/* cupti* nvperf_* "},
    {Id("header-for-libcudacxx"), "cuda/* nv/* cuda_awbarrier* nvfunctional cooperative_groups/* "},
    {Id("header-for-tensor-cores"), "mma.h "},
    {Id("header-for-narrow-floats"), "cuda_fp6.h cuda_fp4.h "},
    {Id("header-for-graphics"), "GL/* GLFW/* cuda_*_interop.h cudaGL* cudaEGL* SDL* "},
});

constexpr auto kOutsideSimulator = std::to_array<Library>({
    {Id("header-for-threads"),
     "shared_mutex threads.h stdatomic.h barrier latch semaphore stop_token syncstream "},
    {Id("header-for-sample-helpers"), "helper_gl.h helper_cuda_drvapi.h "},
    {Id("header-for-boost"), "boost/* Eigen/* "},
    {Id("header-for-blas"), "cblas.h mkl* lapacke.h "},
    {Id("header-for-occupancy"), "cuda_occupancy.h "},
    {Id("header-for-mpi"), "mpi.h "},
    {Id("header-for-openacc"), "openacc.h "},
    {Id("header-for-opencv"), "opencv* "},
    {Id("header-for-python"), "pybind11/* Python.h "},
    {Id("header-for-opencl"), "CL/* hip/* "},
    {Id("header-for-windows"),
     "windows.h Windows.h conio.h tchar.h io.h direct.h process.h intrin.h crtdbg.h "},
    {Id("header-for-system"),
     "sys/* err.h pwd.h sysexits.h semaphore.h libgen.h execinfo.h cxxabi.h termios.h "
     "dirent.h dlfcn.h "
     "sched.h syslog.h utime.h netdb.h features.h linux/* netinet/* arpa/* "
     "aio.h argp.h argz.h asm/* asm-generic/* byteswap.h cpio.h crypt.h elf.h endian.h envz.h "
     "error.h "
     "fmtmsg.h fnmatch.h fpu_control.h fstab.h fts.h ftw.h glob.h gnu/* grp.h iconv.h ieee754.h "
     "ifaddrs.h langinfo.h libintl.h link.h mcheck.h mntent.h monetary.h mqueue.h net/* "
     "netpacket/* "
     "nl_types.h obstack.h paths.h poll.h printf.h pty.h regex.h resolv.h rpc/* scsi/* search.h "
     "shadow.h spawn.h stdio_ext.h syscall.h tar.h termio.h ucontext.h ulimit.h unwind.h utmp.h "
     "utmpx.h values.h wait.h wordexp.h "},
    {Id("header-for-simd"),
     "*mmintrin.h x86intrin.h x86gprintrin.h cpuid.h mm_malloc.h arm_neon.h "},
    {Id("header-for-standard"),
     "bits/* any charconv codecvt complex.h cwchar wchar.h fenv.h cfenv forward_list regex "
     "setjmp.h csetjmp system_error typeindex valarray variant memory_resource cwctype "
     "wctype.h format ranges cuchar uchar.h source_location version "
     "experimental/* ext/* parallel/* tr1/* debug/* ccomplex compare coroutine expected "
     "scoped_allocator spanstream stacktrace strstream quadmath.h "},
});

// In quotes, any other header that we cannot find is taken for the program's own.
constexpr std::string_view kOftenInstalled =
    "png.h jpeglib.h zlib.h tiffio.h fftw3.h hdf5.h netcdf.h curses.h ncurses.h gmp.h gsl/* "
    "gtest/* gmock/* benchmark/* fmt/* glog/* gflags/* spdlog/* nlohmann/* glm/* tbb/* ";

constexpr auto kMostTyped = std::to_array<std::string_view>({"stdio.h",
                                                             "stdlib.h",
                                                             "string.h",
                                                             "math.h",
                                                             "time.h",
                                                             "assert.h",
                                                             "stdint.h",
                                                             "cstdio",
                                                             "cstdlib",
                                                             "cstring",
                                                             "cmath",
                                                             "cassert",
                                                             "iostream",
                                                             "vector",
                                                             "string",
                                                             "algorithm",
                                                             "chrono",
                                                             "random",
                                                             "sys/time.h",
                                                             "cuda.h",
                                                             "cuda_runtime.h",
                                                             "cuda_runtime_api.h",
                                                             "device_launch_parameters.h",
                                                             "cuda_fp16.h",
                                                             "cooperative_groups.h"});

// Empty unless it is one slip from a header that most programs have.
std::string_view likely_header(std::string_view typed) {
  const auto found = std::ranges::find_if(kMostTyped, [&](std::string_view header) {
    return typed.size() <= header.size() + 2 &&
           (edit_distance(typed, header) <= 2 || typed == std::string(header) + ".h" ||
            std::string(typed) + ".h" == header);
  });
  return found == kMostTyped.end() ? std::string_view() : *found;
}

// A library's names mostly begin as its header does: png.h has `png_read_info` and `PNG_ALL`.
std::string names_likely_in(std::string_view header) {
  const std::string stem(header.substr(0, header.find_first_of("/.")));
  constexpr size_t kShortestStem = 3;
  if (stem.size() < kShortestStem) return "";
  std::string upper = stem;
  for (char& each : upper) each = static_cast<char>(std::toupper(static_cast<unsigned char>(each)));
  return stem + " " + stem + "_* " + upper + "_* ";
}

const Library* library_of(std::string_view header, std::span<const Library> libraries) {
  const auto found = std::ranges::find_if(
      libraries, [&](const Library& library) { return is_listed(header, library.headers); });
  return found == libraries.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Diagnostic> explain_move(const HeaderName& header) {
  if (!header.path.starts_with("nvToolsExt")) return std::nullopt;
  const Message moved = msg("header-moved", {{"header", header.path}});
  return Diagnostic{.kind = Diagnostic::Kind::Note,
                    .span = header.span,
                    .message = moved,
                    .advice = moved.advice(),
                    .topic = FindingKind::RemovedCall};
}

std::optional<Diagnostic> explain_gaps(const HeaderName& header) {
  if (!is_listed(header.path, "fcntl.h pthread.h signal.h csignal sys/stat.h sys/mman.h "))
    return std::nullopt;
  return Diagnostic{.kind = Diagnostic::Kind::Unsupported,
                    .span = header.span,
                    .message = msg("header-partial", {{"header", header.path}}),
                    .advice = msg("lang-use-nvcc"),
                    .skipped_header = header.path};
}

Diagnostic explain_absence(const HeaderName& header) {
  const std::string& path = header.path;
  Diagnostic absence{.kind = Diagnostic::Kind::Unsupported,
                     .span = header.span,
                     .advice = msg("lang-use-nvcc"),
                     .skipped_header = path};
  if (const Library* library = library_of(path, kNeedingGpu)) {
    absence.message = msg("header-needs-gpu", {{"header", path}, {"library", msg(library->name)}});
  } else if (const Library* other = library_of(path, kOutsideSimulator)) {
    absence.message = msg("header-outside", {{"header", path}, {"purpose", msg(other->name)}});
  } else if (const auto likely = likely_header(path); !header.in_quotes && !likely.empty()) {
    absence.kind = Diagnostic::Kind::Error;
    absence.message = msg("header-not-found", {{"header", path}, {"tab", base_name_of(path)}});
    absence.advice = msg("header-misspelt", {{"header", likely}});
  } else if (header.in_quotes && !is_listed(path, kOftenInstalled)) {
    absence.kind = Diagnostic::Kind::Error;
    absence.message = msg("header-not-found", {{"header", path}, {"tab", base_name_of(path)}});
    absence.advice = absence.message.advice();
  } else {
    absence.message = msg("header-unknown", {{"header", path}, {"tab", base_name_of(path)}});
    absence.advice = absence.message.advice();
    absence.skipped_names = names_likely_in(path);
  }
  return absence;
}

}  // namespace warpwalk::lang::preprocessing
