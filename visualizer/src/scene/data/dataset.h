// All that the data view draws, made ready in slices. The view is laid out again at every move of
// the camera, so whatever takes longer than a frame is done here, and kept while it is wanted.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/trace/film.h"
#include "scene/data/footprint.h"
#include "scene/data/plan.h"
#include "scene/data/pyramid.h"
#include "scene/groundwork.h"

namespace warpwalk::scene::data {

// A layer in colour.
struct Reel {
  std::vector<Pyramid> stills;  // one, unless it is a film
  std::optional<Colouring> colouring;
};

struct Dataset {
  std::vector<Layer> layers;
  std::vector<Control> controls;
  std::vector<std::shared_ptr<const Reel>> reels;  // for each layer
  std::vector<uint64_t> launches;                  // that are over at each still of a film
  uint64_t interval = 1;                           // between those

  Selection selection;
  uint64_t block = 0;                  // whose shared memory is drawn
  uint64_t followed = 0;               // the selection's block
  std::vector<Footprints> footprints;  // of that, for each layer
};

class Loader final : public Groundwork {
 public:
  bool advance(const Source& source, const ViewOptions& options, const Selection& selection,
               uint64_t steps) override;
  // Ends a film with the launches that it has.
  void stop() override { stopped_ = true; }
  [[nodiscard]] schema::Progress progress() const override;

  [[nodiscard]] const std::shared_ptr<const Dataset>& dataset() const { return dataset_; }

 private:
  void start(const Source& source, std::vector<Layer> layers, uint64_t block);
  void cut_reels(const analysis::Trace& trace);
  bool colour(uint64_t steps);

  // The reels are of these.
  std::shared_ptr<const machine::Memory> result_;
  std::vector<Layer> layers_;
  uint64_t block_ = 0;

  std::unique_ptr<analysis::FilmRecorder> recorder_;
  bool stopped_ = false;
  analysis::Film film_;
  std::vector<std::shared_ptr<Reel>> reels_;
  std::shared_ptr<const Dataset> dataset_;
};

}  // namespace warpwalk::scene::data
