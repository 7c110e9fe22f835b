// Finds pictures that differ in few cells, once one is turned or mirrored.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "nonogram/grid.hpp"

namespace gridmill::nonogram {

struct Twin {
  int index;  // How many pictures were added before it.
  int cells;  // That differ.
};

// Pictures at positions on a line, such as the days of a calendar.
class PictureIndex {
 public:
  void add(const Grid& picture, std::int64_t position);

  // Those from position `first` to `last` that differ in at most `percent` of their cells.
  std::vector<Twin> near(const Grid& picture, int percent, std::int64_t first,
                         std::int64_t last) const;

 private:
  struct Entry {
    int index;
    std::vector<Bits> cells;
  };

  // By the longer and the shorter side, and then by position.
  std::map<std::pair<int, int>, std::multimap<std::int64_t, Entry>> shapes_;
  int count_ = 0;
};

}  // namespace gridmill::nonogram
