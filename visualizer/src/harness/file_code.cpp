// A file's header was read when the program was written, so the program only steps over it.
#include "harness/file_code.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "harness/file_inputs.h"
#include "harness/formula.h"

namespace warpwalk::harness {
namespace {

using Format = DataFile::Format;

constexpr auto kFileHelpers = std::to_array<Helper>({
    {"read_bytes", text::Id("written-read-bytes"),
     R"(void* read_bytes(const char* path, long header, void* to, size_t bytes) {
  FILE* file = fopen(path, "rb");
  if (!file || fseek(file, header, SEEK_SET) != 0 || fread(to, 1, bytes, file) != bytes) {
    if (file) fprintf(stderr, "%s: EOF\n", path);
    if (!file) perror(path);
    exit(1);
  }
  fclose(file);
  return to;
}
)"},
    {"read_numbers", text::Id("written-read-numbers"),
     R"(template <typename Stored, typename Number>
void read_numbers(const char* path, long header, Number* values, size_t count) {
  size_t bytes = count * sizeof(Stored);
  Stored* stored = (Stored*)read_bytes(path, header, malloc(bytes), bytes);
  for (size_t at = 0; at < count; at++) values[at] = (Number)stored[at];
  free(stored);
}
)"},
    {"read_pixels", text::Id("written-read-pixels"), R"(template <typename Number>
void read_pixels(const char* path, long header, int from, Number* values, size_t count,
                 int channels) {
  size_t pixels = count / channels, bytes = pixels * from;
  unsigned char* stored = (unsigned char*)read_bytes(path, header, malloc(bytes), bytes);
  for (size_t at = 0; at < pixels; at++) {
    const unsigned char* pixel = stored + at * from;
    int light = from == 1 ? pixel[0] : (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
    for (int channel = 0; channel < channels; channel++) {
      int level = channel == 3 ? 255 : from == 1 || channels == 1 ? light : pixel[channel];
      values[at * channels + channel] = (Number)level;
    }
  }
  free(stored);
}
)"},
    {"save_picture", text::Id("written-save-picture"), R"(template <typename Number>
void save_picture(const char* path, const Number* values, int columns, int rows, int channels) {
  FILE* file = fopen(path, "wb");
  if (!file) return perror(path);
  size_t pixels = (size_t)columns * rows, stored = channels == 1 ? 1 : 3;
  unsigned char* bytes = (unsigned char*)malloc(pixels * stored);
  for (size_t at = 0; at < pixels * stored; at++) {
    float level = (float)values[at / stored * channels + at % stored];
    bytes[at] = level > 255 ? 255 : level > 0 ? (unsigned char)(level + 0.5f) : 0;
  }
  fprintf(file, "P%d\n%d %d\n255\n", stored == 1 ? 5 : 6, columns, rows);
  fwrite(bytes, stored, pixels, file);
  fclose(file);
  free(bytes);
}
)"},
    {"save_numpy", text::Id("written-save-numpy"),
     R"(void save_numpy(const char* path, const char* header, const void* values, size_t bytes) {
  FILE* file = fopen(path, "wb");
  if (!file) return perror(path);
  fprintf(file, "\x93NUMPY%c%c%c%c%-245s\n", 1, 0, 246, 0, header);
  fwrite(values, 1, bytes, file);
  fclose(file);
}
)"},
});

std::string quoted(const std::string& text) { return '"' + text + '"'; }

std::string argument_list(const std::vector<std::string>& arguments) {
  return "(" + joined(arguments, ", ") + ");";
}

// Empty for a type that NumPy lacks.
std::string numpy_code(const Array::Part& part) {
  if (part.narrow) return part.type == "__half" ? "<f2" : "";
  const char* kind = lang::is_float(part.scalar)    ? "<f"
                     : lang::is_signed(part.scalar) ? "<i"
                                                    : "<u";
  return kind + std::to_string(lang::size_of(part.scalar));
}

// That of an input which is indexed alike, or else the factors of the length.
std::string numpy_shape(const Plan& plan, const Array& array, int64_t numbers) {
  const std::vector<const Size*> sizes = sizes_of(plan, array, /*by_names=*/false);
  std::vector<int64_t> shape;
  for (const Array& other : plan.arrays) {
    if (shape.empty() && other.file && other.file->source.count() == numbers &&
        sizes_of(plan, other, /*by_names=*/false) == sizes)
      shape = other.file->source.shape;
  }
  if (shape.empty()) {
    for (const Size* size : sizes) shape.push_back(size->value);
    if (array.parts.size() > 1) shape.push_back(std::ssize(array.parts));
  }
  if (DataFile{.shape = shape}.count() != numbers) shape = {numbers};
  std::string text;
  for (const int64_t side : shape) text += std::to_string(side) + ",";
  return text;
}

// Whether one has the other's rows for its columns, as after a transpose.
bool is_turned(const Plan& plan, const Array& one, const Array& other) {
  const std::vector<const Size*> ours = sizes_of(plan, one, /*by_names=*/false);
  const std::vector<const Size*> theirs = sizes_of(plan, other, /*by_names=*/false);
  return ours.size() > 1 && theirs.size() > 1 && ours[0] == theirs[1] && ours[1] == theirs[0];
}

// The array's name, unless a result of that name could replace an input.
std::string result_stem(const Plan& plan, const Array& array) {
  const bool taken = std::ranges::any_of(plan.arrays, [&](const Array& each) {
    return each.file &&
           ("/" + each.file->source.name).find("/" + array.name + ".") != std::string::npos;
  });
  return taken ? array.name + "_result" : array.name;
}

}  // namespace

std::span<const Helper> file_helpers() { return kFileHelpers; }

HelperCall reading_call(const Array& array, const std::string& numbers, const Formula& count) {
  const auto& [file, channels] = *array.file;
  const std::string name = quoted(file.name);
  const std::string header = std::to_string(file.header);
  if (file.format == Format::Picture && channels != file.shape[2]) {
    return {"read_pixels", argument_list({name, header, std::to_string(file.shape[2]), numbers,
                                          count, std::to_string(channels)})};
  }
  if (file.format != Format::Raw && file.type != array.parts[0].type)
    return {"read_numbers", "<" + file.type + ">" + argument_list({name, header, numbers, count})};
  const Formula bytes = file.format == Format::Raw ? std::to_string(file.count())
                                                   : count + " * sizeof(" + file.type + ")";
  return {"read_bytes", argument_list({name, header, numbers, bytes})};
}

HelperCall saving_call(const Plan& plan, const Array& array, const std::string& numbers,
                       const Formula& count) {
  const int64_t total = evaluate(array.length, plan, {}).value_or(0) * std::ssize(array.parts);
  const std::string stem = result_stem(plan, array);
  for (const Array& input : plan.arrays) {
    if (!input.file || total == 0) continue;
    const DataFile& file = input.file->source;
    if (const std::string code = numpy_code(array.parts[0]);
        file.format == Format::NumPy && !code.empty()) {
      const std::string header = "{'descr':'" + code + "','fortran_order':False,'shape':(" +
                                 numpy_shape(plan, array, total) + ")}";
      return {"save_numpy", argument_list({quoted(stem + ".npy"), quoted(header), numbers,
                                           count + " * sizeof(" + array.parts[0].type + ")"})};
    }
    if (file.format != Format::Picture) continue;
    int64_t rows = file.shape[0];
    int64_t columns = file.shape[1];
    if (is_turned(plan, array, input)) std::swap(rows, columns);
    for (const int64_t channels : {1, 3, 4}) {
      if (total != rows * columns * channels) continue;
      return {"save_picture", argument_list({quoted(stem + (channels == 1 ? ".pgm" : ".ppm")),
                                             numbers, std::to_string(columns), std::to_string(rows),
                                             std::to_string(channels)})};
    }
  }
  return {};
}

}  // namespace warpwalk::harness
