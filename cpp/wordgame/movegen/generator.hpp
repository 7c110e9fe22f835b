// Finds the legal plays of a rack, or only the best. See docs/internals/engine.md.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wordgame/movegen/graph_walk.hpp"
#include "wordgame/movegen/position.hpp"
#include "wordgame/movegen/shortlist.hpp"
#include "wordgame/movegen/spans.hpp"

namespace gridmill::wordgame {

// Holds scratch space: keep one for each thread, and do not call it from its own filter.
class Generator {
 public:
  // Calls `visit(play)` once for each legal play, in no set order.
  template <std::invocable<const Play&> Visit>
  void all(const Position& position, const Rack& rack, Visit visit,
           const Leaves& leaves = kNoLeaves) const {
    struct {
      Visit& add;
      bool wants(Points) const { return true; }
    } sink{visit};
    GraphWalk walk(position, rack, leaves, sink);
    for (int index = 0; index < Position::kLines; ++index) {
      const Line& line = position.line(index);
      for (int place = 0; place < kSide; ++place) {
        if (!line.has_tile(place)) walk.from(line, place);
      }
    }
  }

  // Replaces the content of `plays` with all legal plays, sorted by `comes_before`.
  void all(const Position& position, const Rack& rack, std::vector<Play>& plays,
           const Leaves& leaves = kNoLeaves) const;

  // The first `count` plays of the sorted list that the filter accepts, valid until the next call.
  // The filter sees only plays that are among the best so far.
  std::span<const Play> top(const Position& position, const Rack& rack, const Leaves& leaves,
                            std::size_t count, const PlayFilter& filter = {});

  std::optional<Play> best(const Position& position, const Rack& rack,
                           const Leaves& leaves = kNoLeaves, const PlayFilter& filter = {});

 private:
  void search_table(const Position& position);
  void search_graph(const Position& position, const Leaves& leaves);

  RackSubsets subsets_;
  Spans spans_;
  Shortlist shortlist_;
};

// A rack's legal plays in three numbers: how many, the top score, and the sum of the scores.
struct Summary {
  std::int64_t moves = 0;
  Points top = 0;
  Points sum = 0;
};

Summary summarize(const Position& position, const Rack& rack);

}  // namespace gridmill::wordgame
