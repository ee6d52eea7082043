// An index such as `row * width + col` is a sum in which something that varies is multiplied by
// something fixed for the whole launch. That multiplier is a stride, unless it is the size of a
// block or a tile, as in `blockIdx.x * blockDim.x`, or counts the channels of a pixel, as in
// `(row * width + col) * 3`.
#include "analysis/trace/shape.h"

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "analysis/trace/dataflow.h"

namespace warpwalk::analysis {
namespace {

// What a value that is the same for every thread was made from.
enum Ingredient : uint8_t { kLiteral = 1, kGivenSize = 2, kBlockSize = 4, kVaries = 8 };

struct Stride {
  uint64_t elements = 0;
  uint8_t ingredients = 0;
  uint32_t depth = 0;         // how many other strides multiply the sum that it stands in
  uint8_t small_factors = 0;  // a bit for each number up to kMostChannels that it was multiplied by
};

constexpr uint64_t kMostChannels = 4;

// What one thread's index shows.
struct Indexing {
  std::vector<Stride> strides;
  uint64_t finest = UINT64_MAX;  // the smallest step of anything that varies
};

class IndexReader {
 public:
  IndexReader(const Dataflow& flow, uint32_t element_size)
      : flow_(flow), element_size_(element_size) {}

  Indexing read(const Definition& address) {
    for (Definition at = flow_.original(address); is(at, lang::Op::Index);
         at = flow_.original(flow_.a(at.operation))) {
      const uint32_t bytes = flow_.instruction(at.operation).imm;
      if (bytes % element_size_ == 0) read_sum(flow_.b(at.operation), {bytes / element_size_});
    }
    return {strides_, finest_};
  }

 private:
  // Bounds the work on expressions that share their parts.
  static constexpr int kMostVisits = 2000;

  [[nodiscard]] bool is(const Definition& value, lang::Op op) const {
    return value.kind == Definition::Kind::Result && flow_.instruction(value.operation).op == op;
  }

  // 0 for threadIdx, 1 for blockIdx, 2 for blockDim, 3 for gridDim.
  [[nodiscard]] uint32_t builtin(const Definition& value) const {
    return is(value, lang::Op::Builtin) ? flow_.instruction(value.operation).imm / 3 : lang::kNone;
  }

  uint8_t ingredients(const Definition& value) {
    if (++visits_ > kMostVisits || flow_.reassigned(value)) return kVaries;
    if (const std::optional<Definition> earlier = flow_.copied(value)) return ingredients(*earlier);
    if (value.kind == Definition::Kind::Constant) return kLiteral;
    if (value.kind == Definition::Kind::Parameter) return kGivenSize;
    if (value.kind != Definition::Kind::Result) return kVaries;
    if (builtin(value) != lang::kNone) {
      return builtin(value) < 2 ? kVaries : builtin(value) == 2 ? kBlockSize : kGivenSize;
    }
    // A load that is no request reads a field of a struct parameter.
    if (is(value, lang::Op::Load)) {
      return flow_.touch(value.operation, AccessKind::Load) ? kVaries : kGivenSize;
    }
    uint8_t all = 0;
    for (const Input& input : flow_.inputs(value.operation)) all |= ingredients(input.definition);
    return all;
  }

  // `outer` is what multiplies the whole sum.
  void read_sum(const Definition& term, const Stride& outer) {
    const uint64_t scale = outer.elements;
    if ((ingredients(term) & kVaries) == 0) return;
    Definition value = flow_.original(term);
    if (visits_ < kMostVisits && (is(value, lang::Op::Add) || is(value, lang::Op::Sub))) {
      finest_ = flow_.reassigned(value) ? std::min(finest_, scale) : finest_;
      read_sum(flow_.b(value.operation), outer);
      if (!flow_.reassigned(value)) read_sum(flow_.a(value.operation), outer);
      return;
    }
    Stride stride = outer;
    while (is(value, lang::Op::Mul)) {
      Definition fixed = flow_.b(value.operation);
      Definition other = flow_.a(value.operation);
      if ((ingredients(fixed) & kVaries) != 0) std::swap(fixed, other);
      const uint8_t made_of = ingredients(fixed);
      // A loop's `step *= 2` is no stride.
      if ((made_of & kVaries) != 0 || (made_of == kLiteral && flow_.reassigned(value))) break;
      const uint64_t factor = Number{flow_.instruction(value.operation).type, fixed.bits}.integer();
      stride.elements *= factor;
      if (factor <= kMostChannels) stride.small_factors |= 1U << factor;
      stride.ingredients |= made_of;
      value = flow_.original(other);
    }
    if (stride.ingredients == 0) {
      finest_ = std::min(finest_, scale);
      return;
    }
    const bool tile = builtin(value) == 1 && stride.ingredients != kGivenSize;
    const bool block = (stride.ingredients & kBlockSize) != 0 && builtin(value) != 0;
    if (!tile && !block) strides_.push_back(stride);
    if (is(value, lang::Op::Add) || is(value, lang::Op::Sub)) {
      read_sum(value, {stride.elements, 0, stride.depth + 1, stride.small_factors});
    } else {
      finest_ = std::min(finest_, stride.elements);
    }
  }

  const Dataflow& flow_;
  uint32_t element_size_;
  std::vector<Stride> strides_;
  uint64_t finest_ = UINT64_MAX;  // the smallest step of anything that varies
  int visits_ = 0;
};

// Of strides in rising order. The first counts channels if it is small, and a row is made of it.
uint32_t channels_in(std::span<const Stride> strides, bool bytes) {
  if (strides.size() < 2) return 1;
  const uint64_t pixel = strides[0].elements;
  const Stride& row = strides[1];
  if (pixel < 2 || pixel > kMostChannels || row.elements <= pixel * kMostChannels) return 1;
  // Rows of bytes are often a given number of bytes apart, and their channels a given number too.
  if (bytes && pixel > 2) return row.elements % pixel == 0 ? pixel : 1;
  return strides[0].ingredients == kLiteral && (row.small_factors >> pixel & 1) != 0 ? pixel : 1;
}

std::optional<ArrayShape> shape_from(Indexing indexing, const Array& array, bool cubic) {
  std::vector<Stride>& strides = indexing.strides;
  const uint64_t elements = array.elements;
  std::erase_if(strides, [&](const Stride& stride) {
    return stride.elements == 0 || elements % stride.elements != 0;
  });
  std::ranges::sort(strides, {}, &Stride::elements);
  const bool bytes = array.element_size == 1;
  const uint32_t channels = cubic && !bytes ? 1 : channels_in(strides, bytes);
  const uint32_t outermost = channels > 1 ? strides[1].depth : 0;
  // Something must vary within a row too.
  std::erase_if(strides, [&](const Stride& stride) {
    return stride.elements <= std::max<uint64_t>(indexing.finest, channels);
  });
  // Sizes that the kernel was given are surer signs than literals, which may be tiles.
  const auto given = [](const Stride& stride) {
    return (stride.ingredients & ~kLiteral) == kGivenSize;
  };
  if (std::ranges::any_of(strides, given)) {
    std::erase_if(strides, std::not_fn(given));
  } else if (!cubic) {
    std::erase_if(strides, [&](const Stride& stride) { return stride.depth > outermost; });
    if (strides.size() > 1) strides.erase(strides.begin(), strides.end() - 1);
  }
  if (strides.empty()) return std::nullopt;
  const uint64_t row = strides.front().elements;
  const uint64_t widest = strides.back().elements;
  const uint64_t slice = widest > row && widest % row == 0 ? widest : elements;
  return ArrayShape{row,
                    slice / row,
                    elements / slice,
                    row,
                    ArrayShape::Basis::Inferred,
                    row % channels == 0 ? channels : 1};
}

Indexing indexing_of(const Trace& trace, Touch touch) {
  const Request& request = trace.requests[touch.request];
  const Dataflow flow(trace, touch);
  const lang::Op op = flow.instruction(request.operation).op;
  if (op == lang::Op::CallNative) return {};
  const bool source = op == lang::Op::Copy && request.kind == AccessKind::Load;
  return IndexReader(flow, trace.arrays[request.array].element_size)
      .read(source ? flow.b(request.operation) : flow.a(request.operation));
}

// At an edge, a clamp leaves a constant in place of the row or the column. So this asks threads
// from all over the recording, and believes the one whose index shows the most.
Indexing fullest_indexing(const Trace& trace, std::span<const RequestId> requests) {
  constexpr size_t kSamples = 7;
  const auto fullness = [](const Indexing& indexing) {
    return std::pair(indexing.strides.size(), UINT64_MAX - indexing.finest);
  };
  Indexing fullest;
  const size_t samples = std::min(kSamples, requests.size());
  for (size_t sample = 0; sample < samples; ++sample) {
    const RequestId id = requests[sample * requests.size() / samples];
    std::vector<uint32_t> lanes;
    machine::for_each_lane(trace.requests[id].lanes, [&](uint32_t lane) { lanes.push_back(lane); });
    for (const uint32_t lane : {lanes.front(), lanes[lanes.size() * 2 / 3]}) {
      Indexing indexing = indexing_of(trace, {id, lane});
      if (fullness(indexing) > fullness(fullest)) fullest = std::move(indexing);
    }
  }
  return fullest;
}

}  // namespace

void infer_shapes(Trace& trace) {
  std::map<std::pair<ArrayId, lang::Pc>, std::vector<RequestId>> by_site;
  for (RequestId id = 0; id < trace.requests.size(); ++id)
    by_site[{trace.requests[id].array, trace.requests[id].site}].push_back(id);
  const bool cubic = trace.launch.block.z > 1 || trace.launch.grid.z > 1;
  for (const auto& [site, requests] : by_site) {
    Array& array = trace.arrays[site.first];
    if (array.shape.basis != ArrayShape::Basis::Flat || array.elements == 0) continue;
    array.shape = shape_from(fullest_indexing(trace, requests), array, cubic).value_or(array.shape);
  }
}

}  // namespace warpwalk::analysis
