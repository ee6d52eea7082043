// Puts values, surveys and footprints into words.
#include "scene/data/narration.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "scene/parts/member_labels.h"

namespace warpwalk::scene::data {
namespace {

// With where it lies, if its index does not say.
Message cell_at(const analysis::Trace& trace, const Sheet& sheet, Spot spot) {
  const analysis::Cell cell{sheet.array, sheet.index_at(spot).value_or(0)};
  const std::string name = trace.cell_name(cell);
  if (sheet.wrapped || trace.subscripts(cell).size() > 1) return text::code(name);
  const auto [slice, row, column] = sheet.coordinates(spot);
  const std::string& array = trace.arrays[sheet.array].name;
  const Message subject =
      sheet.channels > 1 ? msg("data-pixel", {{"array", array}}) : text::code(name);
  return msg("data-cell-in", {{"cell", subject},
                              {"sliced", sheet.slices > 1},
                              {"slice", slice},
                              {"row", row},
                              {"column", column}});
}

// Empty if nothing in it is written.
std::string value_at(const Field& field, Spot spot) {
  std::vector<std::optional<analysis::Number>> values;
  bool any = false;
  for (size_t member = 0; member < field.sheet().members.size(); ++member)
    any |= values.emplace_back(field.number(spot, member)).has_value();
  return any ? members_text(field.sheet().members, values) : "";
}

Message describe_cell(const analysis::Trace& trace, const Dataset& dataset, const Topic& topic,
                      Spot spot) {
  const Layer& layer = dataset.layers[topic.layer];
  const Message cell = cell_at(trace, layer.sheet, spot);
  const std::string value = value_at(dataset.reels[topic.layer]->stills[topic.still].field(), spot);
  const bool difference = layer.when == When::Change || layer.subtracted;
  if (value.empty())
    return msg("data-cell-unwritten", {{"cell", cell}, {"difference", difference}});
  if (layer.subtracted) {
    return msg(
        "data-cell-differs",
        {{"cell", cell}, {"other", trace.arrays[layer.subtracted->array].name}, {"value", value}});
  }
  if (difference) return msg("data-cell-changed", {{"cell", cell}, {"value", value}});
  if (topic.layer > 0 && dataset.layers[topic.layer - 1].sheet == layer.sheet) {
    const std::string before = value_at(dataset.reels[topic.layer - 1]->stills[0].field(), spot);
    if (!before.empty())
      return msg("data-cell-went", {{"cell", cell}, {"before", before}, {"value", value}});
  }
  return msg("data-cell-holds", {{"cell", cell}, {"value", value}});
}

Message describe_footprint(const analysis::Trace& trace, const Sheet& sheet,
                           const Footprint& footprint) {
  const std::string& array = trace.arrays[sheet.array].name;
  if (sheet.wrapped || footprint.cells == 1 || !footprint.is_rectangle())
    return msg("data-cells-of", {{"cells", footprint.cells}, {"array", array}});
  return msg("data-tile-of", {{"rows", footprint.bounds.height()},
                              {"columns", footprint.bounds.width()},
                              {"array", array}});
}

Message describe_block(const analysis::Trace& trace, const Dataset& dataset) {
  text::Messages reads;
  text::Messages writes;
  for (size_t number = 0; number < dataset.layers.size(); ++number) {
    const Sheet& sheet = dataset.layers[number].sheet;
    if (number > 0 && dataset.layers[number - 1].sheet == sheet) continue;
    const Footprints& of = dataset.footprints[number];
    if (!of.block_reads.empty()) reads.push_back(describe_footprint(trace, sheet, of.block_reads));
    if (!of.block_writes.empty())
      writes.push_back(describe_footprint(trace, sheet, of.block_writes));
  }
  if (reads.empty() && writes.empty()) return {};
  const analysis::BlockTrace* recorded = trace.block(dataset.followed);
  return text::sentences(
      {msg("data-block", {{"block", trace.block_name(dataset.followed)},
                          {"kinds", reads.empty()    ? "store"
                                    : writes.empty() ? "load"
                                                     : "both"},
                          {"reads", text::all_of(reads)},
                          {"writes", text::all_of(writes)}}),
       recorded != nullptr && recorded->complete ? Message() : msg("data-block-in-part")});
}

Message describe_survey(const analysis::Trace& trace, const Layer& layer, const Pyramid& still) {
  const Survey& found = still.found();
  std::string array = name_of(trace, layer);
  if (found.of(Holds::Unwritten).cells == static_cast<uint64_t>(layer.sheet.cells))
    return msg("data-all-unwritten",
               {{"array", array}, {"difference", still.field().is_difference()}});

  if (!layer.paint.in_colour() && layer.sheet.members.size() > 1)
    array += "[]" + layer.sheet.members[layer.paint.member].path;
  const auto [low, high] = found.range;
  text::Messages sentences;
  if (!found.range.empty() && still.field().is_difference()) {
    sentences.push_back(msg(
        layer.subtracted ? "data-differences" : "data-changes",
        {{"array", array}, {"cells", found.nonzero}, {"most", scale_text(std::max(-low, high))}}));
  } else if (!found.range.empty()) {
    sentences.push_back(msg("data-range", {{"array", array},
                                           {"alike", low == high},
                                           {"low", scale_text(low)},
                                           {"high", scale_text(high)}}));
  }
  for (const auto& [holds, key] :
       {std::pair(Holds::NaN, "nan"), std::pair(Holds::Infinity, "infinite"),
        std::pair(Holds::Unwritten, "unwritten")}) {
    const auto& [cells, first] = found.of(holds);
    if (cells == 0) continue;
    const std::string name =
        trace.cell_name({layer.sheet.array, layer.sheet.index_at(first).value_or(0)});
    sentences.push_back(msg("data-odd-cells", {{"cells", cells}, {"kind", key}, {"first", name}}));
  }
  return text::sentences(std::move(sentences));
}

Message describe_visible(const Sheet& sheet, const Stretch& visible) {
  if (sheet.wrapped || sheet.slices > 1) return {};
  return msg("data-visible", {{"top", visible.from.y},
                              {"bottom", visible.to.y - 1},
                              {"left", visible.from.x},
                              {"right", visible.to.x - 1}});
}

Message describe_film(const Dataset& dataset, uint32_t still) {
  if (dataset.launches.empty()) return {};
  return text::sentences(
      {msg("data-film", {{"launches", dataset.launches[still]}, {"all", dataset.launches.back()}}),
       dataset.interval > 1 ? msg("data-film-thinned", {{"interval", dataset.interval}})
                            : Message()});
}

}  // namespace

Message narrate(const analysis::Trace& trace, const Dataset& dataset, const Topic& topic) {
  const Layer& layer = dataset.layers[topic.layer];
  const Selection& selection = topic.selection;
  // A cell that is only pointed at may be another block's.
  const Message block =
      selection.block == dataset.selection.block ? describe_block(trace, dataset) : Message();
  const Message film = describe_film(dataset, topic.still);
  if (selection.cell && selection.cell->array == layer.sheet.array) {
    if (const std::optional<Spot> spot = layer.sheet.spot_of(selection.cell->index))
      return text::sentences({film, describe_cell(trace, dataset, topic, *spot), block});
  }
  return text::sentences(
      {film, describe_survey(trace, layer, dataset.reels[topic.layer]->stills[topic.still]),
       layer.sheet.cut_short ? msg("data-cut-short", {{"cells", layer.sheet.cells}}) : Message(),
       block, topic.visible ? describe_visible(layer.sheet, *topic.visible) : Message()});
}

std::string name_of(const analysis::Trace& trace, const Layer& layer) {
  const std::string& name = trace.arrays[layer.sheet.array].name;
  return layer.subtracted ? name + " − " + trace.arrays[layer.subtracted->array].name : name;
}

std::string_view key_of(When when) {
  constexpr std::array<std::string_view, 4> kKeys = {"after", "before", "change", "after"};
  return kKeys[static_cast<size_t>(when)];
}

std::string scale_text(double value) {
  // The sum turns -0 into 0.
  return analysis::Number{lang::Scalar::F64, std::bit_cast<uint64_t>(value + 0.0)}.text();
}

}  // namespace warpwalk::scene::data
