// Gathers the arrays' contents, films them if need be, and colours them.
#include "scene/data/dataset.h"

#include <algorithm>
#include <utility>

#include "scene/parts/focus.h"

namespace warpwalk::scene::data {
namespace {

using Contents = std::shared_ptr<const machine::Allocation>;

// Shared memory is gone when a launch ends, so this puts a block's stores together again.
Contents shared_contents(const analysis::Trace& trace, analysis::ArrayId id, uint64_t block) {
  const analysis::Array& array = trace.arrays[id];
  machine::Memory memory(machine::Contents::kReach);
  machine::Allocation& rebuilt = memory.allocate(machine::Space::Global, machine::Maker::CudaMalloc,
                                                 array.elements * array.element_size, {});
  machine::Contents& contents = memory.touch(rebuilt);
  for (analysis::RequestId number = 0; number < trace.requests.size(); ++number) {
    const analysis::Request& request = trace.requests[number];
    if (request.array != id || request.kind == machine::AccessKind::Load || request.outside ||
        trace.warp_of(request).block != block)
      continue;
    machine::for_each_lane(request.lanes, [&](uint32_t lane) {
      const int64_t first = request.offsets[lane];
      if (!rebuilt.holds(first, request.width)) return;
      for (int64_t offset = first; offset < first + request.width; ++offset)
        contents.bytes[offset] = trace.value({number, lane}, offset, lang::Scalar::U8)->bits;
      contents.set_state(first, request.width, machine::ByteState::Written);
    });
  }
  return std::make_shared<machine::Allocation>(std::move(rebuilt));
}

Operand operand_at(const analysis::Trace& trace, const Sheet& sheet, When when, uint64_t block) {
  const analysis::Array& array = trace.arrays[sheet.array];
  const bool before = when == When::Before;
  if (array.shared()) return {sheet, before ? nullptr : shared_contents(trace, sheet.array, block)};
  const lang::Address address = lang::address_of(array.allocation);
  if (before) return {sheet, Contents(trace.start, trace.start->memory.find(address))};
  return {sheet, Contents(trace.after, trace.after->find(address))};
}

Field field_of(const analysis::Trace& trace, const Layer& layer, uint64_t block) {
  Operand values = operand_at(trace, layer.sheet, layer.when, block);
  if (layer.when == When::Change)
    return Field(std::move(values), operand_at(trace, layer.sheet, When::Before, block));
  if (!layer.subtracted) return Field(std::move(values));
  return Field(std::move(values), operand_at(trace, *layer.subtracted, layer.when, block));
}

std::vector<analysis::ArrayId> filmed_arrays(const std::vector<Layer>& layers) {
  std::vector<analysis::ArrayId> arrays;
  for (const Layer& layer : layers) {
    if (layer.when != When::EveryLaunch) continue;
    arrays.push_back(layer.sheet.array);
    if (layer.subtracted) arrays.push_back(layer.subtracted->array);
  }
  return arrays;
}

bool launched_again(const analysis::Report& report, const machine::Launch& launch) {
  return std::ranges::any_of(report.launches, [&](const analysis::LaunchCounters& other) {
    return other.launch.kernel == launch.kernel && other.launch.index != launch.index;
  });
}

}  // namespace

bool Loader::advance(const Source& source, const ViewOptions& options, const Selection& selection,
                     uint64_t steps) {
  const analysis::Trace& trace = *source.trace;
  Plan plan(trace, options, launched_again(source.report, trace.launch));
  const Focus focus = focus_on(trace, selection, typical_thread(trace));
  const bool by_block = std::ranges::any_of(
      plan.layers, [&](const Layer& layer) { return trace.arrays[layer.sheet.array].shared(); });
  const uint64_t block = by_block ? focus.thread.block : 0;
  if (trace.after != result_ || plan.layers != layers_ || block != block_)
    start(source, plan.layers, block);

  if (recorder_ != nullptr) {
    if (!stopped_ && recorder_->run(steps)) return true;
    film_ = std::exchange(recorder_, nullptr)->film();
  }
  if (reels_.empty()) cut_reels(trace);
  if (colour(steps)) return true;

  Dataset next{.layers = std::move(plan.layers),
               .controls = std::move(plan.controls),
               .reels = {reels_.begin(), reels_.end()},
               .interval = film_.interval,
               .selection = selection,
               .block = block,
               .followed = focus.thread.block};
  for (const analysis::Film::Still& still : film_.stills) next.launches.push_back(still.launches);
  // A film's launches were not recorded, so it cannot say who touched what.
  const bool followed = next.launches.empty() &&
                        (selection.cell ? focus.thread_touches_cell : selection.block.has_value());
  std::optional<uint32_t> thread;
  if (selection.thread || focus.thread_touches_cell) thread = focus.thread.thread;
  for (const Layer& layer : layers_) {
    next.footprints.push_back(
        followed ? footprints_on(layer.sheet, trace, focus.thread.block, thread) : Footprints{});
  }
  dataset_ = std::make_shared<Dataset>(std::move(next));
  return false;
}

void Loader::start(const Source& source, std::vector<Layer> layers, uint64_t block) {
  const std::vector<analysis::ArrayId> filmed = filmed_arrays(layers);
  const bool same_film = source.trace->after == result_ && filmed == filmed_arrays(layers_);
  result_ = source.trace->after;
  layers_ = std::move(layers);
  block_ = block;
  reels_.clear();
  dataset_.reset();
  if (same_film && !stopped_) return;
  stopped_ = false;
  film_ = {};
  recorder_.reset();
  if (filmed.empty()) return;
  recorder_ = std::make_unique<analysis::FilmRecorder>(*source.trace, filmed, source.report,
                                                       source.options);
}

void Loader::cut_reels(const analysis::Trace& trace) {
  size_t filmed = 0;
  for (const Layer& layer : layers_) {
    Reel& reel = *reels_.emplace_back(std::make_shared<Reel>());
    for (const analysis::Film::Still& still : film_.stills) {
      std::optional<Operand> subtracted;
      if (layer.subtracted) subtracted = Operand{*layer.subtracted, still.arrays[filmed + 1]};
      reel.stills.emplace_back(Field({layer.sheet, still.arrays[filmed]}, std::move(subtracted)));
    }
    filmed += layer.subtracted ? 2 : 1;
    if (reel.stills.empty()) reel.stills.emplace_back(field_of(trace, layer, block_));
  }
}

bool Loader::colour(uint64_t steps) {
  auto budget = static_cast<int64_t>(std::min<uint64_t>(steps, INT64_MAX));
  for (size_t number = 0; number < layers_.size(); ++number) {
    for (Pyramid& still : reels_[number]->stills) {
      if (still.survey(layers_[number].paint, budget)) return true;
    }
  }
  for (size_t number = 0; number < layers_.size(); ++number) {
    const Layer& layer = layers_[number];
    Reel& reel = *reels_[number];
    if (!reel.colouring) {
      // An array has one scale, before and after, and all through a film.
      Range found;
      for (size_t other = 0; other < layers_.size(); ++other) {
        if (layers_[other].sheet.array != layer.sheet.array) continue;
        for (const Pyramid& still : reels_[other]->stills) found.include(still.found().range);
      }
      reel.colouring.emplace(reel.stills.front().field(), layer.paint, found, layer.scale);
    }
    for (Pyramid& still : reel.stills) {
      if (still.build(*reel.colouring, budget)) return true;
    }
  }
  return false;
}

schema::Progress Loader::progress() const {
  if (recorder_ == nullptr) return {std::nullopt, msg("data-colouring")};
  return {recorder_->share_done(), msg("data-filming")};
}

}  // namespace warpwalk::scene::data
