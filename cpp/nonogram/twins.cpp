#include "nonogram/twins.hpp"

#include <algorithm>

namespace gridmill::nonogram {
namespace {

Grid landscape(const Grid& picture) {
  return picture.height > picture.width ? picture.transposed() : picture;
}

// The cells row after row, 64 to a word.
std::vector<Bits> packed_view(const Grid& picture, bool mirrored, bool upside_down) {
  std::vector<Bits> words((picture.width * picture.height + kMaxSide - 1) / kMaxSide);
  int cell = 0;
  for (int y = 0; y < picture.height; ++y) {
    const Bits row = picture.rows[upside_down ? picture.height - 1 - y : y];
    for (int x = 0; x < picture.width; ++x, ++cell) {
      const Bits filled = row >> (mirrored ? picture.width - 1 - x : x) & 1;
      words[cell / kMaxSide] |= filled << cell % kMaxSide;
    }
  }
  return words;
}

// Every turn and mirror image that has the picture's own shape.
std::vector<std::vector<Bits>> packed_views(const Grid& picture) {
  std::vector<std::vector<Bits>> views;
  const auto add_flips = [&](const Grid& grid) {
    for (int flip = 0; flip < 4; ++flip) views.push_back(packed_view(grid, flip & 1, flip & 2));
  };
  add_flips(picture);
  if (picture.width == picture.height) add_flips(picture.transposed());
  return views;
}

int differing_cells(const std::vector<Bits>& one, const std::vector<Bits>& other) {
  int cells = 0;
  for (std::size_t i = 0; i < one.size(); ++i) cells += count_cells(one[i] ^ other[i]);
  return cells;
}

}  // namespace

void PictureIndex::add(const Grid& picture, std::int64_t position) {
  const Grid wide = landscape(picture);
  shapes_[{wide.width, wide.height}].emplace(position,
                                             Entry{count_++, packed_view(wide, false, false)});
}

std::vector<Twin> PictureIndex::near(const Grid& picture, int percent, std::int64_t first,
                                     std::int64_t last) const {
  const Grid wide = landscape(picture);
  const auto shape = shapes_.find({wide.width, wide.height});
  if (shape == shapes_.end()) return {};
  const auto views = packed_views(wide);
  const int area = wide.width * wide.height;
  std::vector<Twin> twins;
  const auto& entries = shape->second;
  for (auto at = entries.lower_bound(first); at != entries.end() && at->first <= last; ++at) {
    int cells = area;
    for (const auto& view : views) cells = std::min(cells, differing_cells(view, at->second.cells));
    if (cells <= area * percent / 100) twins.push_back({at->second.index, cells});
  }
  return twins;
}

}  // namespace gridmill::nonogram
