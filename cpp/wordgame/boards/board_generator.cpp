#include "wordgame/boards/board_generator.hpp"

#include <span>

#include "wordgame/boards/board_limits.hpp"

namespace gridmill::boards {
namespace {

// Fits in 64 bits throughout, as a board has at most kMostBonuses / 2 orbits of a size.
Weight binomial(int all, int chosen) {
  std::uint64_t ways = 1;
  for (int step = 1; step <= chosen; ++step) ways = ways * (all - chosen + step) / step;
  return Weight(ways);
}

void mark_last(std::vector<const Orbit*>& orbits, int count, char mark, Board& board) {
  for (; count > 0; --count) {
    for (int square : orbits.back()->squares) board[square] = mark;
    orbits.pop_back();
  }
}

}  // namespace

std::optional<Generator> Generator::create(const Rules& rules) {
  if (!can_be_met(rules)) return std::nullopt;
  Generator generator(rules);
  if (generator.splits_.empty()) return std::nullopt;  // The clear flanks leave too little room.
  return generator;
}

Generator::Generator(const Rules& rules) : limits_(rules.limits), layouts_(rules) {
  Split empty;
  empty.boards = Weight(1);
  add_splits(rules, 0, empty);
}

std::optional<Board> Generator::board(std::uint64_t seed, std::uint64_t index) const {
  Rng rng(seed, "board", index);
  for (int draws = 0; draws < kMostDraws; ++draws) {
    if (const Board drawn = draw(rng); keeps(drawn, limits_)) return drawn;
  }
  return std::nullopt;
}

Board Generator::draw(Rng& rng) const {
  const Split& split = draw_split(rng);
  Layout layout = layouts_.draw(split.orbits, rng);
  rng.shuffle(std::span(layout.small));
  rng.shuffle(std::span(layout.large));

  Board board;
  board.fill(kPlain);
  for (int kind = 0; kind < kKinds; ++kind) {
    mark_last(layout.small, split.kinds[kind].small, kMarks[kind], board);
    mark_last(layout.large, split.kinds[kind].large, kMarks[kind], board);
  }
  return board;
}

// `split` is settled for the kinds before `kind`, and holds the ways to share its orbits out.
void Generator::add_splits(const Rules& rules, int kind, Split split) {
  if (kind == kKinds) {
    split.boards = split.boards * layouts_.count(split.orbits);
    split.running_total =
        split.boards + (splits_.empty() ? Weight() : splits_.back().running_total);
    if (split.boards.saturated() > 0) splits_.push_back(split);
    return;
  }
  const int units = rules.counts[kind] / small_orbit_size(rules.symmetry);
  const int most_small = std::min(units, layouts_.most_small_orbits() - split.orbits.small);
  for (int small = units % 2; small <= most_small; small += 2) {
    const int large = (units - small) / 2;
    Split next = split;
    next.kinds[kind] = {small, large};
    next.orbits = {split.orbits.small + small, split.orbits.large + large};
    next.boards =
        split.boards * binomial(next.orbits.small, small) * binomial(next.orbits.large, large);
    add_splits(rules, kind + 1, next);
  }
}

const Generator::Split& Generator::draw_split(Rng& rng) const {
  std::size_t at = splits_.size() - 1;
  while (at > 0 && !splits_[at].boards.wins(splits_[at].running_total, rng)) --at;
  return splits_[at];
}

}  // namespace gridmill::boards
