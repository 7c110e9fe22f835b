#include "wordgame/movegen/generator.hpp"

#include <algorithm>
#include <array>

#include "wordgame/movegen/span_fill.hpp"

namespace gridmill::wordgame {

void Generator::all(const Position& position, const Rack& rack, std::vector<Play>& plays,
                    const Leaves& leaves) const {
  plays.clear();
  all(
      position, rack, [&](const Play& play) { plays.push_back(play); }, leaves);
  std::sort(plays.begin(), plays.end(),
            [](const Play& a, const Play& b) { return comes_before(a, b); });
}

std::span<const Play> Generator::top(const Position& position, const Rack& rack,
                                     const Leaves& leaves, std::size_t count,
                                     const PlayFilter& filter) {
  if (count == 0) return {};
  shortlist_.reset(count, filter);
  const AnagramTable* table = position.lexicon().anagrams();
  subsets_.reset(rack, position.rules(), leaves, table);
  spans_.find(position, subsets_);
  if (table && rack.count(kBlank) <= SpanFill::kMostBlanks) {
    search_table(position);
  } else {
    search_graph(position, leaves);
  }
  return shortlist_.sorted();
}

std::optional<Play> Generator::best(const Position& position, const Rack& rack,
                                    const Leaves& leaves, const PlayFilter& filter) {
  const auto plays = top(position, rack, leaves, 1, filter);
  if (plays.empty()) return std::nullopt;
  return plays.front();
}

void Generator::search_table(const Position& position) {
  SpanFill filler(position, subsets_, shortlist_);
  spans_.best_first([&](Points bound) { return shortlist_.wants(bound); },
                    [&](const Span& span) { filler.fill(span); });
}

// One walk finds the plays of all spans that start on the same place.
void Generator::search_graph(const Position& position, const Leaves& leaves) {
  GraphWalk walk(position, subsets_.rack(), leaves, shortlist_);
  std::array<unsigned, Position::kLines> walked{};
  const auto walk_once = [&](const Span& span) {
    if (walked[span.line] >> span.first & 1) return;
    walked[span.line] |= 1u << span.first;
    walk.from(position.line(span.line), span.first);
  };
  spans_.best_first([&](Points bound) { return shortlist_.wants(bound); }, walk_once);
}

Summary summarize(const Position& position, const Rack& rack) {
  Summary summary;
  Generator().all(position, rack, [&](const Play& play) {
    ++summary.moves;
    summary.top = std::max(summary.top, play.score);
    summary.sum += play.score;
  });
  return summary;
}

}  // namespace gridmill::wordgame
