// One epoch for each cell of an allocation, in pages that exist only once they are written.
//
// Most accesses are coalesced: four lanes in a row touch four cells in a row, called a quad here.
// A page that has seen no other kind is coarse, and keeps only the first epoch of each quad.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/races/epoch.h"

namespace warpwalk::analysis {

class EpochTable {
 public:
  static constexpr uint32_t kPageCells = 512;
  static constexpr uint32_t kQuadCells = 4;

  explicit EpochTable(uint64_t& bytes_held) : bytes_held_(bytes_held) {}
  EpochTable(const EpochTable&) = delete;
  EpochTable& operator=(const EpochTable&) = delete;
  ~EpochTable();

  [[nodiscard]] bool has_page(uint32_t cell) const { return grain_at(cell) != Grain::None; }
  [[nodiscard]] bool is_fine(uint32_t cell) const { return grain_at(cell) == Grain::Fine; }
  [[nodiscard]] Epoch get(uint32_t cell) const {
    return has_page(cell) ? pages_[cell / kPageCells].get(cell % kPageCells) : Epoch();
  }
  Epoch& at(uint32_t cell) {
    if (!is_fine(cell)) [[unlikely]]
      set_grain(cell / kPageCells, Grain::Fine);
    return pages_[cell / kPageCells].epochs[cell % kPageCells];
  }
  // For the first cell of a quad whose page is not fine: its epoch, which stands for all four.
  Epoch& quad_at(uint32_t cell) {
    if (!has_page(cell)) [[unlikely]]
      set_grain(cell / kPageCells, Grain::Coarse);
    return pages_[cell / kPageCells].epochs[cell % kPageCells / kQuadCells];
  }
  void split_cells(uint32_t log_parts);

 private:
  enum class Grain : uint16_t {
    None = 0,
    Coarse = kPageCells / kQuadCells,
    Fine = kPageCells
  };  // its epochs

  struct Page {
    [[nodiscard]] Epoch get(uint32_t cell) const {
      return grain == Grain::Fine ? epochs[cell]
                                  : epochs[cell / kQuadCells].for_lane(cell % kQuadCells);
    }
    [[nodiscard]] uint64_t bytes() const { return static_cast<uint64_t>(grain) * sizeof(Epoch); }

    std::unique_ptr<Epoch[]> epochs;
    Grain grain = Grain::None;
  };

  [[nodiscard]] Grain grain_at(uint32_t cell) const {
    return cell / kPageCells < pages_.size() ? pages_[cell / kPageCells].grain : Grain::None;
  }
  void set_grain(uint32_t index, Grain grain);

  std::vector<Page> pages_;
  uint64_t& bytes_held_;
};

}  // namespace warpwalk::analysis
