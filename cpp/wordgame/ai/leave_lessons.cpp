#include "wordgame/ai/leave_lessons.hpp"

namespace gridmill::wordgame {
namespace {

Rack kept_after(Rack rack, const Move& move) {
  if (const auto* play = std::get_if<Play>(&move)) {
    for (const Placed placed : *play) rack.remove(face_of(placed.tile));
  } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
    for (const Tile face : exchange->tiles) rack.remove(face);
  }
  return rack;
}

Points equity_scored(const Move& move) {
  const auto* play = std::get_if<Play>(&move);
  return play ? kEquityPerPoint * play->score : 0;
}

}  // namespace

std::vector<Lesson> lessons_of(const PlayedGame& game, int players, const LeaveModel& model) {
  std::vector<Lesson> lessons;
  for (std::size_t next = players; next < game.racks_with_bag.size(); ++next) {
    const std::size_t turn = next - players;
    const Points leave = model.value_of(kept_after(game.racks_with_bag[next], game.moves[next]));
    // An open board pays both players. Without the reply, it would be credited to short leaves.
    const Points gain = equity_scored(game.moves[next]) - equity_scored(game.moves[next - 1]);
    lessons.push_back({kept_after(game.racks_with_bag[turn], game.moves[turn]), gain + leave});
  }
  return lessons;
}

}  // namespace gridmill::wordgame
