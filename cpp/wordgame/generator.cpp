#include "wordgame/generator.hpp"

#include <algorithm>

namespace gridmill::wordgame {

void Generator::all(const Position& position, const Rack& rack, std::vector<Play>& plays,
                    const Leaves& leaves) const {
  plays.clear();
  all(position, rack, [&](const Play& play) { plays.push_back(play); }, leaves);
  std::sort(plays.begin(), plays.end(),
            [](const Play& a, const Play& b) { return comes_before(a, b); });
}

std::span<const Play> Generator::top(const Position& position, const Rack& rack,
                                     const Leaves& leaves, std::size_t count,
                                     const PlayFilter& filter) {
  if (count == 0) return {};
  shortlist_.reset(count, filter);
  all(position, rack, [&](const Play& play) { shortlist_.add(play); }, leaves);
  return shortlist_.sorted();
}

std::optional<Play> Generator::best(const Position& position, const Rack& rack,
                                    const Leaves& leaves, const PlayFilter& filter) {
  const auto plays = top(position, rack, leaves, 1, filter);
  if (plays.empty()) return std::nullopt;
  return plays.front();
}

}  // namespace gridmill::wordgame
