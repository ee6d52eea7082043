// The host program's arrays are known by the names of their pointers.
#include "harness/watch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <utility>

#include "analysis/array_name.h"
#include "analysis/wording.h"
#include "harness/formula.h"
#include "harness/hints.h"
#include "harness/wrappers/blame.h"
#include "harness/wrappers/tensor_code.h"
#include "harness/writer.h"
#include "machine/machine.h"

namespace warpwalk::harness {
namespace {

using analysis::Finding;
using lang::FindingKind;
using machine::AccessKind;

constexpr size_t kMostDifferences = 4096;
constexpr uint64_t kMostWriters = 1 << 20;        // of one array
constexpr int64_t kWildIndex = int64_t{1} << 27;  // further off than any array is long

double widened(uint16_t bits, bool bfloat) {
  if (bfloat) return std::bit_cast<float>(uint32_t{bits} << 16);
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? HUGE_VAL : NAN;
  return (bits >> 15) != 0 ? -size : size;
}

double number_of(uint64_t bits, const Array::Part& part) {
  if (part.narrow) return widened(bits, part.type.find("bfloat") != std::string::npos);
  if (part.scalar == lang::Scalar::F32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (part.scalar == lang::Scalar::F64) return std::bit_cast<double>(bits);
  const uint32_t spare = 64 - 8 * lang::size_of(part.scalar);
  return lang::is_signed(part.scalar)
             ? static_cast<double>(static_cast<int64_t>(bits << spare) >> spare)
             : static_cast<double>(bits);
}

std::vector<double> numbers_in(const machine::Allocation& allocation, const Array::Part& part) {
  const uint32_t size = lang::size_of(part.scalar);
  std::vector<double> numbers(allocation.size / size);
  for (size_t i = 0; i < numbers.size(); ++i) {
    uint64_t bits = 0;
    if (allocation.contents.is_open()) allocation.contents.peek(i * size, &bits, size);
    numbers[i] = number_of(bits, part);
  }
  return numbers;
}

std::string cell_name(const Array& array, uint64_t index) {
  return array.name + "[" + std::to_string(index) + "]";
}

std::string shown(double number) {
  if (std::isnan(number)) return "NaN";
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.7g", number);
  return text.data();
}

}  // namespace

Message describe_values(const Plan& plan, const Values& values) {
  text::Messages parts;
  const auto add = [&](const std::string& name) {
    if (const auto value = evaluate(name, plan, values))
      parts.push_back(text::code(name + " = " + std::to_string(*value)));
  };
  for (const Size& size : plan.sizes) {
    if (!size.internal) add(size.name);
  }
  for (const Scalar& scalar : plan.scalars) add(scalar.name);
  return text::all_of(std::move(parts));
}

Watch::Watch(const Plan& plan, const lang::Definition& definition, Values values)
    : plan_(plan),
      definition_(definition),
      values_(std::move(values)),
      arrays_(plan.arrays.size()) {}

std::vector<Touches> Watch::touches() const {
  std::vector<Touches> all;
  all.reserve(arrays_.size());
  for (const Watched& each : arrays_) all.push_back(each.touches);
  return all;
}

void Watch::on_start(const machine::Machine& machine) { program_ = &machine.program(); }

bool Watch::in_harness(lang::Span span) const {
  return analysis::has_place(span, program_->sources) && program_->sources.file(span.file).harness;
}

void Watch::on_allocate(const machine::Allocation& allocation, lang::Pc /*site*/) {
  const Array* array = plan_.array(allocation.name);
  if (array == nullptr || !in_harness(allocation.made_at)) return;
  const uint64_t length = allocation.size / array->element_size;
  arrays_[array - plan_.arrays.data()] = {
      .touches = {.length = static_cast<int64_t>(length)},
      .allocation = allocation.id,
      .serial = allocation.serial,
      .written = std::vector<bool>(length),
      .writers = std::vector<analysis::Participant>(length <= kMostWriters ? length : 0)};
}

// The host program frees its copy of the results, and then the reference's.
void Watch::on_free(const machine::Allocation& allocation, lang::Pc /*site*/) {
  for (size_t i = 0; i < arrays_.size(); ++i) {
    const Array& array = plan_.arrays[i];
    if (allocation.serial == arrays_[i].serial && allocation.id == arrays_[i].allocation)
      find_garbage(i, allocation);
    if (!plan_.compares(array) || !in_harness(allocation.made_at)) continue;
    if (allocation.name == host_copy(plan_, array))
      arrays_[i].got = numbers_in(allocation, array.parts[0]);
    if (allocation.name == expected_copy(plan_, array))
      compare(i, numbers_in(allocation, array.parts[0]));
  }
}

// Copying an unwritten value is no use of it, and the host program prints only the first few.
void Watch::find_garbage(size_t number, const machine::Allocation& allocation) {
  const Array& array = plan_.arrays[number];
  const Watched& watched = arrays_[number];
  if (garbage_ || plan_.reference || !array.is_plain() || !allocation.contents.is_open()) return;
  for (size_t i = 0; i < watched.writers.size(); ++i) {
    if (!watched.written[i] || allocation.contents.written(i * array.element_size, 1)) continue;
    garbage_ = about_cell(number, i, FindingKind::UninitializedRead,
                          msg("harness-garbage", {{"cell", cell_name(array, i)}}));
    return;
  }
}

void Watch::compare(size_t number, const std::vector<double>& expected) {
  const Array& array = plan_.arrays[number];
  const Watched& watched = arrays_[number];
  uint64_t counted = UINT64_MAX;
  for (size_t i = 0; i < std::min(expected.size(), watched.got.size()); ++i) {
    const uint64_t index = i / array.parts.size();
    if (index == counted || agree(watched.got[i], expected[i], tolerance_of(array))) continue;
    counted = index;
    ++difference_count_;
    unwritten_count_ += watched.written[index] ? 0 : 1;
    if (differences_.size() == kMostDifferences) continue;
    differences_.push_back({array.name, watched.allocation, index, !watched.written[index],
                            watched.got[i], expected[i]});
  }
}

void Watch::on_launch_begin(const machine::Launch& launch) {
  in_reference_ =
      plan_.reference && last_launch_ && in_harness(program_->origins[launch.site].span);
  if (!in_reference_) last_launch_ = launch.index;
}

void Watch::touch(const machine::Allocation& allocation, int64_t offset, uint64_t bytes,
                  AccessKind kind, const analysis::Participant& who) {
  if (in_reference_ || offset > kWildIndex || offset < -kWildIndex || bytes > kWildIndex) return;
  const int64_t end = offset + static_cast<int64_t>(bytes);
  if (analysis::is_dynamic_shared(*program_, allocation))
    shared_reach_ = std::max(shared_reach_, end);
  const auto watched = std::ranges::find(arrays_, allocation.id, &Watched::allocation);
  if (watched == arrays_.end() || watched->serial != allocation.serial) return;
  const auto size = static_cast<int64_t>(plan_.arrays[watched - arrays_.begin()].element_size);
  const int64_t first = (offset < 0 ? offset - size + 1 : offset) / size;
  const int64_t last = (end + size - 1) / size;
  Touches& touches = watched->touches;
  touches.lowest = std::min(touches.lowest, first);
  touches.reach = std::max(touches.reach, last);
  touches.read |= kind != AccessKind::Store;
  if (kind == AccessKind::Load) return;
  for (int64_t i = std::max<int64_t>(first, 0); i < std::min(last, touches.length); ++i) {
    touches.written += watched->written[i] ? 0 : 1;
    watched->written[i] = true;
    if (!watched->writers.empty()) watched->writers[i] = who;
  }
}

void Watch::on_access(const machine::Access& access) {
  analysis::Participant who = analysis::participant_of(access.actor);
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    who.thread = access.actor.warp->thread(lane);
    touch(*access.allocation, access.offsets[lane], access.width, access.kind, who);
  });
}

void Watch::on_range_access(const machine::RangeAccess& access) {
  if (in_harness(program_->origins[access.site].span)) return;
  touch(*access.allocation, static_cast<int64_t>(access.offset), access.bytes, access.kind,
        {.launch = lang::kNone, .site = access.site});
}

void Watch::on_memory_fault(const machine::MemoryFault& fault) {
  if (fault.kind != machine::MemoryFault::Kind::OutOfBounds) return;
  machine::for_each_lane(fault.actor.lanes, [&](uint32_t lane) {
    const lang::Address at = fault.actor.warp != nullptr ? fault.addresses[lane] : fault.address;
    if (lang::allocation_of(at) == fault.allocation->id)
      touch(*fault.allocation, lang::offset_of(at), fault.bytes, fault.access,
            {.launch = lang::kNone});
  });
}

// At the line that wrote the cell, or if none did, at the one that wrote the first of the others.
Finding Watch::about_cell(size_t number, uint64_t index, FindingKind kind,
                          const Message& message) const {
  const Array& array = plan_.arrays[number];
  const Watched& watched = arrays_[number];
  Finding finding = analysis::finding_at(definition_.span, kind, message);
  finding.launch = last_launch_;
  finding.element = {watched.allocation, watched.serial,
                     static_cast<int64_t>(index * array.element_size), array.element_size,
                     text::verbatim(cell_name(array, index))};
  const bool written = watched.written[index];
  const size_t place =
      written ? index : std::ranges::find(watched.written, true) - watched.written.begin();
  if (place >= watched.writers.size()) return finding;
  const analysis::Participant& writer = watched.writers[place];
  finding.span = program_->origins[writer.site].span;
  if (writer.launch != lang::kNone) finding.launch = writer.launch;
  if (writer.launch != lang::kNone && written) finding.threads = {writer};
  return finding;
}

Finding Watch::wrong_result() const {
  const Difference& first = differences_.front();
  const Array& array = *plan_.array(first.array);
  const Hint apart{.kind = Hint::Kind::Compare, .value = "nothing"};
  Finding finding =
      about_cell(&array - plan_.arrays.data(), first.index, FindingKind::WrongResult,
                 msg("compare-differs", {{"function", definition_.name},
                                         {"reference", plan_.reference->call.function},
                                         {"count", difference_count_},
                                         {"unwritten", unwritten_count_ == difference_count_},
                                         {"first", first.unwritten ? "unwritten" : "wrong"},
                                         {"cell", cell_name(array, first.index)},
                                         {"got", shown(first.got)},
                                         {"expected", shown(first.expected)},
                                         {"line", comment_of(apart)}}));
  finding.related = {{plan_.reference->span, msg("compare-reference-here")}};
  return finding;
}

// A kernel's launch is ours, but a wrapper's grid may miss some of the elements.
std::optional<Finding> Watch::unfilled_output() const {
  for (size_t i = 0; i < arrays_.size() && !plan_.call.launch && !plan_.reference; ++i) {
    const Array& array = plan_.arrays[i];
    const auto& [length, lowest, reach, written, read] = arrays_[i].touches;
    if (!array.filled || written == 0 || written == length) continue;
    const size_t first = std::ranges::find(arrays_[i].written, false) - arrays_[i].written.begin();
    return about_cell(i, first, FindingKind::WrongResult,
                      msg("compare-unfilled", {{"function", definition_.name},
                                               {"name", array.name},
                                               {"count", length - written},
                                               {"cell", cell_name(array, first)}}));
  }
  return std::nullopt;
}

Message Watch::assumptions(const Finding& finding) const {
  const Message values = describe_values(plan_, values_);
  Message sizes = values.empty() ? Message() : msg("harness-assumed", {{"values", values}});
  const auto watched = std::ranges::find(
      arrays_, finding.element ? finding.element->allocation : lang::kNone, &Watched::allocation);
  if (finding.kind != FindingKind::OutOfBounds || watched == arrays_.end()) return sizes;
  const Array& array = plan_.arrays[watched - arrays_.begin()];
  if (array.length_stated) return sizes;
  if (!array.dtype.empty()) return text::sentences({sizes, wrappers::assumed_shape(array)});
  const Hint longer{.kind = Hint::Kind::Length, .name = array.name, .value = "..."};
  return text::sentences(
      {sizes, msg("harness-assumed-length",
                  {{"name", array.name}, {"length", array.length}, {"line", comment_of(longer)}})});
}

void Watch::conclude(analysis::Report& report) const {
  if (program_ == nullptr) return;
  std::vector<Finding>& findings = report.findings;
  // A fault ends the host program early, with its arrays in hand.
  std::erase_if(findings, [&](const Finding& each) {
    return in_harness(each.span) && each.severity == lang::Severity::Note;
  });
  for (Finding& each : findings) {
    // The inputs are made up, and the real ones may lie in another range.
    if (each.kind == FindingKind::NonFinite) each.severity = lang::Severity::Note;
  }
  const auto is_own_problem = [&](const Finding& each) {
    return each.severity != lang::Severity::Note && !in_harness(each.span);
  };
  if (garbage_ && std::ranges::none_of(findings, is_own_problem))
    findings.insert(findings.begin(), *garbage_);
  wrappers::blame_wrapper(definition_, report);
  if (!differences_.empty() && !report.has_problems())
    findings.insert(findings.begin(), wrong_result());
  if (const auto unfilled = unfilled_output(); unfilled && !report.has_problems())
    findings.insert(findings.begin(), *unfilled);
  for (Finding& each : findings) {
    if (each.severity != lang::Severity::Note || each.kind == FindingKind::NonFinite)
      each.advice = text::lines({each.advice, assumptions(each)});
  }
  std::ranges::stable_partition(
      findings, [](const Finding& each) { return each.severity != lang::Severity::Note; });
  for (const Message& note : plan_.notes) {
    if (!note.empty())
      findings.push_back(analysis::finding_at(definition_.span, FindingKind::Assumption, note));
  }
}

}  // namespace warpwalk::harness
