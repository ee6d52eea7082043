// A file fits an array if its sides, taken for the sizes in the array's length, give that length.
#include "harness/file_inputs.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "harness/formula.h"
#include "harness/hints.h"
#include "harness/names.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

using Format = DataFile::Format;
using Sides = std::vector<int64_t>;

constexpr std::string_view kChannelWords = "c ch channel* nchannels comp components bpp ";
constexpr std::string_view kWidthWords = "w width *cols columns nx x ";
constexpr std::string_view kHeightWords = "h height *rows ny y ";

std::string stem_of(const std::string& file) { return file.substr(0, file.rfind('.')); }

// The sides with the first few, or the last few, run together, so that there are `count`.
std::vector<Sides> regroupings(const Sides& sides, size_t count) {
  if (count == 0) return {Sides{}};
  if (sides.size() < count) return {};
  Sides leading = sides;
  Sides trailing = sides;
  while (leading.size() > count) {
    leading[1] *= leading[0];
    leading.erase(leading.begin());
    trailing[trailing.size() - 2] *= trailing.back();
    trailing.pop_back();
  }
  return {leading, trailing};
}

class FileGiver {
 public:
  FileGiver(const Files& files, Plan& plan) : files_(files), plan_(plan) {}

  bool run() {
    for (Array& array : plan_.arrays) {
      if (array.wanted_file.empty()) continue;
      if (Message fault = give_named(array); !fault.empty())
        plan_.questions.push_back({.span = array.wanted_at, .message = std::move(fault)});
    }
    for (const bool by_name : {true, false}) {
      for (const auto& [name, bytes] : files_) {
        // The name goes into a string of the host program.
        if (format_of(name) != Format::Raw && !taken_.contains(stem_of(name)) &&
            name.find_first_of("\"\\\n") == std::string::npos)
          give_unnamed(name, by_name);
      }
    }
    return std::ranges::any_of(plan_.arrays,
                               [](const Array& each) { return each.file.has_value(); });
  }

 private:
  // The playground puts a PPM and a PGM beside a PNG or a JPEG.
  [[nodiscard]] std::string with_colour(const std::string& name) const {
    const std::string coloured = stem_of(name) + ".ppm";
    return files_.contains(coloured) ? coloured : name;
  }

  Message give_named(Array& array) {
    std::string name = array.wanted_file;
    taken_.insert(stem_of(name));
    if (!files_.contains(name)) return msg("datafile-missing", {{"file", name}});
    if (lang::is_listed(name, "*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG ")) {
      if (with_colour(name) == name) return msg("datafile-compressed", {{"file", name}});
      name = with_colour(name);
    }
    const DataFile file = inspect(name, files_.at(name));
    if (!file.fault.empty()) return file.fault;
    if (give(file, array)) return {};
    return msg("datafile-misfit", {{"file", name},
                                   {"sides", sides_of(file)},
                                   {"name", array.name},
                                   {"length", array.length},
                                   {"type", array.type}});
  }

  void give_unnamed(const std::string& found, bool by_name) {
    const std::string name = format_of(found) == Format::Picture ? with_colour(found) : found;
    const std::string stem = stem_of(name);
    const DataFile file = inspect(name, files_.at(name));
    for (const bool written : {false, true}) {
      for (Array& array : plan_.arrays) {
        const bool named = without_words(array.name, "d g dev ") ==
                           without_words(stem.substr(stem.rfind('/') + 1), "");
        const bool open = array.read && array.written == written && !array.stated && !array.file;
        if (!file.fault.empty() || !open || !(by_name ? named : takes_any_data(array)) ||
            !give(file, array))
          continue;
        array.contents_reason = msg("datafile-guessed");
        taken_.insert(stem);
        return;
      }
    }
    if (by_name) return;
    taken_.insert(stem);
    const Hint insist{
        .kind = Hint::Kind::Contents, .name = "...", .value = spelling_of(Contents::File, name)};
    plan_.notes.push_back(
        !file.fault.empty()
            ? file.fault
            : msg("datafile-left",
                  {{"file", name}, {"sides", sides_of(file)}, {"line", comment_of(insist)}}));
  }

  // As opposed to indices, unless every byte is a good one, as for a histogram.
  [[nodiscard]] bool takes_any_data(const Array& array) const {
    if (array.contents == Contents::Indices && array.element_size == 1)
      return evaluate(array.bound, plan_, {}).value_or(0) > UINT8_MAX;
    return !array.symbol && array.contents < Contents::Indices;
  }

  static Message sides_of(const DataFile& file) {
    if (file.format == Format::Raw) return msg("datafile-bytes", {{"count", file.count()}});
    if (file.format == Format::Picture)
      return msg("datafile-pixels", {{"width", file.shape[1]}, {"height", file.shape[0]}});
    std::vector<std::string> sides;
    sides.reserve(file.shape.size());
    for (const int64_t side : file.shape) sides.push_back(std::to_string(side));
    return msg("datafile-shape", {{"shape", joined(sides, ", ")}});
  }

  // Takes the sides for the sizes, if the array then has that many numbers.
  bool fit(const Array& array, const std::vector<const Size*>& sizes, const Sides& sides,
           int64_t numbers) {
    Values values;
    for (size_t i = 0; i < sizes.size(); ++i) {
      Size unbounded = *sizes[i];
      unbounded.max = INT32_MAX;
      const bool held = sizes[i]->fixed() || unbounded.stated;
      if ((held ? unbounded.value : unbounded.allowed(sides[i])) != sides[i]) return false;
      values[unbounded.name] = sides[i];
    }
    if (evaluate(array.length, plan_, values).value_or(0) * std::ssize(array.parts) != numbers)
      return false;
    for (const auto& [name, value] : values) {
      Size& size = *plan_.size(name);
      if (!size.fixed()) size.reason = msg("datafile-gives-size");
      size.fix(value);
    }
    return true;
  }

  // `sides` are the file's. The last may be the members of the array's elements.
  bool fit_sides(const Array& array, Sides sides, bool picture) {
    // A picture goes by names, or it would hide a kernel's mistaking its height for its width.
    const std::vector<const Size*> sizes = sizes_of(plan_, array, picture);
    const int64_t numbers = DataFile{.shape = sides}.count();
    const auto parts = std::ssize(array.parts);
    if (sides.empty()) sides = {1};
    std::vector<Sides> tried;
    if (sides.back() % parts == 0) {
      Sides elements = sides;
      elements.back() /= parts;
      // Rows of a picture are not to be taken for longer ones with one channel.
      if (!picture || sizes.size() != 2) tried = regroupings(elements, sizes.size());
    }
    sides.pop_back();
    for (Sides& each : regroupings(sides, sizes.size())) tried.push_back(std::move(each));
    if (sizes.size() == 1 && !sides.empty()) tried.push_back({sides.front()});  // a square
    return std::ranges::any_of(tried,
                               [&](const Sides& each) { return fit(array, sizes, each, numbers); });
  }

  bool give(DataFile file, Array& array) {
    if (array.margin != 0 || (file.format != Format::Raw && !array.is_plain())) return false;
    int64_t channels = 0;
    if (file.format == Format::Picture) {
      const Sides choices = {file.shape[2], 1, 3, 4};
      const auto suiting = std::ranges::find_if(choices, [&](int64_t each) {
        return fit_sides(array, {file.shape[0], file.shape[1], each}, true);
      });
      if (suiting == choices.end()) return false;
      channels = *suiting;
    } else if (file.format == Format::Raw) {
      const auto size = static_cast<int64_t>(array.element_size);
      Array whole = array;
      whole.parts.resize(1);
      if (file.count() % size != 0 || !fit_sides(whole, {file.count() / size}, false)) return false;
    } else if (!fit_sides(array, file.shape, false)) {
      return false;
    }
    array.contents = Contents::File;
    array.bound = file.name;
    array.file = {std::move(file), channels};
    return true;
  }

  const Files& files_;
  Plan& plan_;
  std::set<std::string> taken_;  // the names of files, without their endings
};

}  // namespace

std::vector<const Size*> sizes_of(const Plan& plan, const Array& array, bool by_names) {
  Plan loose = plan;  // in which even a fixed size takes the value that it is given
  for (Size& size : loose.sizes) size.max = size.min + 1;
  std::vector<const Size*> sizes;
  for (const Size& size : plan.sizes) {
    const auto length_at = [&](int64_t value) {
      return evaluate(array.length, loose, {{size.name, value}});
    };
    const bool is_side = size.role == Size::Role::Extent ||
                         (size.role == Size::Role::Small && !has_word(size.name, kBorderWords));
    if (is_side && length_at(64) != length_at(128)) sizes.push_back(&size);
  }
  std::ranges::stable_sort(sizes, {}, [&](const Size* size) {
    int rank = has_word(size->name, kHeightWords) ? -1 : 0;
    if (has_word(size->name, kWidthWords)) rank = 1;
    if (has_word(size->name, kChannelWords)) rank = 2;
    return std::pair(by_names || array.strides.empty() ? rank : 0,
                     std::ranges::count(array.strides, size->name));
  });
  return sizes;
}

void note_strides(const Usage& usage, Plan& plan) {
  for (const Input& pointer : usage.inputs) {
    Array* array = plan.array(pointer.name);
    for (const Indexing& each : usage.indexings) {
      if (array == nullptr || each.array != pointer.atom) continue;
      const Polynomial moving = usage.part(each.offset, kVarying);
      for (const Term& term : moving.terms()) {
        for (const Input& factor : usage.inputs) {
          if (term.has(factor.atom)) array->strides.push_back(factor.name);
        }
      }
    }
  }
}

bool give_files(const Files& files, Plan& plan) { return FileGiver(files, plan).run(); }

}  // namespace warpwalk::harness
