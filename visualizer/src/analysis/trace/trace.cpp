// Looking things up in a recorded launch, and naming them.
#include "analysis/trace/trace.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "analysis/array_name.h"
#include "analysis/wording.h"
#include "text/numbers.h"

namespace warpwalk::analysis {

using lang::Scalar;

double Number::real() const {
  if (type == Scalar::F32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (type == Scalar::F64) return std::bit_cast<double>(bits);
  return type == Scalar::U64 ? static_cast<double>(bits) : static_cast<double>(integer());
}

int64_t Number::integer() const {
  if (lang::is_float(type)) return std::abs(real()) < 0x1p63 ? static_cast<int64_t>(real()) : 0;
  const uint32_t spare = 64 - 8 * lang::size_of(type);
  if (lang::is_signed(type)) return static_cast<int64_t>(bits << spare) >> spare;
  return static_cast<int64_t>(bits << spare >> spare);
}

std::string Number::text(int digits) const {
  if (type == Scalar::Bool) return msg(integer() != 0 ? "trace-true" : "trace-false").str();
  if (type == Scalar::U64) return std::to_string(bits);
  if (!lang::is_float(type)) return std::to_string(integer());
  const double value = real();
  // Digits before the point are never traded for an exponent while they are few.
  const bool whole = std::abs(value) < 1e7 && std::abs(value) >= std::pow(10.0, digits - 1);
  return whole ? std::to_string(std::llrint(value)) : text::significant(value, digits);
}

std::string Number::text(const lang::Language& language, int digits) const {
  return type == Scalar::Bool ? std::string(language.truth(integer() != 0)) : text(digits);
}

std::optional<Number> number_in(const machine::Allocation& allocation, int64_t offset,
                                Scalar type) {
  const uint32_t size = lang::size_of(type);
  if (!allocation.holds(offset, size)) return std::nullopt;
  Number number{type};
  const machine::Contents& contents = allocation.contents;
  if (!contents.is_open()) return allocation.zeroed ? std::optional(number) : std::nullopt;
  if (!contents.written(offset, size)) return std::nullopt;
  contents.peek(offset, &number.bits, size);
  return number;
}

uint8_t Overview::activity_of(ThreadId thread) const {
  const uint64_t number = thread.block * block_size + thread.thread;
  return number < activity.size() ? activity[number] : 0;
}

bool Overview::idle(ThreadId thread) const {
  const uint64_t number = thread.block * block_size + thread.thread;
  return idle_threads > 0 && number < activity.size() && activity[number] == 0;
}

CellUse Overview::use(const Cell& cell) const {
  if (cell.array >= arrays.size()) return {};
  const ArrayUse& array = arrays[cell.array];
  if (cell.index >= 0 && std::cmp_less(cell.index, array.cells.size())) {
    return array.cells[cell.index];
  }
  const auto first_of = [&](const std::vector<uint32_t>& threads) {
    const uint64_t later = cell.index - array.cells.size();
    return later < threads.size() ? threads[later] : lang::kNone;
  };
  const uint32_t reader = first_of(array.later_readers);
  const uint32_t writer = first_of(array.later_writers);
  if (reader != lang::kNone || writer != lang::kNone)
    return {reader != lang::kNone, reader, writer, writer != lang::kNone};
  const auto found = array.outside.find(cell.index);
  return found == array.outside.end() ? CellUse{} : found->second;
}

const BlockTrace* Trace::block(uint64_t linear) const {
  const auto found = std::ranges::lower_bound(blocks, linear, {}, &BlockTrace::linear);
  return found != blocks.end() && found->linear == linear ? &*found : nullptr;
}

const WarpTrace* Trace::warp_of(ThreadId thread) const {
  const BlockTrace* found = block(thread.block);
  if (found == nullptr || thread.thread >= launch.block.volume()) return nullptr;
  return &warps[found->first_warp + thread.warp()];
}

ThreadId Trace::thread(Touch touch) const {
  return warp_of(requests[touch.request]).thread(touch.lane);
}

Cell Trace::cell(Touch touch) const {
  const Request& request = requests[touch.request];
  const Array& array = arrays[request.array];
  return {request.array, array.index_at(request.offsets[touch.lane]),
          array.shared() ? warp_of(request).block : 0};
}

std::optional<Cell> Trace::cell_at(lang::Address address, uint64_t block) const {
  const auto array = std::ranges::find(arrays, lang::allocation_of(address), &Array::allocation);
  if (array == arrays.end()) return std::nullopt;
  return Cell{static_cast<ArrayId>(array - arrays.begin()),
              array->index_at(lang::offset_of(address)), array->shared() ? block : 0};
}

uint32_t Trace::cell_count(Touch touch) const {
  const Request& request = requests[touch.request];
  return std::max(1U, request.width / arrays[request.array].element_size);
}

std::optional<Scalar> Trace::scalar_of(const Array& array) const {
  if (array.type == lang::kNone) return std::nullopt;
  const lang::Type& type = program->types[array.type];
  return type.kind == lang::Type::Kind::Scalar ? std::optional(type.scalar) : std::nullopt;
}

bool Trace::has_members(ArrayId array) const {
  const lang::TypeId type = arrays[array].type;
  return type != lang::kNone && program->types[type].kind == lang::Type::Kind::Record;
}

std::optional<Number> Trace::value(Touch touch) const {
  const Request& request = requests[touch.request];
  const lang::Instruction& code = program->code[warp_of(request).log[request.operation].pc];
  if (code.op == lang::Op::Copy || code.op == lang::Op::Zero) return value(touch, cell(touch));
  return value(touch, request.offsets[touch.lane], code.type);
}

std::optional<Number> Trace::value(Touch touch, const Cell& cell) const {
  const Array& array = arrays[cell.array];
  const std::optional<Scalar> type = scalar_of(array);
  return type ? value(touch, cell.index * array.element_size, *type) : std::nullopt;
}

std::optional<Number> Trace::value(Touch touch, int64_t offset, Scalar type) const {
  const Request& request = requests[touch.request];
  const int64_t into = offset - request.offsets[touch.lane];
  const uint32_t size = lang::size_of(type);
  if (request.outside || into < 0 || into + size > request.width) return std::nullopt;
  const uint64_t bits = warp_of(request).log.bits(request.values[into / 8], touch.lane);
  return Number{type, bits >> (into % 8 * 8)};
}

std::vector<Touch> Trace::touches(ThreadId thread) const {
  std::vector<Touch> found;
  if (const WarpTrace* warp = warp_of(thread)) {
    for (const RequestId id : warp->requests) {
      if (machine::has_lane(requests[id].lanes, thread.lane()))
        found.push_back({id, thread.lane()});
    }
  }
  return found;
}

// An array in 8 bits, a block in view in 16, and an index in 40.
uint64_t Trace::key_of(const Cell& cell) const {
  uint64_t copy = 0;
  if (arrays[cell.array].shared()) {
    const BlockTrace* found = block(cell.block);
    copy = found == nullptr ? UINT16_MAX : found - blocks.data();
  }
  const uint64_t index = static_cast<uint64_t>(cell.index) & ((uint64_t{1} << 40) - 1);
  return uint64_t{cell.array} << 56 | copy << 40 | index;
}

void Trace::index_touches() {
  std::vector<std::pair<uint64_t, Touch>> all;
  for (RequestId id = 0; id < requests.size(); ++id) {
    machine::for_each_lane(requests[id].lanes, [&](uint32_t lane) {
      const Touch touch{id, lane};
      Cell covered = cell(touch);
      for (const int64_t index : indices(touch)) {
        covered.index = index;
        all.emplace_back(key_of(covered), touch);
      }
    });
  }
  std::ranges::stable_sort(all, {}, &std::pair<uint64_t, Touch>::first);
  keys_.reserve(all.size());
  touches_.reserve(all.size());
  for (const auto& [key, touch] : all) {
    keys_.push_back(key);
    touches_.push_back(touch);
  }
}

std::span<const Touch> Trace::touches(const Cell& cell) const {
  if (cell.array >= arrays.size()) return {};
  const auto [first, last] = std::equal_range(keys_.begin(), keys_.end(), key_of(cell));
  return std::span(touches_).subspan(first - keys_.begin(), last - first);
}

std::optional<Number> Trace::value_in(const machine::Memory& memory, const Cell& cell) const {
  const Array& array = arrays[cell.array];
  const std::optional<Scalar> type = scalar_of(array);
  const machine::Allocation* allocation = memory.find(lang::address_of(array.allocation));
  if (array.shared() || !type || allocation == nullptr) return std::nullopt;
  return number_in(*allocation, cell.index * array.element_size, *type);
}

std::optional<Number> Trace::first_value(const Cell& cell) const {
  return value_in(start->memory, cell);
}

std::optional<Number> Trace::final_value(const Cell& cell) const { return value_in(*after, cell); }

Message Trace::thread_name(uint32_t thread) const { return analysis::thread_name(launch, thread); }

Message Trace::block_name(uint64_t block) const { return analysis::block_name(launch, block); }

std::vector<int64_t> Trace::subscripts(const Cell& cell) const {
  const Array& array = arrays[cell.array];
  const ArrayShape& shape = array.shape;
  if (shape.basis != ArrayShape::Basis::Declared || cell.index < 0) return {cell.index};
  if (!array.axes.empty()) return subscripts_in(array.axes, cell.index);
  if (array.elements == 1 && cell.index == 0) return {};
  const auto stride = static_cast<int64_t>(shape.stride);
  const auto rows = static_cast<int64_t>(shape.rows);
  const int64_t row = cell.index / stride;
  if (shape.slices <= 1) return {row, cell.index % stride};
  return {row / rows, row % rows, cell.index % stride};
}

std::string Trace::cell_name(const Cell& cell) const {
  return program->language->element(arrays[cell.array].name, subscripts(cell));
}

std::string Trace::pointer_to(const Cell& cell) const {
  return std::string(program->language->address_of) + cell_name(cell);
}

}  // namespace warpwalk::analysis
