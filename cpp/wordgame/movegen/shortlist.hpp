// The best few plays found so far.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "wordgame/rules/play.hpp"

namespace gridmill::wordgame {

// Returns false to refuse a play. An empty filter accepts all.
using PlayFilter = std::function<bool(const Play&)>;

class Shortlist {
 public:
  // `room` is at least 1. `filter` must live until `sorted`.
  void reset(std::size_t room, const PlayFilter& filter) {
    plays_.clear();
    room_ = room;
    filter_ = &filter;
    bar_ = std::numeric_limits<Points>::min();
  }

  // An equal equity may still win its tie.
  bool wants(Points equity) const { return equity >= bar_; }

  void add(const Play& play) {
    const bool full = plays_.size() == room_;
    if (full && !comes_before(play, plays_.front())) return;
    if (*filter_ && !(*filter_)(play)) return;
    if (full) {
      std::pop_heap(plays_.begin(), plays_.end(), comes_before);
      plays_.pop_back();
    }
    plays_.push_back(play);
    std::push_heap(plays_.begin(), plays_.end(), comes_before);
    if (plays_.size() == room_) bar_ = plays_.front().equity;
  }

  std::span<const Play> sorted() {
    std::sort_heap(plays_.begin(), plays_.end(), comes_before);
    return plays_;
  }

 private:
  std::vector<Play> plays_;  // A heap with the worst play in front.
  std::size_t room_ = 0;
  const PlayFilter* filter_ = nullptr;
  Points bar_ = 0;
};

}  // namespace gridmill::wordgame
