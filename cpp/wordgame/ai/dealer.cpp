#include "wordgame/ai/dealer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "wordgame/ai/imagined_game.hpp"

namespace gridmill::wordgame {

Dealer::Dealer(const View& view, std::vector<Rack> likely_leaves, std::uint64_t seed)
    : tiles_(unseen_tiles(view)),
      offsets_(tiles_.size()),
      likely_leaves_(std::move(likely_leaves)),
      rng_(seed, "expert-deal", 0) {
  std::iota(offsets_.begin(), offsets_.end(), 0);
}

std::vector<Tile> Dealer::next() {
  if (tiles_.empty()) return {};
  if (dealt_ % tiles_.size() == 0) {
    rng_.shuffle(std::span(tiles_));
    rng_.shuffle(std::span(offsets_));
  }
  std::vector<Tile> order;
  order.reserve(tiles_.size());
  for (const std::size_t offset : offsets_)
    order.push_back(tiles_[(offset + dealt_) % tiles_.size()]);

  if (!likely_leaves_.empty()) {
    // The opponent draws from the back. Any copy of a face must do, or the rest would be biased.
    auto end = order.end();
    for (const Tile face : likely_leaves_[dealt_ % likely_leaves_.size()]) {
      auto copy = std::find(order.begin(), end, face);
      const auto copies = static_cast<std::uint32_t>(std::count(copy, end, face));
      for (auto skip = rng_.below(copies); skip > 0; --skip) copy = std::find(copy + 1, end, face);
      std::iter_swap(copy, --end);
    }
  }
  ++dealt_;
  return order;
}

}  // namespace gridmill::wordgame
