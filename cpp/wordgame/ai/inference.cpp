#include "wordgame/ai/inference.hpp"

#include <algorithm>

#include "wordgame/ai/hard.hpp"
#include "wordgame/ai/imagined_game.hpp"

namespace gridmill::wordgame {
namespace {

// A leave weighs this much if the play was its best, and half as much for each kSlack that it
// passed up. People miss plays, so any leave at all gets kDoubt.
constexpr int kFullWeight = 100;
constexpr Points kSlack = 3 * kEquityPerPoint;
constexpr int kDoubt = 1;

// The view that the opponent had before their play, but for their rack.
View before_last_play(View view) {
  for (const Placed placed : view.last_play) view.grid[placed.square] = kNoTile;
  for (const Tile face : view.rack) ++view.unseen[face];
  view.bag_size += view.last_play.size;
  return view;
}

int weight_of(Points passed_up) {
  const Points loss = std::clamp<Points>(passed_up, 0, 10 * kSlack);
  const Points weight = kFullWeight >> loss / kSlack;
  return static_cast<int>(weight - weight * (loss % kSlack) / (2 * kSlack));
}

}  // namespace

std::vector<Rack> likely_leaves(const Knowledge& knowledge, Generator& generator, const View& view,
                                const Position& position, int guesses, std::uint64_t seed) {
  const Play& last = view.last_play;
  const bool kept_some = last.size > 0 && last.size < kRackSize;
  if (view.players != 2 || !kept_some || view.rack_sizes[1 - view.seat] != kRackSize) return {};

  View theirs = before_last_play(view);
  const Position before(position.rules(), position.lexicon(), view.board, theirs.grid);
  Rack laid;
  for (const Placed placed : last) laid.add(face_of(placed.tile));
  const auto played =
      generator.best(before, laid, kNoLeaves, [&](const Play& play) { return play == last; });
  if (!played) return {};

  std::vector<Rack> likely;
  std::vector<Tile> unseen = unseen_tiles(view);
  Rng rng(seed, "inference", 0);
  // Weights become whole copies, four for a leave that fits. The remainders carry over.
  constexpr int kWeightOfCopy = kFullWeight / 4;
  int carried = 0;
  for (int tried = 0; tried < guesses; ++tried) {
    Rack kept;
    theirs.rack = laid;
    for (std::size_t at = 0; theirs.rack.size() < kRackSize; ++at) {
      std::swap(unseen[at], unseen[at + rng.below(static_cast<std::uint32_t>(unseen.size() - at))]);
      kept.add(unseen[at]);
      theirs.rack.add(unseen[at]);
    }
    const Leaves leaves = leaves_in(knowledge, position.rules(), theirs);
    const Points equity = kEquityPerPoint * played->score + leaves[slots_kept(theirs.rack, last)];
    const Points best = generator.best(before, theirs.rack, leaves).value_or(*played).equity;
    carried += weight_of(best - equity);
    likely.insert(likely.end(), carried / kWeightOfCopy, kept);
    carried %= kWeightOfCopy;
  }
  likely.resize(likely.size() + guesses * kDoubt / kWeightOfCopy);
  rng.shuffle(std::span(likely));
  return likely;
}

}  // namespace gridmill::wordgame
