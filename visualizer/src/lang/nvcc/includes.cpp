// The simulator finds headers that nvcc does not. This supplies them, or says where to get them.
#include "lang/nvcc/includes.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "lang/name_list.h"
#include "lang/preprocess/paths.h"
#include "lang/source_text.h"

namespace warpwalk::lang::nvcc {
namespace {

using preprocessing::base_name_of;
using preprocessing::directory_of;
using preprocessing::normalized_path;

// In both tables, `headers` is as is_listed takes them, and the first row that fits decides.
struct LinkedLibrary {
  std::string_view headers;
  std::string_view name;
};

struct OutsideToolkit {
  std::string_view headers;
  text::Id advice;
};

constexpr auto kLibraries = std::to_array<LinkedLibrary>({
    {"cublasLt.h ", "cublasLt"},
    {"cublas* ", "cublas"},
    {"curand.h ", "curand"},
    {"cufft* ", "cufft"},
    {"cusparse* ", "cusparse"},
    {"cusolver* ", "cusolver"},
    {"cudnn* ", "cudnn"},
    {"nccl.h ", "nccl"},
    {"nvrtc.h ", "nvrtc"},
    {"nvml.h ", "nvidia-ml"},
    {"omp.h ", "gomp"},
});

constexpr auto kOutsideToolkit = std::to_array<OutsideToolkit>({
    {"sm_1* texture_fetch_functions.h cuda_texture_types.h surface_functions.h ",
     text::Id("nvcc-header-removed")},
    {"windows.h Windows.h conio.h tchar.h io.h direct.h process.h intrin.h crtdbg.h ",
     text::Id("nvcc-header-windows")},
    {"helper_* ", text::Id("nvcc-header-samples")},
    {"cudnn* nccl* cutlass/* cute/* GL/* GLFW/* SDL* cuda_*_interop.h boost/* Eigen/* cblas.h "
     "mkl* lapacke.h mpi.h opencv* torch/* ATen/* c10/* pybind11/* Python.h CL/* hip/* ",
     text::Id("nvcc-header-install")},
});

template <typename Row, size_t Rows>
const Row* row_for(std::string_view header, const std::array<Row, Rows>& table) {
  const auto found =
      std::ranges::find_if(table, [&](const Row& row) { return is_listed(header, row.headers); });
  return found != table.end() ? &*found : nullptr;
}

// The program's own file that nvcc opens for this #include with no help, if there is one.
std::string found_by_nvcc(const Planner& planner, const Inclusion& inclusion) {
  std::vector<std::string> candidates;
  if (inclusion.in_quotes) {
    const std::string& includer = planner.sources.file(inclusion.span.file).name;
    const bool absolute = inclusion.path.starts_with('/');
    candidates.push_back((absolute ? "" : directory_of(includer)) + inclusion.path);
  }
  for (const std::string& directory : planner.program.include_directories) {
    candidates.push_back(directory + "/" + inclusion.path);
  }
  for (const std::string& candidate : candidates) {
    if (std::string name = normalized_path(candidate); planner.program.read(name)) return name;
  }
  return {};
}

int count_leading_parents(std::string_view path) {
  int parents = 0;
  for (; path.starts_with("../"); path.remove_prefix(3)) ++parents;
  return parents;
}

// Whether an added header can be given this very name.
bool can_stand_in(const std::string& path) {
  return !path.starts_with('/') && path.find_first_of("\\:") == std::string::npos &&
         path.find("../", 3 * size_t(count_leading_parents(path))) == std::string::npos;
}

// The path from an added header to the folder of the whole program.
std::string way_out(const Planner& planner, const std::string& path) {
  const std::string plain = normalized_path(path);
  const auto levels =
      1 + planner.include_depth + std::ranges::count(plain, '/') - 2 * count_leading_parents(plain);
  std::string way;
  for (int level = 0; level < levels; ++level) way += "../";
  return way;
}

// Adds a header under the name that the program uses, which includes the one that is meant.
void forward(Planner& planner, const Inclusion& inclusion, const std::string& target) {
  if (can_stand_in(inclusion.path)) {
    planner.add_header(normalized_path(inclusion.path), "#include " + target + "\n");
    std::erase_if(planner.remarks,
                  [&](const Diagnostic& remark) { return remark.span == inclusion.span; });
  } else {
    const std::string& meant = planner.sources.file(*inclusion.file).name;
    planner.add_obstacle(
        inclusion.span, msg("nvcc-header-not-found", {{"path", inclusion.path}, {"meant", meant}}));
  }
}

// The prelude's helpers are written so that nvcc builds them too.
void supply_helpers(Planner& planner, const Inclusion& inclusion) {
  if (!found_by_nvcc(planner, inclusion).empty()) {
    planner.add_obstacle(inclusion.span,
                         msg("nvcc-helper-alone", {{"name", base_name_of(inclusion.path)}}));
    return;
  }
  for (FileId id = 0; id < planner.sources.size(); ++id) {
    const SourceFile& file = planner.sources.file(id);
    if (file.library && file.name.starts_with("helper_"))
      planner.add_header(file.name, std::string(text_of(file)));
  }
  const std::string& name = planner.sources.file(*inclusion.file).name;
  if (normalized_path(inclusion.path) != name) forward(planner, inclusion, "<" + name + ">");
}

void follow(Planner& planner, const Inclusion& inclusion) {
  const std::string& path = inclusion.path;
  const SourceFile* file = inclusion.file ? &planner.sources.file(*inclusion.file) : nullptr;
  if (file != nullptr && !file->library) {
    if (found_by_nvcc(planner, inclusion) == file->name) return;
    return forward(planner, inclusion, '"' + way_out(planner, path) + file->name + '"');
  }
  if (file != nullptr && file->name.starts_with("helper_")) {
    return supply_helpers(planner, inclusion);
  }
  if (path == "solve.h") return forward(planner, inclusion, "<cuda_runtime.h>");
  if (path.starts_with("nvToolsExt")) return forward(planner, inclusion, "<nvtx3/" + path + ">");
  if (const LinkedLibrary* library = row_for(path, kLibraries))
    planner.plan.libraries.emplace(library->name);
  if (const OutsideToolkit* outside = row_for(path, kOutsideToolkit)) {
    planner.add_obstacle(inclusion.span, msg("nvcc-outside-toolkit", {{"path", path}}),
                         msg(outside->advice));
  }
}

}  // namespace

void follow_includes(Planner& planner) {
  for (const Inclusion& inclusion : planner.inclusions) {
    if (!inclusion.file || !found_by_nvcc(planner, inclusion).empty()) continue;
    const int parents = count_leading_parents(normalized_path(inclusion.path));
    planner.include_depth = std::max(planner.include_depth, parents);
  }
  for (const Inclusion& inclusion : planner.inclusions) follow(planner, inclusion);
}

}  // namespace warpwalk::lang::nvcc
