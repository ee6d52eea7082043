// The search order for headers, and their other names.
#include "lang/preprocess/headers.h"

#include <algorithm>
#include <array>
#include <vector>

#include "lang/name_list.h"
#include "lang/preprocess/paths.h"
#include "lang/source_text.h"
#include "text/resources.h"

namespace warpwalk::lang::preprocessing {
namespace {

struct Alias {
  std::string_view real_name;
  std::string_view headers;  // as is_listed takes them
};

// Headers whose contents are in another file of the prelude.
constexpr auto kAliases = std::to_array<Alias>({
    {"cuda_runtime.h",
     "stdio.h cstdio stdlib.h cstdlib string.h cstring strings.h memory.h malloc.h math.h time.h "
     "ctime stdint.h cstdint stddef.h cstddef limits.h climits float.h cfloat ctype.h cctype "
     "stdbool.h cstdbool stdalign.h iso646.h ciso646 sys/types.h new cuda_runtime_api.h "
     "device_launch_parameters.h device_functions.h device_atomic_functions.h device_types.h "
     "driver_types.h driver_functions.h builtin_types.h vector_types.h vector_functions.h "
     "math_functions.h common_functions.h host_defines.h cuda_device_runtime_api.h sm_* "
     "initializer_list cmath tgmath.h ctgmath alloca.h crt/* cstdalign stdnoreturn.h "
     "device_double_functions.h host_config.h cuda_stdint.h vector_functions.hpp "
     "texture_types.h texture_*_functions.h surface_types.h surface_*functions.h "
     "channel_descriptor.h cuda_texture_types.h cuda_surface_types.h "},
    {"cuda_runtime.h", "solve.h "},  // a puzzle site's, which only declares the function to write
    {"assert.h", "cassert "},
    {"stdarg.h", "cstdarg "},
    {"errno.h", "cerrno "},
    {"locale.h", "clocale "},
    {"inttypes.h", "cinttypes "},
    {"iostream", "ostream istream ios iosfwd streambuf locale "},
    {"stdexcept", "exception "},
    {"cuda_profiler_api.h", "cudaProfiler.h "},
    {"nvToolsExt.h",
     "nvtx3/nvToolsExt.h nvToolsExtCuda.h nvToolsExtCudaRt.h nvtx3/nvToolsExtCuda* "},
    {"cuda_pipeline.h", "cuda_pipeline_primitives.h "},
    {"cuda_fp16.h", "cuda_fp16.hpp "},
    {"cuda_bf16.h", "cuda_bf16.hpp "},
    {"torch/extension.h", kPyTorchHeaders},
    {"thrust/detail/all.h",
     "thrust/addressof.h thrust/adjacent_difference.h thrust/advance.h thrust/binary_search.h "
     "thrust/copy.h thrust/count.h thrust/device_* thrust/distance.h thrust/equal.h "
     "thrust/execution_policy.h thrust/extrema.h thrust/fill.h thrust/find.h thrust/for_each.h "
     "thrust/functional.h thrust/gather.h thrust/generate.h thrust/host_vector.h "
     "thrust/inner_product.h thrust/logical.h thrust/memory.h thrust/merge.h thrust/mismatch.h "
     "thrust/pair.h thrust/partition.h thrust/reduce.h thrust/remove.h thrust/replace.h "
     "thrust/reverse.h thrust/scan.h thrust/scatter.h thrust/sequence.h thrust/set_operations.h "
     "thrust/shuffle.h thrust/sort.h thrust/swap.h thrust/system_error.h thrust/tabulate.h "
     "thrust/transform.h thrust/transform_reduce.h thrust/transform_scan.h thrust/tuple.h "
     "thrust/uninitialized_* thrust/unique.h thrust/universal_* thrust/version.h "
     "thrust/zip_function.h thrust/iterator/* thrust/system/c* thrust/system/system_error.h "
     "thrust/mr/* thrust/type_traits/* thrust/detail/* "},
    {"thrust/random.h", "thrust/random/* "},
    {"cuda/std/utility",
     "cuda/std/type_traits cuda/std/limits cuda/std/initializer_list cuda/std/iterator "
     "cuda/std/version cuda/std/cassert cuda/std/cfloat cuda/std/climits cuda/std/cmath "
     "cuda/std/cstddef cuda/std/cstdint cuda/std/cstdlib cuda/std/cstring cuda/std/ctime "
     "cuda/std/memory cuda/type_traits cuda/version "},
    {"cuda/std/chrono", "cuda/std/ratio "},
    {"cuda/std/algorithm", "cuda/std/numeric cuda/numeric "},
    {"cuda/std/mdspan", "cuda/mdspan "},
    {"cublas_v2.h", "cublas_api.h "},
    {"curand_kernel.h",
     "curand_uniform.h curand_normal.h curand_lognormal.h curand_poisson.h curand_philox4x32_x.h "},
    {"cuda/atomic", "cuda/std/atomic "},
    {"cuda/barrier",
     "cuda/latch cuda/semaphore cuda/std/barrier cuda/std/latch cuda/std/semaphore "},
    {"cub/cub.cuh", "cub/* "},
    {"chrono", "ratio "},
    {"mutex", "condition_variable "},
    {"signal.h", "csignal "},
    {"map", "unordered_map "},
    {"set", "unordered_set "},
    {"sys/time.h", "sys/resource.h "},
    {"queue", "stack "},
    {"helper_cuda.h", "helper_string.h "},
    {"cooperative_groups/reduce.h", "cooperative_groups/scan.h "},
});

struct ImpliedHeader {
  std::string_view header;
  std::string_view names;     // what a program would want it for
  std::string_view bringers;  // the real headers that include it
};

constexpr auto kImplied = std::to_array<ImpliedHeader>({
    {"std/basics.h", "std ", "cuda_runtime.h "},
    {"typeinfo", "typeid ", "typeinfo iostream memory functional "},
    {"stdexcept", "runtime_error logic_error invalid_argument out_of_range length_error ",
     "iostream fstream sstream iomanip string array bitset thread mutex "},
    {"errno.h", "errno ", "iostream fstream sstream string "},
    {"locale.h", "setlocale ", "iostream fstream sstream string locale "},
    {"string_view", "string_view sv ", "iostream fstream sstream string stdexcept "},
    {"sstream", "stringstream ostringstream istringstream ", "iomanip complex "},
    {"tuple", "tuple make_tuple tie ", "memory functional map unordered_map thread mutex "},
    {"array", "array ", "functional "},
    {"concepts", "integral *_integral floating_point same_as convertible_to invocable ",
     "type_traits utility iostream vector algorithm "},
    {"algorithm", "vector sort ", "functional "},
    {"cuda_fp16.h", "half __half half2 ", "mma.h "},
    {"cuda_bf16.h", "__nv_bfloat16 nv_bfloat16 ", "mma.h "},
});

}  // namespace

std::optional<FileId> Headers::find(const HeaderName& header) {
  if (sources_->file(header.span.file).library) return find_in_prelude(header.path);
  std::string path = header.path;
  std::ranges::replace(path, '\\', '/');
  const std::string base_name = base_name_of(path);
  // Copies of these from NVIDIA's samples name every error of every library, or need an
  // operating system.
  if (is_listed(base_name, "helper_timer.h helper_functions.h helper_cuda.h helper_image.h ")) {
    const auto own = find_own(header, path);
    if (own && text_of(sources_->file(*own)).find("NVIDIA") == std::string::npos) return own;
    return find_in_prelude(base_name);
  }
  if (base_name == "nvtx3.hpp") return find_in_prelude("nvtx3/nvtx3.hpp");
  if (const auto own = find_own(header, path)) return own;
  if (const auto standard = find_in_prelude(path)) return standard;
  // Files opened in the playground lose their folders: `../common/common.h` may be `common.h`.
  if (header.in_quotes || base_name == path) {
    const std::string here = directory_of(sources_->file(header.span.file).name);
    const auto beside = find_at(here, base_name);
    if (beside && beside != header.span.file) return beside;
  }
  return base_name.starts_with("helper_") ? find_in_prelude(base_name) : std::nullopt;
}

std::optional<FileId> Headers::find_in_prelude(std::string_view name) {
  if (const auto known = loaded(name, true)) return known;
  if (const auto header = text::resource("prelude/" + std::string(name))) {
    return sources_->add(std::string(name), *header, true);
  }
  for (const Alias& alias : kAliases) {
    if (is_listed(name, alias.headers)) return find_in_prelude(alias.real_name);
  }
  return std::nullopt;
}

std::optional<FileId> Headers::find_own(const HeaderName& header, const std::string& path) {
  if (header.in_quotes) {
    const std::string here = directory_of(sources_->file(header.span.file).name);
    if (const auto beside = find_at(path.starts_with('/') ? "" : here, path)) return beside;
  }
  for (const std::string& directory : options_->include_directories) {
    if (const auto found = find_at(directory.empty() ? "" : directory + '/', path)) return found;
  }
  return std::nullopt;
}

std::optional<FileId> Headers::find_at(const std::string& directory, const std::string& path) {
  const std::string name = normalized_path(directory + path);
  if (const auto known = loaded(name, false)) return known;
  const auto bytes = options_->read_file ? options_->read_file(name) : std::nullopt;
  if (!bytes) return std::nullopt;
  return sources_->add(name, *bytes);
}

std::optional<FileId> Headers::loaded(std::string_view name, bool library) const {
  for (FileId id = 0; id < sources_->size(); ++id) {
    if (sources_->file(id).library == library && sources_->file(id).name == name) return id;
  }
  return std::nullopt;
}

bool is_inline_extension(const std::vector<Token>& tokens) {
  bool has_tensors = false;
  for (size_t i = 1; i + 2 < tokens.size(); ++i) {
    if (!tokens[i].is("torch") && !tokens[i].is("at")) continue;
    if (is_listed(tokens[i - 1].text, "namespace struct class ") && !tokens[i + 1].is(";"))
      return false;
    has_tensors |= tokens[i + 1].is("::") && tokens[i + 2].is("Tensor");
  }
  return has_tensors;
}

std::vector<std::string_view> implied_headers(const std::vector<Token>& tokens,
                                              const Sources& sources,
                                              const std::set<std::string>& included) {
  std::set<std::string_view> words;
  std::set<std::string_view> read;
  FileId file = UINT32_MAX;
  for (const Token& token : tokens) {
    const SourceFile& source = sources.file(token.span.file);
    if (!source.library && token.kind == TokenKind::Identifier) words.insert(token.text);
    if (std::exchange(file, token.span.file) != file && source.library) read.insert(source.name);
  }
  std::vector<std::string_view> needed;
  for (const ImpliedHeader& each : kImplied) {
    const auto brings = [&](std::string_view header) { return is_listed(header, each.bringers); };
    const auto wants = [&](std::string_view word) { return is_listed(word, each.names); };
    if (!read.contains(each.header) && std::ranges::any_of(included, brings) &&
        std::ranges::any_of(words, wants)) {
      needed.push_back(each.header);
    }
  }
  if (!read.contains("torch/extension.h") && is_inline_extension(tokens)) {
    needed.emplace_back("torch/extension.h");
  }
  return needed;
}

}  // namespace warpwalk::lang::preprocessing
