// Picks what the options allow, of what applies to the program.
#include "scene/session/offers.h"

#include <algorithm>
#include <iterator>
#include <string>

#include "scene/session/naming.h"
#include "scene/session/profiling.h"

namespace warpwalk::scene {
namespace {

bool applies(const ViewKind& kind, const Navigator& navigator) {
  if (!kind.suits(navigator.listing(), navigator.viewpoint.launch)) return false;
  if (!kind.has(ViewKind::kShowsFindings)) return true;
  return std::ranges::any_of(navigator.report()->findings, [&](const analysis::Finding& finding) {
    return navigator.execution()->can_show(finding);
  });
}

bool reshapable(const analysis::Array& array) {
  using Basis = analysis::ArrayShape::Basis;
  return array.elements > 1 && array.shape.basis != Basis::Declared &&
         array.shape.basis != Basis::Pitch;
}

// The selected cell's array, or else the first that the kernel writes.
std::string array_in_hand(const Picture& picture) {
  if (picture.trace() == nullptr) return "";
  const std::vector<analysis::Array>& arrays = picture.trace()->arrays;
  if (picture.selection.cell) return arrays[picture.selection.cell->array].name;
  const auto output = std::ranges::find_if(arrays, &analysis::Array::writes);
  return output != arrays.end() ? output->name : "";
}

}  // namespace

std::vector<const ViewKind*> offered_views(const Navigator& navigator,
                                           const FigureOptions& options) {
  std::vector<const ViewKind*> offered;
  offered.reserve(view_kinds().size());
  for (const std::string& name : options.views.names) offered.push_back(&view_named(name));
  for (const ViewKind& kind : view_kinds()) {
    if (std::ranges::count(offered, &kind) > 0) continue;
    const bool opening = kind.name == options.view || &kind == navigator.viewpoint.kind;
    if (opening || (options.views.all && applies(kind, navigator))) offered.push_back(&kind);
  }
  return offered;
}

std::vector<std::string> views_of_profile(const FigureOptions& options) {
  std::vector<std::string> names;
  for (const ViewKind& kind : view_kinds()) {
    if (kind.has(ViewKind::kUsesProfile) &&
        (options.views.allows(kind.name) || options.view == kind.name))
      names.emplace_back(kind.name);
  }
  return names;
}

std::vector<Control> all_controls(const Navigator& navigator) {
  const Viewpoint& viewpoint = navigator.viewpoint;
  const Picture& picture = navigator.picture;
  std::vector<Control> controls;
  const bool of_launch = viewpoint.needs_trace() || navigator.on_profile();
  if (of_launch && !viewpoint.on_findings() && navigator.listing()->launches.size() > 1)
    controls.push_back(launch_control(*navigator.listing(), *viewpoint.launch));
  if (viewpoint.kind->needs == ViewKind::Needs::Estimate && navigator.on_profile())
    profile::add_compare_control(navigator, controls);
  std::ranges::copy(picture.view().controls(), std::back_inserter(controls));
  if (picture.trace() == nullptr || !viewpoint.drawn_kind().has(ViewKind::kReshapesArrays))
    return controls;
  for (const analysis::Array& array : picture.trace()->arrays) {
    if (reshapable(array)) controls.push_back(shape_control(array));
  }
  return controls;
}

std::vector<Control> offered_controls(const Navigator& navigator, const FigureOptions& options) {
  // Of the arrays' shapes, "all" offers only one, which keeps controls few.
  const std::string one_shape = std::string(kShapePrefix) + array_in_hand(navigator.picture);
  std::vector<Control> controls = all_controls(navigator);
  std::erase_if(controls, [&](const Control& control) {
    if (control.name.starts_with(kShapePrefix) && options.controls.all && !control.typed)
      return control.name != one_shape;
    // Stepping by warp changes the order, so the reader needs a way back.
    const bool undoes = control.name == "order" && navigator.choices.settings.contains("order");
    return control.hidden || !(undoes || options.controls.allows(control.name));
  });
  return controls;
}

}  // namespace warpwalk::scene
